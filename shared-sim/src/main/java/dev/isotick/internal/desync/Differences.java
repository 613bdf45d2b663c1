package dev.isotick.internal.desync;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.ChecksumLog;
import java.util.ArrayList;
import java.util.List;

/**
 * A client's values of the first fields in which its world differs from the host's.
 *
 * <pre>
 * each   flag(1), count(slot), count(which: the four cells of the row's header, then its fields), the value
 * last   flag(0)
 * </pre>
 */
public final class Differences {
    /** How many ticks a client shows: from the last checksum that agreed to the one that did not. */
    public static final int MAX_TICKS = ChecksumLog.EVERY_TICKS + 1;

    public static final int MAX_PLATFORM_LENGTH = 200;

    static final int MAX_FIELDS = 16;
    static final int MAX_BYTES = 4096;

    private static final String[] HEADER_NAMES = {"$id", "$stamp", "$owner", "$jumps"};

    private Differences() {}

    /** Returns the first fields in which two worlds differ, with the first one as the host's. */
    public static List<Difference> between(Layout layout, int[] first, int[] second) {
        BitWriter out = new BitWriter();
        write(out, layout, first, second);
        Store store = new Store(layout);
        store.load(first);
        return read(BitReader.of(out.toBytes()), store);
    }

    public static void write(BitWriter out, Layout layout, int[] host, int[] own) {
        int written = 0;
        for (int slot = 0; slot < layout.slots && written < MAX_FIELDS; slot++) {
            RowShape shape = layout.shapeOf(slot);
            int row = layout.row(slot);
            // An entity that only one side has differs in every field, and its id says it all.
            int parts = host[row + RowShape.ID] == own[row + RowShape.ID] ? RowShape.HEADER + shape.fields.length : 1;
            for (int which = 0; which < parts && written < MAX_FIELDS; which++) {
                FieldInfo field = which < RowShape.HEADER ? null : shape.fields[which - RowShape.HEADER];
                int at = row + (field == null ? which : field.offsetIn(shape));
                if (same(host, at, own, at, field == null ? 1 : field.lanes)) {
                    continue;
                }
                int mark = out.bitLength();
                out.bits(1, 1).count(slot).count(which);
                if (field == null) {
                    out.wide(own[at]);
                } else {
                    RowCodec.write(out, field, own, at);
                }
                written++;
                if (out.length() >= MAX_BYTES) {
                    out.truncate(mark);
                }
            }
        }
        out.flag(false);
    }

    /** Only the client's values are taken from it. Names, and the host's values, are the host's own. */
    public static List<Difference> read(BitReader in, Store host) {
        BitReader.within(in.remaining(), 0, MAX_BYTES, "the size of a client's differences");
        Layout layout = host.layout;
        List<Difference> found = new ArrayList<>();
        for (int count = 1; in.flag(); count++) {
            BitReader.within(count, 1, MAX_FIELDS, "the number of differences");
            int slot = in.count(layout.slots - 1, "a slot");
            RowShape shape = layout.shapeOf(slot);
            int which = in.count(RowShape.HEADER + shape.fields.length - 1, "a field");
            if (which < RowShape.HEADER) {
                int theirs = in.wide();
                int ours = host.header(slot, which);
                int entity = which == RowShape.ID && ours == 0 ? theirs : host.idAt(slot);
                if (theirs != ours) {
                    found.add(new Difference(
                            entity,
                            shape.name,
                            Layout.ENGINE,
                            HEADER_NAMES[which],
                            String.valueOf(ours),
                            String.valueOf(theirs)));
                }
                continue;
            }
            FieldInfo field = shape.fields[which - RowShape.HEADER];
            int at = layout.row(slot) + field.offsetIn(shape);
            int[] theirs = new int[field.lanes];
            RowCodec.read(in, field, theirs, 0);
            if (!same(host.cells, at, theirs, 0, field.lanes)) {
                found.add(new Difference(
                        host.idAt(slot),
                        shape.name,
                        field.component,
                        field.name,
                        FieldJson.of(field, host.cells, at),
                        FieldJson.of(field, theirs, 0)));
            }
        }
        return found;
    }

    private static boolean same(int[] a, int aAt, int[] b, int bAt, int length) {
        for (int i = 0; i < length; i++) {
            if (a[aAt + i] != b[bAt + i]) {
                return false;
            }
        }
        return true;
    }
}
