package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.Closure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a room's final ticks into chunks. All that it does on the room's thread is to pack inputs, and copy the world. */
public final class Recorder {
    /** With the time that it takes to store them, this keeps what a crash loses under a second. */
    private static final int CHUNK_MS = 500;

    private static final int KEYFRAME_SECONDS = 10;

    /** A world with more slots than this has a keyframe a third as often. They are most of its recording. */
    private static final int BIG_WORLD_SLOTS = 20_000;

    /** A world with no more than this has four times as many. They cost little, and a seek runs from the last one. */
    private static final int SMALL_WORLD_SLOTS = 2000;

    private final Simulation simulation;
    private final RecordingSink sink;
    private final TickWriter ticks;
    private final int keyframeTicks;

    /** How far back the recent chunks reach, at the least. */
    private final int recentTicks;

    /** The chunks from a keyframe that is far enough back, if they are wanted. */
    private final @Nullable List<Chunk> recent;

    // The keyframe that the recent chunks will start from next: its place among them, and its tick.
    private int nextStartAt;
    private int nextStartTick;
    private int keyframeTick = -1;
    private int lastTick;
    private double flushedMs;

    /** Starts from the world as it is. It writes nothing until a tick is about to run. */
    public Recorder(Simulation simulation, RecordingSink sink, boolean keepRecent) {
        this.simulation = simulation;
        this.sink = sink;
        ticks = new TickWriter(Catalog.of(simulation.rules));
        int slots = simulation.rules.layout.slots;
        recentTicks = KEYFRAME_SECONDS * simulation.rules.ticksPerSecond;
        int apart =
                slots > BIG_WORLD_SLOTS ? 3 * recentTicks : slots > SMALL_WORLD_SLOTS ? recentTicks : recentTicks / 4;
        // Keyframes fall on ticks that have a checksum.
        keyframeTicks = (apart + ChecksumLog.EVERY_TICKS - 1) / ChecksumLog.EVERY_TICKS * ChecksumLog.EVERY_TICKS;
        recent = keepRecent ? new ArrayList<>() : null;
        lastTick = simulation.tick();
    }

    /** Notes that the room was taken up from a recording, which this one carries on. */
    public void restarted(int epoch) {
        begin();
        append(new Chunk(Chunk.RESTART, lastTick, out -> out.count(epoch)));
    }

    /** Call it before each tick runs. */
    public void begin() {
        if (keyframeTick < 0) {
            keyframe(simulation.store.checksum());
        }
    }

    /**
     * Takes the next final tick, which the world's history must still reach.
     *
     * @param checksum of the world after it, if it is a tick that has one
     */
    public void add(Frame frame, int checksum) {
        ticks.add(++lastTick, frame, checksum);
        if (lastTick % keyframeTicks == 0) {
            keyframe(checksum);
        } else if (ticks.ticks() == TickWriter.MAX_TICKS) {
            flush();
        }
    }

    public void poll(double nowMs) {
        if (nowMs - flushedMs >= CHUNK_MS) {
            flushedMs = nowMs;
            flush();
        }
    }

    /**
     * Hands over the last ticks.
     *
     * @param intact whether the world is that of the last tick, and not part-way through a tick that failed
     * @param ending why the room has ended, or null if another process will take it up
     */
    public void finish(boolean intact, @Nullable Closure ending) {
        flush();
        if (keyframeTick >= 0 && intact && lastTick > keyframeTick) {
            keyframe(simulation.store.checksum());
        }
        if (keyframeTick >= 0 && ending != null) {
            append(Chunk.end(lastTick, ending));
        }
    }

    /** Returns a recording of at least the last 10 seconds. */
    public Recording recent(Header header) {
        flush();
        byte[] opening = Chunk.opening(header, simulation.rules, "");
        BitWriter out = new BitWriter().bytes(opening, 0, opening.length);
        for (Chunk chunk : Objects.requireNonNull(recent)) {
            chunk.appendTo(out);
        }
        return Recording.read(out.toBytes());
    }

    /** Hands over the ticks that it has gathered, without waiting for more. */
    public void flush() {
        if (ticks.ticks() > 0) {
            append(ticks.close());
        }
    }

    /** Returns the newest final tick. */
    public int lastTick() {
        return lastTick;
    }

    /** Returns whether the sink has been handed every tick that the world has run. */
    public boolean isUpToDate() {
        return lastTick == simulation.tick() && ticks.ticks() == 0;
    }

    private void keyframe(int checksum) {
        flush();
        int tick = lastTick;
        keyframeTick = tick;
        if (recent == null && sink == RecordingSink.NONE) {
            return;
        }
        if (recent != null && tick - nextStartTick >= recentTicks) {
            recent.subList(0, nextStartAt).clear();
            nextStartAt = recent.size();
            nextStartTick = tick;
        }
        Layout layout = simulation.rules.layout;
        int[] cells = tick == simulation.tick()
                ? simulation.store.cells.clone()
                : simulation.history().cellsAt(tick);
        append(new Chunk(
                Chunk.KEYFRAME,
                tick,
                4 * cells.length,
                out -> Snapshot.write(out.count(tick).bits(checksum, 32), layout, cells)));
    }

    private void append(Chunk chunk) {
        if (recent != null) {
            recent.add(chunk);
        }
        sink.append(chunk);
    }
}
