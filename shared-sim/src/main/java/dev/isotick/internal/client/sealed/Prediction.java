package dev.isotick.internal.client.sealed;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.sync.SealedTicks;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import org.jspecify.annotations.Nullable;

/**
 * A world that runs ahead of the sealed ticks, on guesses, and goes back when one was wrong.
 *
 * <p>The guess for another seat is that it goes on holding what it last held, and presses nothing.
 */
final class Prediction {
    /** Holds the ticks that are predicted, and those that one poll can confirm beyond them. */
    static final int RING_TICKS = 512;

    private static final int NONE = Integer.MAX_VALUE;

    final Simulation simulation;
    final ReplayBudget budget;

    private final ClientContext seat;
    private final SealedTicks sealed;

    /** What each tick ran with, or for a sealed one, must run with. */
    private final @Nullable Frame[] frames = new Frame[RING_TICKS];

    private final int[] checksums = new int[RING_TICKS];
    private final Frame incoming;
    private int confirmedTick;
    private int firstWrongTick = NONE;

    /** For each of this client's players, how many actions the sealed ticks have applied. */
    private final int[] ownActions = new int[Party.MAX_SIZE];

    /** A predicted tick threw, and there is no point in trying it again until more is known. */
    private boolean stuck;

    Prediction(ClientContext seat) {
        this.seat = seat;
        budget = new ReplayBudget(() -> seat.stats.stopwatchMs.getAsDouble(), seat.rules.tickMs());
        simulation = new Simulation(seat.rules, seat.settings.get(Setting.HISTORY_TICKS));
        sealed = new SealedTicks(seat.rules);
        incoming = new Frame(seat.rules);
    }

    int confirmedTick() {
        return confirmedTick;
    }

    /** Returns this client's own checksum of a tick that it has run. */
    int checksum(int tick) {
        return checksums[tick % RING_TICKS];
    }

    /** Reads the next sealed tick. */
    void confirm(BitReader in) {
        int tick = confirmedTick + 1;
        sealed.read(in, tick, incoming);
        if (tick <= simulation.tick() && !incoming.sameAs(frame(tick))) {
            firstWrongTick = Math.min(firstWrongTick, tick);
        }
        frame(tick).copyFrom(incoming);
        for (int i = 0; i < incoming.commands.size(); i++) {
            int player = seat.party.playerIn(incoming.commands.get(i).seat());
            if (player >= 0) {
                seat.outboxes.of(player).applied(++ownActions[player]);
            }
        }
        confirmedTick = tick;
        stuck = false;
    }

    /** Replays from the first wrong guess, if there was one. */
    void correct() {
        if (firstWrongTick != NONE) {
            int from = firstWrongTick - 1;
            seat.stats.rollbacks++;
            seat.stats.replayedTicks += simulation.tick() - from;
            replayAfter(() -> simulation.history().rewind(from));
        }
    }

    /** Replaces the world with the host's. */
    void load(BitReader snapshot) {
        replayAfter(() -> {
            Snapshot.read(snapshot, simulation.store);
            confirmedTick = simulation.tick();
            sealed.restart(simulation.store);
            for (int player = 0; player < seat.party.size(); player++) {
                ownActions[player] =
                        simulation.store.get(Layout.playerId(seat.party.seat(player)), seat.rules.layout.actions);
                seat.outboxes.of(player).applied(ownActions[player]);
            }
        });
    }

    /** Takes the world back by some means, runs it up to where it was, and has the view ease over the difference. */
    void replayAfter(Runnable goBack) {
        int tick = simulation.tick();
        seat.stage.beforeCorrection(simulation.store);
        goBack.run();
        firstWrongTick = NONE;
        stuck = false;
        seat.events.rewound(simulation.tick());
        runTo(Math.min(tick, confirmedTick + seat.settings.get(Setting.PREDICTION_CAP_TICKS)), true);
        if (simulation.tick() == tick) {
            seat.stage.afterCorrection(simulation.store);
        }
    }

    /**
     * Runs up to a tick. A predicted one that throws is undone, since the guess may be to blame.
     *
     * @throws RuleFailure if a sealed one throws, which the host ran without trouble
     */
    void runTo(int target) {
        runTo(target, false);
    }

    private void runTo(int target, boolean replaying) {
        for (int tick = simulation.tick() + 1; tick <= target && !stuck; tick++) {
            Frame frame = frame(tick);
            if (tick > confirmedTick) {
                guess(tick, frame);
            }
            try {
                budget.beforeTick();
                simulation.step(frame);
                budget.afterTick(replaying);
            } catch (RuleFailure e) {
                simulation.history().rewind(tick - 1);
                if (tick <= confirmedTick) {
                    throw e;
                }
                seat.stats.failedPredictions++;
                stuck = true;
                return;
            }
            seat.events.record(tick, simulation.events);
            if (ChecksumLog.due(tick)) {
                checksums[tick % RING_TICKS] = simulation.store.checksum();
            }
        }
    }

    private void guess(int tick, Frame frame) {
        InputLanes lanes = seat.rules.inputs;
        System.arraycopy(sealed.newestInputs(), 0, frame.inputs, 0, frame.inputs.length);
        for (int at = 0; at < frame.inputs.length; at += lanes.count()) {
            lanes.release(frame.inputs, at, InputLanes.Fill.PRESS);
        }
        frame.commands.clear();
        seat.outboxes.predict(frame, tick, confirmedTick + 1);
    }

    private Frame frame(int tick) {
        Frame frame = frames[tick % RING_TICKS];
        if (frame == null) {
            frame = new Frame(seat.rules);
            frames[tick % RING_TICKS] = frame;
        }
        return frame;
    }
}
