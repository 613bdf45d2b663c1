package dev.isotick.internal.client.input;

import dev.isotick.game.GameAccess;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.Poses;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.sync.InputFormat;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.StreamSender;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;

/** Samples a pad once for each tick, remembers what it got for replays, and writes it in the {@link InputFormat}. */
public final class InputOutbox {
    private static final int RING_TICKS = InputFormat.RING_TICKS;

    /** A block is closed once its actions pass this, which keeps it under the host's limit. */
    private static final int FULL_BLOCK_BYTES = 1024;

    /** The moment at which the player last saw the others, where that is not the present. */
    double viewedTick = Double.NaN;

    private final Rulebook rules;
    private final InputLanes lanes;

    private final KeptActions kept;
    /** Which of the connection's seats this is, from 0. */
    private final int player;

    private final int seat;
    private final StreamSender stream;
    private final int[] ticks = new int[RING_TICKS];
    private final int[] inputs;
    private final int[] current;
    private final int[] written;
    private final List<Command> pending = new ArrayList<>();
    private final BitWriter block = new BitWriter();
    private final BitWriter blockInputs = new BitWriter();
    private final BitWriter blockActions = new BitWriter();
    private int newestTick = -1;
    private int newestWritten = -1;
    private int blockTicks;
    private int blockActionCount;
    private int actionsApplied;

    public InputOutbox(Rulebook rules, KeptActions kept, int player, int seat, StreamSender stream) {
        this.kept = kept;
        this.rules = rules;
        this.lanes = rules.inputs;
        this.player = player;
        this.seat = seat;
        this.stream = stream;
        inputs = lanes.neutral(RING_TICKS);
        current = lanes.neutral(1);
        written = lanes.neutral(1);
    }

    /** Gives each tick in a range its one input, unless it has it already. Returns whether any was new. */
    public boolean sample(int fromTick, int throughTick) {
        int first = Math.max(fromTick, newestTick + 1);
        for (int tick = first; tick <= throughTick; tick++) {
            if (tick != newestTick + 1
                    || blockTicks == InputFormat.MAX_BLOCK_TICKS
                    || blockActions.length() > FULL_BLOCK_BYTES) {
                closeBlock();
            }
            newestTick = tick;
            blockTicks++;
            GameAccess.sample(kept.pad, current, 0);
            stampViewLag(tick);
            ticks[tick % RING_TICKS] = tick;
            lanes.copy(current, 0, inputs, tick % RING_TICKS * lanes.count());
            lanes.write(blockInputs, current, written, 0);
            takeActions(tick);
        }
        return first <= throughTick;
    }

    /** Puts what has been sampled on the stream. */
    public void closeBlock() {
        if (blockTicks == 0) {
            return;
        }
        int first = newestTick - blockTicks + 1;
        if (!block.reset().count(player).flag(first == newestWritten + 1)) {
            block.bits(first, 31);
        }
        block.count(blockTicks - 1).append(blockInputs);
        block.count(blockActionCount).append(blockActions);
        if (!stream.append(block)) {
            throw new IllegalStateException(
                    "the prediction cap and the limit on pending actions should bound the stream");
        }
        newestWritten = newestTick;
        blockTicks = 0;
        blockActionCount = 0;
        blockInputs.reset();
        blockActions.reset();
    }

    /** Drops the actions that a world has applied, by the count that it keeps for this seat. */
    public void applied(int count) {
        for (; actionsApplied - count < 0 && !pending.isEmpty(); actionsApplied++) {
            pending.remove(0);
        }
    }

    /** Says how many actions the seat sent over earlier connections. */
    void numberActionsFrom(int count) {
        actionsApplied = count;
        kept.resumeFrom(count);
    }

    public int newestTick() {
        return newestTick;
    }

    /** Adds this seat's part to the guess at a tick. Actions that missed their own are expected on the first open one. */
    public void predict(Frame frame, int tick, int firstOpenTick) {
        if (ticks[tick % RING_TICKS] == tick) {
            lanes.copy(inputs, tick % RING_TICKS * lanes.count(), frame.inputs, seat * lanes.count());
        }
        for (int i = 0; i < pending.size(); i++) {
            if (Math.max(pending.get(i).tick(), firstOpenTick) == tick) {
                frame.commands.add(pending.get(i));
            }
        }
    }

    /** It changes only when it must, since unchanged input costs next to nothing. */
    private void stampViewLag(int tick) {
        InputLanes.Lane lane = rules.viewLag;
        if (lane != null && !Double.isNaN(viewedTick)) {
            int lag = lane.field().clamp((int) Math.min(1e6, (tick - viewedTick) * Poses.PARTS + 0.5));
            int before = written[lane.index()];
            current[lane.index()] = Math.abs(lag - before) < Poses.PARTS / 2 ? before : lag;
        }
    }

    private void takeActions(int tick) {
        for (int i = 0;
                i < Frame.MAX_ACTIONS_PER_SEAT
                        && pending.size() < InputFormat.MAX_PENDING_ACTIONS
                        && blockActions.length() <= FULL_BLOCK_BYTES;
                i++) {
            Data action = kept.next();
            if (action == null) {
                return;
            }
            pending.add(new Command(seat, tick, action));
            blockActionCount++;
            Command.write(blockActions.count(blockTicks - 1), rules, action);
        }
    }
}
