package dev.isotick.space;

import dev.isotick.internal.Internal;
import dev.isotick.internal.rules.Poses;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class SpaceAccess {
    private SpaceAccess() {}

    public static CellLayout newCellLayout(
            CellLayout.Kind kind,
            int rows,
            int widthPx,
            int heightPx,
            int sidePx,
            boolean shiftsColumns,
            boolean shiftsEven) {
        return new CellLayout(kind, rows, widthPx, heightPx, sidePx, shiftsColumns, shiftsEven);
    }

    public static int[] outline(CellLayout layout) {
        return layout.outline();
    }

    public static Hindsight newHindsight(Poses poses) {
        return new Hindsight(poses);
    }
}
