package dev.isotick.internal.devices;

/** Which pad is whose. A pad is taken when it is used, and stays with its player until it is unplugged. */
final class GamepadSeats {
    static final int NONE = -1;

    private final int[] pads = {NONE, NONE, NONE, NONE};
    private final boolean[] standard = new boolean[pads.length];

    int padOf(int player) {
        return pads[player];
    }

    void unplugged(int pad) {
        for (int player = 0; player < pads.length; player++) {
            pads[player] = pads[player] == pad ? NONE : pads[player];
        }
    }

    /** With every player served, a true gamepad still takes over from a device of another kind, or from a lone player's. */
    void used(int pad, boolean isStandard, int players) {
        int chosen = NONE;
        for (int player = players - 1; player >= 0; player--) {
            if (pads[player] == pad) {
                return;
            }
            boolean givesWay = isStandard && (!standard[player] || players == 1);
            chosen = pads[player] == NONE || (givesWay && (chosen == NONE || pads[chosen] != NONE)) ? player : chosen;
        }
        if (chosen != NONE) {
            unplugged(pad);
            pads[chosen] = pad;
            standard[chosen] = isStandard;
        }
    }
}
