package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;

/**
 * One client's events, which go on the tick stream once their ticks are final.
 *
 * <pre>
 * a block    count(by how much the final tick has advanced), count(events), the events in order
 * an event   count(the final tick - its tick), count(its shape), wide(subject), flag(to its subject's owner),
 *            then the fields that this client may read, as RowCodec writes them
 * </pre>
 */
public final class EventFeed {
    /** With no events, a block still goes this often, so that the client can cancel those it predicted wrongly. */
    private static final int QUIET_TICKS = 12;

    public record Entry(int tick, int subject, Data data, boolean toOwner) {}

    /** In order of tick. */
    public final ArrayDeque<Entry> entries = new ArrayDeque<>();

    /** The tick up to which all events have been written, or read. */
    public int finalTick;

    private @Nullable ByteCounts byteCounts;

    /** Has what it writes counted. */
    public EventFeed countedIn(ByteCounts roomLedger) {
        byteCounts = roomLedger;
        return this;
    }

    /** Writes the entries up to a tick, and drops them. Returns false, and writes nothing, if no block is due. */
    public boolean write(BitWriter out, int newFinalTick) {
        int count = 0;
        for (Entry entry : entries) {
            count += entry.tick <= newFinalTick ? 1 : 0;
        }
        if (count == 0 && newFinalTick - finalTick < QUIET_TICKS) {
            return false;
        }
        out.count(newFinalTick - finalTick).count(count);
        finalTick = newFinalTick;
        for (; count > 0; count--) {
            Entry entry = entries.remove();
            RowShape shape = WorldAccess.shape(entry.data);
            int start = out.bitLength();
            out.count(finalTick - entry.tick)
                    .count(shape.index)
                    .wide(entry.subject)
                    .flag(entry.toOwner);
            for (FieldInfo field : shape.fields) {
                if (field.isShown(entry.toOwner)) {
                    RowCodec.write(out, field, WorldAccess.cells(entry.data), field.offsetIn(shape));
                }
            }
            if (byteCounts != null) {
                byteCounts.add(ByteCounts.Use.EVENT, shape.name, out.bitLength() - start);
            }
        }
        return true;
    }

    /** Forgets the events of ticks that are about to be run again. */
    public void rewound(int toTick) {
        while (!entries.isEmpty() && entries.getLast().tick > toTick) {
            entries.removeLast();
        }
    }

    public void read(BitReader in, Rulebook rules) {
        finalTick += in.count(Integer.MAX_VALUE - finalTick, "the final tick's advance");
        for (int left = in.count(8 * in.remaining(), "the number of events"); left > 0; left--) {
            int tick = finalTick - in.count(finalTick, "an event's age");
            RowShape shape = rules.layout.shapes.get(in.count(rules.layout.shapes.size() - 1, "an event's kind"));
            if (shape.role != RowShape.Role.PAYLOAD) {
                throw new Malformed("'" + shape.name + "' is not an event");
            }
            Entry entry = new Entry(tick, in.wide(), WorldAccess.newData(shape), in.flag());
            for (FieldInfo field : shape.fields) {
                if (field.isShown(entry.toOwner)) {
                    RowCodec.read(in, field, WorldAccess.cells(entry.data), field.offsetIn(shape));
                }
            }
            if (shape == rules.refusal) {
                BitReader.within(
                        WorldAccess.cells(entry.data)[rules.refusedAction.offsetIn(shape)],
                        0,
                        rules.actions.size() - 1,
                        "a refused action");
            }
            entries.add(entry);
        }
        in.end();
    }
}
