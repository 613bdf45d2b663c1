package dev.isotick.internal.client.sealed;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.client.ClientSync;
import dev.isotick.internal.client.DesyncEvidence;
import dev.isotick.internal.client.time.RenderClock;
import dev.isotick.internal.client.view.LastTick;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.sync.SealedTicks;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the host's sealed ticks, checks its checksums, and is repaired when one differs.
 *
 * <p>A player in {@code rollback} is shown the ticks that their input is for, which are predicted. A player in {@code
 * lockstep}, and a spectator, are shown sealed ticks only, just far enough behind that those keep coming. Input is
 * timed the same way in both modes, so the delay of lockstep is simply the gap between the two, and follows the link.
 */
public final class SealedClient implements ClientSync {
    private static final int MAX_BLOCKS_PER_POLL = 256;
    private static final int MAX_WAITING_SNAPSHOTS = 4;
    private static final int MAX_EVIDENCE = 8;

    /** A poll stops taking blocks past this many ticks, so that catching up never freezes a tab. */
    private static final int ENOUGH_TICKS_PER_POLL = 120;

    /** A device that is too slow for the rules skips to a snapshot when it is this far behind the host. */
    private static final int MAX_BEHIND_MS = 500;

    private final ClientContext seat;
    private final Prediction prediction;
    private final LastTick lastTick;

    /** Null where the ticks shown are predicted. */
    private final @Nullable RenderClock renderClock;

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

    /** Its worlds up to its last few desyncs, for the host to ask about. */
    private final ArrayDeque<DesyncEvidence> evidence = new ArrayDeque<>();

    public SealedClient(ClientContext seat) {
        this.seat = seat;
        prediction = new Prediction(seat);
        lastTick = new LastTick(prediction.simulation, ScopeRule.EVERYTHING);
        Settings noGuessing =
                seat.settings.toBuilder().set(Setting.MAX_EXTRAPOLATION_MS, 0).build();
        renderClock = !seat.isSpectator() && seat.settings.sync() == Sync.ROLLBACK
                ? null
                : new RenderClock(seat.clock, noGuessing, seat.rules.tickMs());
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
        if (kind == Control.COMPARE) {
            compare(in);
            return;
        }
        if (kind != Control.SNAPSHOT || snapshots.size() == MAX_WAITING_SNAPSHOTS) {
            throw kind.unexpected();
        }
        snapshots.add(in);
    }

    @Override
    public boolean advance(double nowMs, double stepMs) {
        boolean sampled = false;
        try {
            readStream(nowMs);
            if (following && (renderClock == null || atSnapshot)) {
                catchUp(prediction.confirmedTick());
            }
            if (atSnapshot && !snapshots.isEmpty()) {
                load(snapshots.remove());
            }
            if (following && seat.clock.ready()) {
                seat.clock.hostReached(prediction.confirmedTick(), nowMs);
                sampled = renderClock == null ? predict(nowMs, stepMs) : trail(renderClock, nowMs, stepMs);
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
    public void resumed(boolean expectSnapshot) {
        if (renderClock != null) {
            renderClock.pause();
        }
        if (expectSnapshot) {
            stopFollowing();
        }
    }

    @Override
    public void show(double nowMs) {
        if (everLoaded) {
            lastTick.show(seat.stage, seat.party, position, nowMs);
        }
    }

    /** Changes the confirmed world behind the rules' back, to see that it is noticed. */
    public void tamper(Consumer<Simulation> change) {
        prediction.replayAfter(() -> {
            prediction.simulation.history().rewind(checkedTick);
            change.accept(prediction.simulation);
        });
    }

    private void readStream(double nowMs) {
        int ticks = Math.min(ENOUGH_TICKS_PER_POLL, prediction.budget.ticksPerPoll());
        int enough = following ? checkedTick + ticks : Integer.MAX_VALUE;
        for (int i = 0; i < MAX_BLOCKS_PER_POLL && !atSnapshot && prediction.confirmedTick() < enough; i++) {
            BitReader block = seat.connection.streamIn.next();
            if (block == null) {
                return;
            }
            atSnapshot = !block.flag();
            if (following && !atSnapshot) {
                readTicks(block);
                if (renderClock != null) {
                    renderClock.arrived(prediction.confirmedTick(), nowMs);
                }
            }
        }
        if (following && !atSnapshot && prediction.budget.isOverloaded() && behindMs(nowMs) > MAX_BEHIND_MS) {
            skipAhead();
        }
    }

    /** Returns by how much the sealed ticks that have been read are older than the link makes them. */
    private double behindMs(double nowMs) {
        return (seat.clock.hostTicks(nowMs) - prediction.confirmedTick()) * seat.rules.tickMs()
                - seat.clock.rttMs() / 2;
    }

    private void skipAhead() {
        if (seat.connection.messages.send(Control.SKIP.begin().toBytes())) {
            stopFollowing();
        }
    }

    private void readTicks(BitReader block) {
        int ticks = 0;
        do {
            BitReader.within(++ticks, 1, SealedTicks.MAX_BLOCK_TICKS, "a block's ticks");
            prediction.confirm(block);
            if (ChecksumLog.due(prediction.confirmedTick())) {
                hostChecksums[prediction.confirmedTick() % hostChecksums.length] = block.bits(32);
            }
        } while (block.flag());
        block.end();
    }

    /** Makes the world right up to a sealed tick, and checks it against the host's. */
    private void catchUp(int sealedTick) {
        prediction.correct();
        prediction.runTo(sealedTick);
        while (checkedTick < sealedTick) {
            int tick = ++checkedTick;
            if (ChecksumLog.due(tick)) {
                seat.stats.checksums.add(tick, prediction.checksum(tick));
                if (prediction.checksum(tick) != hostChecksums[tick % hostChecksums.length]) {
                    desynced(tick);
                }
            }
        }
    }

    private void load(BitReader snapshot) {
        prediction.load(snapshot);
        checkedTick = prediction.confirmedTick();
        seat.stats.resyncs += everLoaded ? 1 : 0;
        everLoaded = true;
        resumed(false);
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

        double paced = seat.pacer.advance(
                nowMs, stepMs, confirmed, confirmed + seat.settings.get(Setting.PREDICTION_CAP_TICKS));
        boolean sampled =
                seat.outboxes.sample(confirmed + 1, (int) paced + seat.settings.get(Setting.INPUT_DELAY_TICKS));
        double delayed = confirmed + prediction.budget.shownTicks(paced - confirmed, stepMs);
        position = Math.min(paced, Math.max(Math.max(position, confirmed), delayed));
        prediction.runTo((int) position);
        return sampled;
    }

    private boolean trail(RenderClock clock, double nowMs, double stepMs) {
        int confirmed = prediction.confirmedTick();
        clock.advance(nowMs, stepMs);
        seat.stats.renderDelayMs = clock.delayTicks() * seat.rules.tickMs();
        position = Math.max(Math.max(position, checkedTick), Math.min(clock.tick() + 1, confirmed + 0.999));
        catchUp((int) position);
        if (seat.isSpectator()) {
            return false;
        }
        // While the room waits for another, input stops just ahead, or it would all have to be waited out afterwards.
        double ahead = seat.pacer.leadTicks()
                + seat.clock.rttMs() / 2 / seat.rules.tickMs()
                + clock.delayTicks()
                + seat.settings.get(Setting.LATE_WINDOW_TICKS);
        int cap = Math.min((int) ahead + 2, seat.settings.get(Setting.PREDICTION_CAP_TICKS));
        int inputTick = (int) seat.pacer.advance(nowMs, stepMs, confirmed + 1, confirmed + cap);
        return seat.outboxes.sample(confirmed + 1, inputTick + seat.settings.get(Setting.INPUT_DELAY_TICKS));
    }

    /** It plays on with its wrong world until the repair comes, which is better than a freeze. */
    private void desynced(int tick) {
        if (!awaitingRepair) {
            awaitingRepair = true;
            seat.stats.desyncs++;
            evidence.add(new DesyncEvidence(prediction.simulation, tick));
            seat.connection.messages.send(evidence.getLast().complaint(tick, seat.stats.platform));
            if (evidence.size() > MAX_EVIDENCE) {
                evidence.remove();
            }
        }
    }

    private void compare(BitReader in) {
        int tick = in.count();
        for (DesyncEvidence each : evidence) {
            if (each.covers(tick)) {
                seat.connection.messages.send(each.answer(tick, in));
                break;
            }
        }
        evidence.clear();
    }
}
