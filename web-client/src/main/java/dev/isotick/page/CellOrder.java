package dev.isotick.page;

import dev.isotick.level.TileMap;
import dev.isotick.math.Float2;
import dev.isotick.space.CellLayout;
import dev.isotick.space.GridCell;

/** Walks the cells of a map that are in a part of the world, in the order in which Tiled draws them. */
final class CellOrder {
    interface Visitor {
        void visit(int column, int row);
    }

    private CellOrder() {}

    static void walk(TileMap map, Area part, Visitor visitor) {
        CellLayout cells = map.cells();
        GridCell topLeft = cells.cellAt(new Float2((float) part.left(), (float) part.top()));
        GridCell bottomRight = cells.cellAt(new Float2((float) part.right(), (float) part.bottom()));
        if (cells.kind() == CellLayout.Kind.ISOMETRIC) {
            // Down the screen, a cell's column and row add up to more. Across it, they differ by more.
            for (int sum = Math.max(0, topLeft.column() + topLeft.row() - 1);
                    sum <= Math.min(map.width() + map.height(), bottomRight.column() + bottomRight.row() + 1);
                    sum++) {
                int first =
                        Math.max(Math.max(0, sum - map.height() + 1), (sum + topLeft.column() - topLeft.row()) / 2 - 1);
                int last = Math.min(
                        Math.min(sum, map.width() - 1), (sum + bottomRight.column() - bottomRight.row()) / 2 + 1);
                for (int column = first; column <= last; column++) {
                    visitor.visit(column, sum - column);
                }
            }
            return;
        }
        boolean orthogonal = cells.kind() == CellLayout.Kind.ORTHOGONAL;
        int spare = orthogonal ? 0 : 1;
        int left = Math.max(0, topLeft.column() - spare);
        int top = Math.max(0, topLeft.row() - spare);
        int right = (int) Math.min(map.width() - 1L, (long) bottomRight.column() + spare);
        int bottom = (int) Math.min(map.height() - 1L, (long) bottomRight.row() + spare);
        boolean leftward = orthogonal && map.renderOrder().startsWith("left");
        boolean upward = orthogonal && map.renderOrder().endsWith("up");
        // Where every other column is lower, a row is two: the higher cells, and then the lower.
        int halves = cells.topPx(0, 0) == cells.topPx(1, 0) ? 1 : 2;
        int lowerFirst = cells.topPx(left, 0) > cells.topPx(left + 1, 0) ? 1 : 0;
        for (int down = 0; down <= bottom - top; down++) {
            for (int half = 0; half < halves; half++) {
                for (int across = half ^ lowerFirst; across <= right - left; across += halves) {
                    visitor.visit(leftward ? right - across : left + across, upward ? bottom - down : top + down);
                }
            }
        }
    }
}
