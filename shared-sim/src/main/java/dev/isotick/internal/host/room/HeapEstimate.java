package dev.isotick.internal.host.room;

import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.rules.Rulebook;

/** About how much heap a new room holds. Nearly all of it is arrays whose lengths follow from the layout. */
public final class HeapEstimate {
    private static final long FIXED_BYTES = 128 * 1024;

    /** The store's and the checksum's tables, and two spatial indexes: a layout does not say how many rules will use. */
    private static final long BYTES_PER_SLOT = 80;

    /** The scope's index, and the tables of what has changed and what has been coded. */
    private static final long STATE_BYTES_PER_SLOT = 48;

    private HeapEstimate() {}

    public static long bytes(Rulebook rules, Settings settings) {
        boolean state = settings.sync() == Sync.STATE;
        // The world and a keyframe of it; in state mode, also the undo log of tick 0.
        long worlds = state ? 3 : 2;
        return FIXED_BYTES
                + worlds * Integer.BYTES * rules.layout.cells
                + (BYTES_PER_SLOT + (state ? STATE_BYTES_PER_SLOT : 0)) * rules.layout.slots;
    }
}
