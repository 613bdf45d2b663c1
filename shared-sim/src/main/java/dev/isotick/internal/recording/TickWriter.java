package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;

/**
 * Gathers final ticks into chunks. Each chunk starts from blank inputs, so it can be read alone.
 *
 * <pre>
 * a chunk   a TickRun, then each tick
 * a tick    for each input that changed: count(1 + the inputs skipped), its value; then count(0)
 *           count(actions), then each: count(its sender's seat + 1), count(which action), its fields
 *           u32 checksum of the world after it, if 30 divides the tick
 * </pre>
 */
final class TickWriter {
    static final int MAX_TICKS = 256;

    private final Catalog catalog;
    private final Frame blank;
    private final Frame before;
    private BitWriter body = new BitWriter();
    private int ticks;
    private int lastTick;

    /** It is the same for all of a host's ticks. */
    private int sendsPerSecond;

    TickWriter(Catalog catalog) {
        this.catalog = catalog;
        blank = catalog.blankFrame();
        before = catalog.blankFrame();
    }

    int ticks() {
        return ticks;
    }

    void add(int tick, Frame frame, int checksum) {
        int changed = -1;
        for (int i = 0; i < frame.inputs.length; i++) {
            if (frame.inputs[i] != before.inputs[i]) {
                RowCodec.writeValue(
                        body.count(i - changed),
                        catalog.inputs().get(i % catalog.inputs().size()),
                        frame.inputs[i]);
                before.inputs[i] = frame.inputs[i];
                changed = i;
            }
        }
        body.count(0).count(frame.commands.size());
        for (int i = 0; i < frame.commands.size(); i++) {
            Data data = frame.commands.get(i).data();
            body.count(frame.commands.get(i).seat() + 1).count(catalog.actions().indexOf(WorldAccess.shape(data)));
            RowCodec.write(body, WorldAccess.shape(data), WorldAccess.cells(data), 0);
        }
        if (ChecksumLog.due(tick)) {
            body.bits(checksum, 32);
        }
        ticks++;
        lastTick = tick;
        sendsPerSecond = frame.sendsPerSecond;
    }

    Chunk close() {
        BitWriter written = body;
        TickRun run = new TickRun(lastTick - ticks + 1, ticks, sendsPerSecond);
        body = new BitWriter();
        ticks = 0;
        before.copyFrom(blank);
        return new Chunk(
                Chunk.TICKS, lastTick, written.length(), out -> run.write(out).append(written));
    }
}
