package dev.isotick.internal.host.input;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.sync.InputFormat;
import dev.isotick.internal.time.BufferDepth;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.internal.wire.Rejections;
import java.util.ArrayDeque;
import java.util.function.IntFunction;

/** What one seat has sent, as {@link InputFormat} wrote it, until each tick takes its share. */
public final class InputInbox {
    private static final int RING_TICKS = InputFormat.RING_TICKS;
    private static final int ANCIENT_TICKS = 128;

    // Every action is sent on to every client, so one seat must not be able to swamp the others' links.
    private static final int ACTION_BYTES_PER_SECOND = 8 * 1024;
    private static final int ACTION_BURST_BYTES = 16 * 1024;

    private record Queued(Command command, int bytes) {}

    final BufferDepth depth = new BufferDepth();

    private final Rulebook rules;
    private final InputLanes lanes;
    private final int seat;
    private final int repeatTicks;

    private int actionsReceived;
    private final int[] ticks = new int[RING_TICKS];
    private final int[] inputs;
    private final int[] decoded;
    private final int[] before;

    /** What a tick with no input gets: the newest held state. */
    private final int[] fill;

    /** The presses that came too late for their ticks, and wait for the next. */
    private final int[] carried;

    /** The lane that is not taken from clients in this mode, or -1. */
    private final int ignoredLane;

    private final ArrayDeque<Queued> actions = new ArrayDeque<>();
    private int nextInStream;

    /** How many actions were still waiting when this connection began. Its client does not know of them. */
    private int earlierActions;

    private int newestTick = -1;
    private int firstTakenTick = Integer.MAX_VALUE;
    private int newestTakenTick = -1;
    private int newestActionTick;

    /** The earliest tick that was taken before something came for it. */
    private int overtakenTick = Integer.MAX_VALUE;

    private int ticksUnheard;
    private int filledTicks;
    private int activity;
    private int actionBytesAllowed = ACTION_BURST_BYTES;

    InputInbox(Rulebook rules, int seat, Settings settings) {
        this.rules = rules;
        this.lanes = rules.inputs;
        this.seat = seat;
        this.repeatTicks = settings.get(Setting.INPUT_REPEAT_TICKS);
        ignoredLane = rules.viewLag == null || settings.sync() == Sync.STATE ? -1 : rules.viewLag.index();
        carried = lanes.neutral(1);

        inputs = lanes.neutral(RING_TICKS);
        decoded = lanes.neutral(1);
        before = lanes.neutral(1);
        fill = lanes.neutral(1);
    }

    /** Reads a block, from after the count that says whose it is. */
    void read(BitReader in, int closedTick, double clockTicks, Rejections rejections) {
        int first = in.flag() ? nextInStream : in.bits(31);
        int count = 1 + in.count(InputFormat.MAX_BLOCK_TICKS - 1, "a block's ticks");
        nextInStream = first + count;
        for (int i = 0; i < count; i++) {
            lanes.copy(decoded, 0, before, 0);
            lanes.read(in, decoded, 0);
            if (rules.viewLag != null) {
                // That lane changes by itself.
                before[rules.viewLag.index()] = decoded[rules.viewLag.index()];
            }
            activity += lanes.same(before, 0, decoded, 0) ? 0 : 1;
            offer(first + i, closedTick, clockTicks, rejections);
        }
        int room = Math.max(
                0,
                InputFormat.MAX_PENDING_ACTIONS
                        + Math.min(earlierActions, InputFormat.MAX_PENDING_ACTIONS)
                        - actions.size());
        for (int left = in.count(room, "the number of actions"); left > 0; left--) {
            int bytes = in.remaining();
            int tick = Math.min(first + in.count(count - 1, "an action's tick"), closedTick + RING_TICKS);
            Command command = Command.read(in, rules, seat, tick);
            command.limitFloats();
            actionsReceived++;
            activity++;
            actions.add(new Queued(command, 2 + bytes - in.remaining()));
        }
        in.end();
    }

    void restart() {
        lanes.copy(lanes.neutral(1), 0, decoded, 0);
        nextInStream = 0;
        earlierActions = actions.size();
    }

    /** Returns how often the player has changed their input or sent an action. */
    public int activity() {
        return activity;
    }

    /** Says how many actions the seat has had, with those from an earlier process or a stand-in. */
    public void numberActionsFrom(int count) {
        actionsReceived = count;
    }

    public int actionsReceived() {
        return actionsReceived;
    }

    boolean has(int tick) {
        return newestTick >= tick;
    }

    /** Returns how many ticks had no input of their own. */
    public int filledTicks() {
        return filledTicks;
    }

    /** Adds this seat's input and actions to a tick's frame. Each tick is taken once, in order. */
    public void take(int tick, Frame frame) {
        firstTakenTick = Math.min(firstTakenTick, tick);
        newestTakenTick = tick;
        filledTicks += ticks[tick % RING_TICKS] == tick ? 0 : 1;
        actionBytesAllowed =
                Math.min(ACTION_BURST_BYTES, actionBytesAllowed + ACTION_BYTES_PER_SECOND / rules.ticksPerSecond);
        putInput(tick, carried, frame);
        lanes.release(carried, 0, InputLanes.Fill.PRESS);
        putActions(tick, frame);
    }

    /**
     * Puts what came late, but before its tick closed, into the frames that were taken without it.
     *
     * @return the first tick whose frame is now different, or {@code Integer.MAX_VALUE}
     */
    int revise(int closedTick, IntFunction<Frame> frames) {
        int changed = Integer.MAX_VALUE;
        int at = seat * lanes.count();
        for (int tick = overtakenTick; tick <= newestTakenTick; tick++) {
            Frame frame = frames.apply(tick);
            lanes.copy(frame.inputs, at, before, 0);
            filledTicks -= ticks[tick % RING_TICKS] == tick ? 1 : 0;
            putInput(tick, before, frame);
            // An action that missed its tick altogether waits for the next new one, and so do those behind it.
            boolean acted =
                    !actions.isEmpty() && actions.element().command.tick() > closedTick && putActions(tick, frame);
            if (acted || !lanes.same(before, 0, frame.inputs, at)) {
                changed = Math.min(changed, tick);
            }
        }
        overtakenTick = Integer.MAX_VALUE;
        return changed;
    }

    private void putInput(int tick, int[] extraPresses, Frame frame) {
        if (ticks[tick % RING_TICKS] == tick) {
            hear(inputs, tick % RING_TICKS * lanes.count());
        } else if (++ticksUnheard > repeatTicks) {
            lanes.release(fill, 0, InputLanes.Fill.HELD);
        }
        lanes.copy(fill, 0, frame.inputs, seat * lanes.count());
        lanes.addPresses(extraPresses, frame.inputs, seat * lanes.count());
        lanes.release(fill, 0, InputLanes.Fill.PRESS);
    }

    private boolean putActions(int tick, Frame frame) {
        int at = 0;
        int room = tick < newestActionTick ? 0 : Frame.MAX_ACTIONS_PER_SEAT;
        for (; at < frame.commands.size() && frame.commands.get(at).seat() <= seat; at++) {
            room -= frame.commands.get(at).seat() == seat ? 1 : 0;
        }
        int first = at;
        while (at - first < room
                && actionBytesAllowed > 0
                && !actions.isEmpty()
                && actions.element().command.tick() <= tick) {
            actionBytesAllowed -= actions.element().bytes;
            frame.commands.add(at++, actions.remove().command);
            newestActionTick = tick;
        }
        return at > first;
    }

    private void offer(int tick, int closedTick, double clockTicks, Rejections rejections) {
        if (tick < 0 || tick - closedTick >= RING_TICKS) {
            rejections.add(Rejection.FUTURE_INPUT);
        } else if (tick < closedTick - ANCIENT_TICKS) {
            rejections.add(Rejection.ANCIENT_INPUT);
        } else if (tick <= newestTick) {
            rejections.add(Rejection.DUPLICATE_INPUT);
        } else {
            newestTick = tick;
            depth.sample(tick - clockTicks);
            if (tick <= closedTick || (tick <= newestTakenTick && tick < firstTakenTick)) {
                rejections.add(Rejection.LATE_INPUT);
                hear(decoded, 0);
                lanes.addPresses(decoded, carried, 0);
                lanes.release(fill, 0, InputLanes.Fill.PRESS);
            } else {
                overtakenTick = tick <= newestTakenTick ? Math.min(overtakenTick, tick) : overtakenTick;
                ticks[tick % RING_TICKS] = tick;
                lanes.copy(decoded, 0, inputs, tick % RING_TICKS * lanes.count());
            }
        }
    }

    private void hear(int[] input, int at) {
        lanes.copy(input, at, fill, 0);
        if (ignoredLane >= 0) {
            fill[ignoredLane] = 0;
        }
        ticksUnheard = 0;
    }
}
