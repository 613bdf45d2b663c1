package dev.isotick.internal.store;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import java.util.Arrays;

/**
 * Writes a row's fields exactly, in declared order.
 *
 * <pre>
 * a value with a declared range   value - min, in as many bits as max - min needs
 * any other value                 wide
 * text                            count, then each code point
 * list                            count, then each element as signed(element - previous), starting from 0
 * </pre>
 */
public final class RowCodec {
    private RowCodec() {}

    public static void write(BitWriter out, RowShape shape, int[] cells, int row) {
        for (FieldInfo field : shape.fields) {
            write(out, field, cells, row + field.offsets[shape.index]);
        }
    }

    public static void write(BitWriter out, FieldInfo field, int[] cells, int at) {
        if (!field.isSequence()) {
            for (int lane = 0; lane < field.lanes; lane++) {
                writeValue(out, field, cells[at + lane]);
            }
            return;
        }
        out.count(cells[at]);
        for (int i = 1; i <= cells[at]; i++) {
            if (field.kind == FieldInfo.Kind.TEXT) {
                out.codePoint(cells[at + i]);
            } else {
                out.signed(cells[at + i] - (i == 1 ? 0 : cells[at + i - 1]));
            }
        }
    }

    public static void read(BitReader in, RowShape shape, int[] cells, int row) {
        for (FieldInfo field : shape.fields) {
            read(in, field, cells, row + field.offsets[shape.index]);
        }
    }

    public static void read(BitReader in, FieldInfo field, int[] cells, int at) {
        if (!field.isSequence()) {
            for (int lane = 0; lane < field.lanes; lane++) {
                cells[at + lane] = readValue(in, field);
            }
            return;
        }
        Arrays.fill(cells, at, at + field.lanes, 0);
        cells[at] = in.count(field.lanes - 1, field.name);
        for (int i = 1; i <= cells[at]; i++) {
            cells[at + i] = field.kind == FieldInfo.Kind.TEXT
                    ? in.codePoint()
                    : BitReader.within(
                            in.signed() + (i == 1 ? 0 : cells[at + i - 1]), field.min, field.max, field.name);
        }
    }

    public static void writeValue(BitWriter out, FieldInfo field, int value) {
        int span = field.max - field.min;
        if (span < 0) {
            out.wide(value);
        } else {
            out.bits(value - field.min, BitWriter.width(span));
        }
    }

    public static int readValue(BitReader in, FieldInfo field) {
        int span = field.max - field.min;
        int value = span < 0 ? in.wide() : field.min + in.bits(BitWriter.width(span));
        return BitReader.within(value, field.min, field.max, field.name);
    }
}
