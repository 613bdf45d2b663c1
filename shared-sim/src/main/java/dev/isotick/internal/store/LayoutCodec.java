package dev.isotick.internal.store;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;

/**
 * A schema as bits, from which its rows can be read with no game at hand.
 *
 * <pre>
 * count(seats)
 * count(fields), then each   text name, text component, text kind, count(lanes), wide min, wide max
 * count(shapes), then each   text name, text role, count(limit), count(fields), then each one's number
 * </pre>
 */
public final class LayoutCodec {
    private static final int MAX_NAME_LENGTH = 100;
    private static final int MAX_FIELDS = 4096;
    private static final int MAX_SHAPES = 1024;
    private static final int MAX_ROW_CELLS_IN_ALL = 1 << 22;

    private LayoutCodec() {}

    public static void write(BitWriter out, Layout layout) {
        out.count(layout.seats).count(layout.fields.size());
        for (FieldInfo field : layout.fields) {
            out.text(field.name).text(field.component).text(field.kind.name());
            out.count(field.lanes).wide(field.min).wide(field.max);
        }
        out.count(layout.shapes.size());
        for (RowShape shape : layout.shapes) {
            out.text(shape.name).text(shape.role.name()).count(shape.limit).count(shape.fields.length);
            for (FieldInfo field : shape.fields) {
                out.count(layout.fields.indexOf(field));
            }
        }
    }

    /** Returns a layout that is good for reading rows and nothing else: even the engine's fields are as recorded. */
    public static Layout read(BitReader in) {
        Layout layout = new Layout();
        layout.fields.clear();
        layout.world.declared.clear();
        layout.player.declared.clear();
        layout.seats = BitReader.within(in.count(), 1, Layout.MAX_SEATS, "the number of seats");
        try {
            for (int left = in.count(MAX_FIELDS, "the number of fields"); left > 0; left--) {
                layout.fields.add(readField(in, layout));
            }
            int shapes = BitReader.within(in.count(), 2, MAX_SHAPES, "the number of shapes");
            int cells = 0;
            for (int index = 0; index < shapes; index++) {
                RowShape shape = readShape(in, layout, index);
                for (int left = in.count(layout.fields.size(), "a shape's fields"); left > 0; left--) {
                    FieldInfo field = layout.fields.get(in.count(layout.fields.size() - 1, "a field's number"));
                    cells = BitReader.within(cells + field.lanes, 0, MAX_ROW_CELLS_IN_ALL, "the width of all rows");
                    shape.add(field);
                }
            }
            return layout.freeze();
        } catch (IllegalArgumentException | IllegalStateException e) {
            throw new Malformed("the schema is wrong: " + e.getMessage());
        }
    }

    /** Reads a text that is safe to print anywhere. */
    public static String name(BitReader in) {
        String name = in.text(MAX_NAME_LENGTH);
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c <= ' ' || c > 'z' || c == '"' || c == '\\' || c == '<') {
                throw new Malformed("a name holds the character " + (int) c);
            }
        }
        return name;
    }

    private static FieldInfo readField(BitReader in, Layout layout) {
        String name = name(in);
        String component = name(in);
        FieldInfo.Kind kind = FieldInfo.Kind.valueOf(name(in));
        FieldInfo field = new FieldInfo(layout, name, kind, BitReader.within(in.count(), 1, 1 << 16, "a field's size"));
        field.component = component;
        return field.range(in.wide(), in.wide());
    }

    private static RowShape readShape(BitReader in, Layout layout, int index) {
        RowShape shape = new RowShape(layout, index, name(in), RowShape.Role.valueOf(name(in)));
        shape.limit = in.count(Layout.SLOT_MASK, "a prefab's limit");
        boolean fixed = index < layout.shapes.size();
        if (fixed
                ? shape.role != layout.shapes.get(index).role
                : shape.role == RowShape.Role.WORLD || shape.role == RowShape.Role.PLAYER) {
            throw new Malformed("the world and the player must be the first two shapes");
        }
        if (!fixed) {
            layout.shapes.add(shape);
        }
        return layout.shapes.get(index);
    }
}
