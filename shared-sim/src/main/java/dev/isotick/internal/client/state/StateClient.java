package dev.isotick.internal.client.state;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.client.ClientSync;
import dev.isotick.internal.client.time.RenderClock;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.state.EventFeed;
import dev.isotick.internal.timeline.Simulation;
import java.util.List;

/** Predicts the player's own rows, and shows everything else from the updates, a little in the past. */
public final class StateClient implements ClientSync, UpdateReader.Listener {
    private static final int MAX_WAITING_EVENTS = 4096;
    private static final int MAX_BLOCKS_PER_POLL = 256;

    private final ClientContext seat;
    private final OwnPrediction prediction;
    private final Store store;
    private final Replica replica;
    private final RenderClock renderClock;
    private final EventFeed events = new EventFeed();
    private final IntList ownRows = new IntList();
    private final double[] bandTicks;
    private int ownRowsTick = -1;
    private int newestTick;

    /** Events from before the world last skipped to the present are old news. */
    private int skippedToTick;

    private double position;
    private boolean hidden;

    /** Whether the tab has been hidden or long lost since the last update, so that the world is old. */
    private boolean stale;

    public StateClient(ClientContext seat) {
        this.seat = seat;
        prediction = new OwnPrediction(seat);
        store = prediction.simulation.store;
        replica = new Replica(store);
        renderClock = new RenderClock(seat.clock, seat.settings, seat.rules.tickMs());
        List<ScopeRule.Band> bands = seat.rules.scope.bands();
        bandTicks = new double[1 + bands.size()];
        for (int band = 1; band < bandTicks.length; band++) {
            bandTicks[band] = renderClock.intervalTicks()
                    * bands.get(band - 1).everySends(seat.settings.get(Setting.SENDS_PER_SECOND));
        }
        seat.connection.stateIn = new UpdateReader(seat.rules, seat.party, replica, this);
    }

    @Override
    public Simulation simulation() {
        return prediction.simulation;
    }

    @Override
    public boolean playing() {
        return prediction.knownTick() >= 0 && seat.clock.ready();
    }

    @Override
    public int confirmedTick() {
        return Math.max(0, newestTick - seat.settings.get(Setting.LATE_WINDOW_TICKS));
    }

    @Override
    public void message(Control kind, BitReader in) {
        throw kind.unexpected();
    }

    @Override
    public void arrived(int tick, double nowMs) {
        newestTick = tick;
        if (!hidden) {
            renderClock.arrived(tick, nowMs);
        }
    }

    @Override
    public void ownRowsComplete(int tick, boolean settled) {
        // An unsettled update ran without some of this client's input, and the host is about to go back for it.
        if (settled || prediction.knownTick() < 0) {
            ownRowsTick = tick;
            replica.copyOwn(ownRows);
        }
    }

    @Override
    public boolean advance(double nowMs, double stepMs) {
        readEvents();
        if (hidden) {
            events.entries.clear();
            return false;
        }
        if (ownRowsTick > prediction.knownTick()) {
            prediction.simulation.followScene();
            prediction.reconcile(ownRowsTick, ownRows);
            seat.stats.resyncs += stale ? 1 : 0;
            skippedToTick = stale ? ownRowsTick : skippedToTick;
            stale = false;
        }
        if (!playing() || stale) {
            return false;
        }
        seat.clock.hostReached(newestTick, nowMs);
        boolean sampled = !seat.isSpectator() && predict(nowMs, stepMs);

        renderClock.advance(nowMs, stepMs);
        seat.stats.renderDelayMs = renderClock.delayTicks() * seat.rules.tickMs();
        replica.forget(renderClock.tick());
        announceEvents();
        return sampled;
    }

    @Override
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
        if (hidden) {
            stale = playing();
            renderClock.pause();
            seat.events.abandon();
        }
    }

    @Override
    public void resumed(boolean expectSnapshot) {
        renderClock.pause();
        if (expectSnapshot) {
            stale = playing();
            seat.events.abandon();
        }
    }

    @Override
    public void show(double nowMs) {
        if (!playing()) {
            return;
        }
        Stage stage = seat.stage;
        double t = Math.max(0, Math.min(1, position - store.tick()));
        stage.begin(seat.isSpectator() ? Math.max(0, renderClock.tick()) : store.tick() - 1 + t, nowMs);
        IntList previous = prediction.previous();
        int at = 0;
        int end = store.layout.slots;
        for (int slot = 0; slot < end; slot = Math.min(store.nextLive(slot + 1, end), replica.nextTracked(slot + 1))) {
            while (at < previous.size() && previous.get(at) < slot) {
                at += 1 + store.rowWidth(previous.get(at));
            }
            int row = store.layout.row(slot);
            RowShape shape = store.layout.shapeOf(slot);
            if (store.authority.predicts(slot) && at < previous.size() && previous.get(at) == slot) {
                stage.show(slot, previous.buffer(), at + 1, store.cells, row, t);
            } else if (store.authority.predicts(slot)
                    || !shape.isPrefab()
                    || shape.role == RowShape.Role.SCENE_PREFAB) {
                stage.show(slot, store.cells, row, store.cells, row, 1);
            } else {
                Track track = replica.watched(slot, renderClock.tick());
                if (track != null) {
                    track.show(stage, slot, renderClock, bandTicks[track.newest().band]);
                }
            }
        }
        stage.end();
    }

    private boolean predict(double nowMs, double stepMs) {
        int known = prediction.knownTick();
        position = seat.pacer.advance(nowMs, stepMs, known, known + seat.settings.get(Setting.PREDICTION_CAP_TICKS));
        // The player was looking at the frame before this one.
        seat.outboxes.setViewedTick(Math.max(0, renderClock.tick()));
        boolean sampled =
                seat.outboxes.sample(known + 1, (int) position + seat.settings.get(Setting.INPUT_DELAY_TICKS));
        prediction.runTo((int) position);
        return sampled;
    }

    private void readEvents() {
        for (int i = 0; i < MAX_BLOCKS_PER_POLL && events.entries.size() < MAX_WAITING_EVENTS; i++) {
            BitReader block = seat.connection.streamIn.next();
            if (block == null) {
                return;
            }
            events.read(block, seat.rules);
        }
    }

    /** An event is heard when the view reaches its tick, so that it goes with what is drawn. */
    private void announceEvents() {
        while (!events.entries.isEmpty() && events.entries.element().tick() <= renderClock.tick()) {
            EventFeed.Entry entry = events.entries.remove();
            if (entry.tick() > skippedToTick) {
                seat.events.certify(entry.tick(), entry.data(), entry.subject());
            }
        }
        seat.events.announceCertain(
                events.entries.isEmpty()
                        ? events.finalTick
                        : events.entries.element().tick() - 1);
    }
}
