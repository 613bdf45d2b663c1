package dev.isotick.internal.client;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.desync.Differences;
import dev.isotick.internal.store.History;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;
import java.util.ArrayList;
import java.util.List;

/**
 * A client's own worlds of the ticks up to a desync, which it keeps past its repair.
 *
 * <pre>
 * DESYNC        count(the tick at which it noticed), count(first tick), count(ticks), u32 checksum of each, text platform
 * COMPARE       count(tick), the host's world at that tick
 * DIFFERENCES   count(tick), then as Differences writes them
 * </pre>
 */
public final class DesyncEvidence {

    private final Layout layout;
    private final int lastTick;
    private final int firstTick;
    private final int[] cells;

    /** Newest first: what takes each tick's world back to the one before. */
    private final List<IntList> undos = new ArrayList<>();

    public DesyncEvidence(Simulation simulation, int tick) {
        History history = simulation.history();
        layout = simulation.rules.layout;
        lastTick = Math.max(history.oldestTick(), Math.min(tick, simulation.tick()));
        firstTick = Math.max(history.oldestTick(), lastTick - Differences.MAX_TICKS + 1);
        cells = history.cellsAt(lastTick);
        for (int each = lastTick; each > firstTick; each--) {
            IntList copy = new IntList();
            copy.add(history.frame(each).buffer(), 0, history.frame(each).size());
            undos.add(copy);
        }
    }

    public byte[] complaint(int noticedTick, String platform) {
        Store store = new Store(layout);
        store.load(cells);
        int[] checksums = new int[undos.size() + 1];
        for (int i = 0; i < checksums.length; i++) {
            checksums[undos.size() - i] = store.checksum();
            undo(store, i);
        }
        BitWriter out =
                Control.DESYNC.begin().count(noticedTick).count(firstTick).count(checksums.length);
        for (int checksum : checksums) {
            out.bits(checksum, 32);
        }
        return out.text(CodePoints.cut(platform, Differences.MAX_PLATFORM_LENGTH))
                .toBytes();
    }

    public boolean covers(int tick) {
        return tick >= firstTick && tick <= lastTick;
    }

    /** Returns the answer to the host's world of one of these ticks. */
    public byte[] answer(int tick, BitReader compare) {
        Store store = new Store(layout);
        store.load(cells);
        for (int i = 0; i < lastTick - tick; i++) {
            undo(store, i);
        }
        BitWriter out = Control.DIFFERENCES.begin().count(tick);
        Differences.write(out, layout, Snapshot.read(compare, layout), store.cells);
        return out.toBytes();
    }

    private void undo(Store store, int index) {
        IntList rows = index < undos.size() ? undos.get(index) : new IntList();
        for (int at = 0; at < rows.size(); at += 1 + store.rowWidth(rows.get(at))) {
            store.putRow(rows.get(at), rows.buffer(), at + 1);
        }
    }
}
