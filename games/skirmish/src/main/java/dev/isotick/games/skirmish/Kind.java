package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;

/** The kinds of soldier, in the order in which they stand from front to back. Each is the bane of one other. */
public enum Kind {
    /** Fast, and deadly to bows. */
    RIDER(26, 7, Fix.ratio(13, 10), 6),
    /** Tough, and deadly to riders. */
    PIKE(26, 4, Fix.ratio(15, 10), 5),
    /** Frail, but deadly to pikes from afar. */
    BOW(11, 4, Fix.of(7), 10);

    final int health;
    final int stride;
    final int reach;
    final int sight;

    Kind(int health, int pacesPerSecond, int reach, int sightPaces) {
        this.health = health;
        this.stride = Fix.ratio(pacesPerSecond, Skirmish.TICKS_PER_SECOND);
        this.reach = reach;
        this.sight = Fix.of(sightPaces);
    }

    /** Returns the kind of an army's nth soldier: of every five, two are pikes, two are bows and one rides. */
    static Kind nth(int n) {
        return n % 5 == 4 ? RIDER : n % 5 % 2 == 0 ? PIKE : BOW;
    }

    int damageTo(Kind other) {
        return switch (this) {
            case RIDER -> other == BOW ? 6 : 3;
            case PIKE -> other == RIDER ? 5 : 2;
            case BOW -> other == PIKE ? 2 : 1;
        };
    }
}
