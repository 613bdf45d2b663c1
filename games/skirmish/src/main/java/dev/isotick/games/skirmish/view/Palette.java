package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;

/** The colours of a campaign map on a dark table. */
final class Palette {
    static final String TABLE = "#241c16";
    static final String PANEL = "#3a2e24";
    static final String PAPER = "#e9dcb6";
    static final String INK = "#3b2c1c";
    static final String CREAM = "#fbf2da";
    static final String FAINT = "#bfae8e";
    static final String GOLD = "#ffcb3d";

    private static final String[] NAMES = {"Blue", "Red", "Green", "Purple"};
    private static final String[] PLAIN = {"#2563c4", "#cf3a2c", "#22853f", "#8a3fb8"};
    private static final String[] DARK = {"#14336e", "#771a14", "#104722", "#481c66"};
    private static final String[] LIGHT = {"#5b9bea", "#f07c62", "#58b867", "#bb7fe0"};

    private Palette() {}

    static String name(int side) {
        return NAMES[side];
    }

    static String of(int side) {
        return side == Skirmish.NOBODY ? "#8d7d5e" : PLAIN[side];
    }

    static String dark(int side) {
        return DARK[side];
    }

    static String light(int side) {
        return side == Skirmish.NOBODY ? CREAM : LIGHT[side];
    }
}
