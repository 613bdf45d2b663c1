package dev.isotick.internal.input;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.time.BufferDepth;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.internal.wire.Rejections;
import java.util.ArrayDeque;

/** What one seat has sent, as {@link InputOutbox} wrote it, until each tick takes its share. */
public final class InputInbox {
    private static final int RING_TICKS = InputOutbox.RING_TICKS;
    private static final int ANCIENT_TICKS = 128;

    // Every action is sent on to every client, so one seat must not be able to swamp the others' links.
    private static final int ACTION_BYTES_PER_SECOND = 8 * 1024;
    private static final int ACTION_BURST_BYTES = 16 * 1024;

    private record Queued(Command command, int bytes) {}

    public final BufferDepth depth = new BufferDepth();

    private final Rulebook rules;
    private final InputLanes lanes;
    private final int seat;
    private final int repeatTicks;
    private final Rejections rejections;
    private final int[] ticks = new int[RING_TICKS];
    private final int[] inputs;
    private final int[] decoded;

    /** What a tick with no input gets: the newest held state, and presses that came late. */
    private final int[] fill;

    private final ArrayDeque<Queued> actions = new ArrayDeque<>();
    private int nextInStream;
    private int newestTick = -1;
    private int ticksUnheard;
    private int filledTicks;
    private int actionBytesAllowed = ACTION_BURST_BYTES;

    /** The share of recent ticks whose input was not in on time. A new seat has yet to earn being waited for. */
    private double lateness = 1;

    public InputInbox(Rulebook rules, int seat, int repeatTicks, Rejections rejections) {
        this.rules = rules;
        this.lanes = rules.inputs;
        this.seat = seat;
        this.repeatTicks = repeatTicks;
        this.rejections = rejections;
        inputs = lanes.neutral(RING_TICKS);
        decoded = lanes.neutral(1);
        fill = lanes.neutral(1);
    }

    /** Reads one block. Ticks up to {@code closedTick} can no longer change. */
    public void read(BitReader in, int closedTick, double clockTicks) {
        if (in.count() != 0) {
            rejections.add(Rejection.FOREIGN_INPUT);
            return;
        }
        int first = in.flag() ? nextInStream : in.bits(31);
        int count = 1 + in.count(InputOutbox.MAX_BLOCK_TICKS - 1, "a block's ticks");
        nextInStream = first + count;
        for (int i = 0; i < count; i++) {
            lanes.read(in, decoded, 0);
            offer(first + i, closedTick, clockTicks);
        }
        int room = InputOutbox.MAX_PENDING_ACTIONS - actions.size();
        for (int left = in.count(room, "the number of actions"); left > 0; left--) {
            int bytes = in.remaining();
            int tick = Math.min(first + in.count(count - 1, "an action's tick"), closedTick + RING_TICKS);
            Command command = Command.read(in, rules, seat, tick);
            actions.add(new Queued(command, 2 + bytes - in.remaining()));
        }
        in.end();
    }

    /** Returns whether all that will ever come for a tick has come. */
    public boolean has(int tick) {
        return newestTick >= tick;
    }

    /** Notes that the host's clock has reached a tick. */
    public void clockReached(int tick) {
        lateness += ((has(tick) ? 0 : 1) - lateness) / 32;
    }

    /** A seat that is late on most ticks would slow the room down for everyone. */
    public boolean worthWaitingFor() {
        return lateness < 0.5;
    }

    /** Returns how many ticks had no input of their own. */
    public int filledTicks() {
        return filledTicks;
    }

    /** Adds this seat's input and actions to a tick's frame. Each tick is taken once, in order. */
    public void take(int tick, Frame frame) {
        int at = seat * lanes.count();
        if (ticks[tick % RING_TICKS] == tick) {
            hear(inputs, tick % RING_TICKS * lanes.count());
        } else {
            filledTicks++;
            if (++ticksUnheard > repeatTicks) {
                lanes.release(fill, 0, InputLanes.Fill.HELD);
            }
        }
        lanes.copy(fill, 0, frame.inputs, at);
        lanes.release(fill, 0, InputLanes.Fill.PRESS);

        actionBytesAllowed =
                Math.min(ACTION_BURST_BYTES, actionBytesAllowed + ACTION_BYTES_PER_SECOND / rules.ticksPerSecond);
        for (int i = 0;
                i < Frame.MAX_ACTIONS_PER_SEAT
                        && actionBytesAllowed > 0
                        && !actions.isEmpty()
                        && actions.element().command.tick() <= tick;
                i++) {
            actionBytesAllowed -= actions.element().bytes;
            frame.commands.add(actions.remove().command);
        }
    }

    private void offer(int tick, int closedTick, double clockTicks) {
        if (tick < 0 || tick - closedTick >= RING_TICKS) {
            rejections.add(Rejection.FUTURE_INPUT);
        } else if (tick < closedTick - ANCIENT_TICKS) {
            rejections.add(Rejection.ANCIENT_INPUT);
        } else if (tick <= newestTick) {
            rejections.add(Rejection.DUPLICATE_INPUT);
        } else {
            newestTick = tick;
            depth.sample(tick - clockTicks);
            if (tick <= closedTick) {
                rejections.add(Rejection.LATE_INPUT);
                hear(decoded, 0);
            } else {
                ticks[tick % RING_TICKS] = tick;
                lanes.copy(decoded, 0, inputs, tick % RING_TICKS * lanes.count());
            }
        }
    }

    /** Makes an input the newest held state, and keeps its presses along with any not yet used. */
    private void hear(int[] input, int at) {
        for (int i = 0; i < fill.length; i++) {
            fill[i] = lanes.lane(i).fill() == InputLanes.Fill.PRESS ? fill[i] | input[at + i] : input[at + i];
        }
        ticksUnheard = 0;
    }
}
