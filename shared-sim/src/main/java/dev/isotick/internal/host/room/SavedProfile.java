package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.LayoutCodec;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.RowShape;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;

/**
 * A profile that waits for its player's join, saved by names so that it outlives a change of rules.
 *
 * <pre>
 * count(fields), then each text name, text kind, text constant if it is an enum, count(cells), a wide for each
 * </pre>
 */
public final class SavedProfile {
    private static final int MAX_FIELDS = 4096;
    private static final int MAX_CELLS = 4096;

    private SavedProfile() {}

    public static void write(BitWriter out, Data profile) {
        out.count(WorldAccess.shape(profile).fields.length);
        for (FieldInfo field : WorldAccess.shape(profile).fields) {
            int at = field.offsetIn(WorldAccess.shape(profile));
            int cells = field.isSequence() ? 1 + WorldAccess.cells(profile)[at] : field.lanes;
            out.text(field.name)
                    .text(field.kind.name())
                    .text(field.choices.length == 0 ? "" : field.choices[WorldAccess.cells(profile)[at]].name())
                    .count(cells);
            for (int lane = 0; lane < cells; lane++) {
                out.wide(WorldAccess.cells(profile)[at + lane]);
            }
        }
    }

    /** Reads a profile that is a plain row of a shape, and returns it in this form. */
    static BitReader named(BitReader in, RowShape shape) {
        Data profile = WorldAccess.newData(shape);
        RowCodec.read(in, shape, WorldAccess.cells(profile), 0);
        BitWriter out = new BitWriter();
        write(out, profile);
        return BitReader.of(out.toBytes());
    }

    /** A value that has no place is left out. The join that it waited for is seconds old, and the host has the original. */
    public static Data read(BitReader in, RowShape shape) {
        Data profile = WorldAccess.newData(shape);
        for (int left = in.count(MAX_FIELDS, "a profile's fields"); left > 0; left--) {
            String name = LayoutCodec.name(in);
            String kind = LayoutCodec.name(in);
            String constant = in.text(Character.MAX_VALUE);
            int[] cells = new int[in.count(MAX_CELLS, "a field's size")];
            Arrays.setAll(cells, lane -> in.wide());
            for (FieldInfo field : shape.fields) {
                if (field.name.equals(name) && field.kind.name().equals(kind) && cells.length <= field.lanes) {
                    restore(field, cells, constant, WorldAccess.cells(profile), field.offsetIn(shape));
                }
            }
        }
        return profile;
    }

    private static void restore(FieldInfo field, int[] saved, String constant, int[] cells, int at) {
        for (int lane = 0; lane < saved.length && constant.isEmpty(); lane++) {
            cells[at + lane] = lane == 0 && field.isSequence() ? saved.length - 1 : field.clamp(saved[lane]);
        }
        for (Enum<?> choice : field.choices) {
            cells[at] = choice.name().equals(constant) ? choice.ordinal() : cells[at];
        }
    }
}
