package dev.isotick.internal.store;

import dev.isotick.internal.bits.CodePoints;

/** Lists and texts in cells: a length, the elements, then zeros, so that equal values are equal cells. */
public final class Sequences {
    private Sequences() {}

    public static String text(int[] cells, int at) {
        return CodePoints.text(cells, at + 1, cells[at]);
    }

    /** Returns the cells of a field that holds a text, cut to fit. */
    public static int[] cells(FieldInfo field, String text) {
        int[] points = CodePoints.of(text);
        int[] cells = new int[field.lanes];
        cells[0] = Math.min(points.length, field.lanes - 1);
        System.arraycopy(points, 0, cells, 1, cells[0]);
        return cells;
    }

    public static void setText(Store store, int id, FieldInfo field, String text) {
        int at = store.find(id, field);
        for (int cell : cells(field, text)) {
            store.write(id, at++, cell);
        }
    }

    /** Returns the cell of an element that exists. */
    public static int element(FieldInfo field, int[] cells, int at, int index) {
        if (index < 0 || index >= cells[at]) {
            throw new IndexOutOfBoundsException(
                    "'" + field.name + "' has " + cells[at] + " elements, so none at " + index);
        }
        return at + 1 + index;
    }

    /** Returns the cell for one more element, if the list can take it. */
    public static int next(FieldInfo field, int[] cells, int at) {
        if (cells[at] == field.lanes - 1) {
            throw new IllegalStateException(
                    "'" + field.name + "' is full at " + cells[at] + ": declare a larger capacity");
        }
        return at + 1 + cells[at];
    }
}
