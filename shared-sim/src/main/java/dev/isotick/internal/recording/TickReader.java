package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;

/** Reads a recording's ticks in order, as {@link TickWriter} wrote them. Any read may throw {@link Malformed}. */
public final class TickReader {
    /** What went into the tick that was read last. */
    public final Frame frame;

    private final Recording recording;
    private final Catalog catalog;
    private final Frame blank;
    private BitReader in = new BitReader();
    private int nextTick;
    private int endTick;
    private int checksum;

    /** Takes the recording's own catalog, or that of the rules which made it. */
    public TickReader(Recording recording, Catalog catalog) {
        this.recording = recording;
        this.catalog = catalog;
        frame = catalog.blankFrame();
        blank = catalog.blankFrame();
    }

    /** Reads a tick, and returns whether the recording has it. The one after the last is the cheapest. */
    public boolean read(int tick) {
        if (tick != nextTick || tick >= endTick) {
            Recording.Part run = recording.runWith(tick);
            if (run == null) {
                return false;
            }
            in = recording.open(run);
            TickRun opening = TickRun.read(in);
            nextTick = opening.firstTick();
            endTick = nextTick + opening.ticks();
            frame.copyFrom(blank);
            frame.sendsPerSecond = opening.sendsPerSecond();
        }
        while (nextTick <= tick) {
            readNext();
        }
        return true;
    }

    /** Returns the checksum of the world after that tick, if it is one that has any. */
    public int checksum() {
        return checksum;
    }

    private void readNext() {
        int tick = nextTick++;
        int at = -1;
        for (int step = nextChange(at); step > 0; step = nextChange(at)) {
            at += step;
            frame.inputs[at] = RowCodec.readValue(
                    in, catalog.inputs().get(at % catalog.inputs().size()));
        }
        frame.commands.clear();
        int seats = catalog.layout().seats;
        for (int left = in.count(Frame.maxCommands(seats), "the number of actions"); left > 0; left--) {
            int seat = in.count(seats, "an action's sender") - 1;
            Data data = WorldAccess.newData(
                    catalog.actions().get(in.count(catalog.actions().size() - 1, "an action's number")));
            RowCodec.read(in, WorldAccess.shape(data), WorldAccess.cells(data), 0);
            frame.commands.add(new Command(seat, tick, data));
        }
        checksum = ChecksumLog.due(tick) ? in.bits(32) : 0;
    }

    private int nextChange(int at) {
        return in.count(frame.inputs.length - 1 - at, "the way to the next input");
    }
}
