package dev.isotick.internal.sync.inputs;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.present.LastTick;
import dev.isotick.internal.sync.ClientSync;
import dev.isotick.internal.sync.Seat;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import java.util.ArrayDeque;
import java.util.function.Consumer;

/** Follows the host's sealed ticks, predicts beyond them, checks its checksums, and is repaired when one differs. */
public final class RollbackClient implements ClientSync {
    private static final int MAX_BLOCKS_PER_POLL = 256;
    private static final int MAX_WAITING_SNAPSHOTS = 4;

    /** A poll stops taking blocks past this many ticks, so that catching up never freezes a tab. */
    private static final int ENOUGH_TICKS_PER_POLL = 120;

    private final Seat seat;
    private final Prediction prediction;
    private final LastTick lastTick;
    private final int[] hostChecksums = new int[Prediction.RING_TICKS];
    private final ArrayDeque<BitReader> snapshots = new ArrayDeque<>();
    private int checkedTick;
    private double position;
    private boolean everLoaded;

    /** Whether the tick stream applies to the world. If not, it is skipped up to the next snapshot. */
    private boolean following;

    /** Whether the stream has reached the place of a snapshot, and waits there for it. */
    private boolean atSnapshot;

    private boolean awaitingRepair;
    private boolean hidden;

    public RollbackClient(Seat seat) {
        this.seat = seat;
        prediction = new Prediction(seat);
        lastTick = new LastTick(prediction.simulation);
    }

    @Override
    public Simulation simulation() {
        return prediction.simulation;
    }

    @Override
    public boolean playing() {
        return everLoaded && seat.clock.ready();
    }

    @Override
    public int confirmedTick() {
        return checkedTick;
    }

    @Override
    public void message(Control kind, BitReader in) {
        if (kind != Control.SNAPSHOT || snapshots.size() == MAX_WAITING_SNAPSHOTS) {
            throw kind.unexpected();
        }
        snapshots.add(in);
    }

    @Override
    public boolean advance(double nowMs, double stepMs) {
        boolean sampled = false;
        try {
            readStream();
            if (following) {
                catchUp();
            }
            if (atSnapshot && !snapshots.isEmpty()) {
                load(snapshots.remove());
            }
            if (following && seat.clock.ready()) {
                sampled = predict(nowMs, stepMs);
            }
        } catch (RuleFailure e) {
            desynced(prediction.simulation.tick() + 1);
            stopFollowing();
        }
        seat.events.announce(checkedTick);
        return sampled;
    }

    @Override
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
        if (hidden) {
            stopFollowing();
        }
    }

    @Override
    public void show(double nowMs) {
        if (everLoaded) {
            lastTick.showAll(seat.stage, position, nowMs);
        }
    }

    /** Changes the confirmed world behind the rules' back, to see that it is noticed. */
    public void tamper(Consumer<Simulation> change) {
        prediction.replayAfter(() -> {
            prediction.simulation.history().rewind(prediction.confirmedTick());
            change.accept(prediction.simulation);
        });
    }

    private void readStream() {
        int enough = prediction.confirmedTick() + ENOUGH_TICKS_PER_POLL;
        for (int i = 0; i < MAX_BLOCKS_PER_POLL && !atSnapshot && prediction.confirmedTick() < enough; i++) {
            BitReader block = seat.connection.streamIn.next();
            if (block == null) {
                return;
            }
            atSnapshot = !block.flag();
            if (following && !atSnapshot) {
                readTicks(block);
            }
        }
    }

    private void readTicks(BitReader block) {
        int ticks = 0;
        do {
            BitReader.within(++ticks, 1, SealingHost.MAX_BLOCK_TICKS, "a block's ticks");
            prediction.confirm(block);
            if (ChecksumLog.due(prediction.confirmedTick())) {
                hostChecksums[prediction.confirmedTick() % hostChecksums.length] = block.bits(32);
            }
        } while (block.flag());
        block.end();
    }

    /** Makes the world right up to the newest sealed tick, and checks it against the host's. */
    private void catchUp() {
        prediction.correct();
        prediction.runTo(prediction.confirmedTick());
        while (checkedTick < prediction.confirmedTick()) {
            int tick = ++checkedTick;
            if (ChecksumLog.due(tick)) {
                seat.tally.checksums.add(tick, prediction.checksum(tick));
                if (prediction.checksum(tick) != hostChecksums[tick % hostChecksums.length]) {
                    desynced(tick);
                }
            }
        }
    }

    private void load(BitReader snapshot) {
        prediction.load(snapshot);
        checkedTick = prediction.confirmedTick();
        seat.tally.resyncs += everLoaded ? 1 : 0;
        everLoaded = true;
        following = true;
        atSnapshot = false;
        awaitingRepair = false;
        if (hidden) {
            stopFollowing();
        }
    }

    private void stopFollowing() {
        following = false;
        seat.events.abandon();
    }

    private boolean predict(double nowMs, double stepMs) {
        int confirmed = prediction.confirmedTick();
        seat.clock.hostReached(confirmed, nowMs);
        position = seat.pacer.advance(
                nowMs, stepMs, confirmed, confirmed + seat.settings.get(Setting.PREDICTION_CAP_TICKS));
        int tick = (int) position;
        boolean sampled = seat.outbox.sample(confirmed + 1, tick + seat.settings.get(Setting.INPUT_DELAY_TICKS));
        prediction.runTo(tick);
        return sampled;
    }

    /** It plays on with its wrong world until the repair comes, which is better than a freeze. */
    private void desynced(int tick) {
        if (!awaitingRepair) {
            awaitingRepair = true;
            seat.tally.desyncs++;
            seat.connection.messages.send(Control.DESYNC.begin().count(tick).toBytes());
        }
    }
}
