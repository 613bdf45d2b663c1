package dev.isotick.games.frontier;

/** What the glow that a ranger carries is good for. */
public final class Lantern {
    public static final int TOP_LEVEL = 7;

    private Lantern() {}

    /** Returns the level, from 0, that so much glow gives. */
    public static int level(int glow) {
        int level = 0;
        while (level < TOP_LEVEL && glow >= glowFor(level + 1)) {
            level++;
        }
        return level;
    }

    /** Returns the least glow that gives a level. */
    public static int glowFor(int level) {
        return 15 * level * level;
    }

    /** Returns how many units a lantern lights. */
    public static int range(int level) {
        return 12 + level;
    }

    static int damage(int level) {
        return 2 + (level + 1) / 2;
    }
}
