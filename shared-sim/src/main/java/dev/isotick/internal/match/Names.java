package dev.isotick.internal.match;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.store.Layout;

/** Makes what a player typed fit to show. It stays text in any script; only what would disturb its neighbours goes. */
public final class Names {
    private Names() {}

    /** Returns the name of a spectator, or of one of the players at a keyboard, where somebody typed this or nothing. */
    public static String of(String typed, int seat, int player) {
        String number = player == 0 ? "" : " " + (player + 1);
        String name = clean(typed, Layout.MAX_NAME_LENGTH - number.length());
        return !name.isEmpty() ? name + number : seat < 0 ? "Spectator" : "Player " + (seat + 1);
    }

    /** Returns a name with no control characters, direction overrides or outer spaces, cut to fit. */
    public static String clean(String name, int maxLength) {
        int[] points = CodePoints.of(name);
        for (int i = 0; i < points.length; i++) {
            int point = points[i];
            boolean control = point < 0x20 || (point >= 0x7f && point < 0xa0);
            boolean layout = (point >= 0x2028 && point <= 0x202e) || (point >= 0x2066 && point <= 0x2069);
            points[i] = control || layout ? ' ' : point;
        }
        return CodePoints.cut(CodePoints.text(points, 0, points.length).trim(), maxLength)
                .trim();
    }
}
