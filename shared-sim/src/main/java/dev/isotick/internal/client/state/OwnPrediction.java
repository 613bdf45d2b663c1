package dev.isotick.internal.client.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;

/**
 * A client's own rows, run ahead of the host. What they were on each recent tick is kept, to check against the host's
 * word, and they are replayed only when that differs by more than a field's tolerance.
 */
final class OwnPrediction {
    private static final int RING_TICKS = 256;

    final Simulation simulation;

    private final ClientContext seat;
    private final Store store;
    private final Layout layout;
    private final Frame frame;

    /** For each tick, a run of slot, then row. */
    private final IntList[] rows = new IntList[RING_TICKS];

    private int knownTick = -1;

    /** A predicted tick threw, and there is no point in trying it again until more is known. */
    private boolean stuck;

    OwnPrediction(ClientContext seat) {
        this.seat = seat;
        simulation = new Simulation(seat.rules, 0);
        store = simulation.store;
        layout = store.layout;
        store.authority.limitTo(seat.party);
        frame = new Frame(seat.rules);
        for (int i = 0; i < rows.length; i++) {
            rows[i] = new IntList();
        }
    }

    /** Returns the newest tick at which the host's word was taken, or -1. */
    int knownTick() {
        return knownTick;
    }

    /** Returns the rows as they were a tick before the newest, or none. */
    IntList previous() {
        return rowsAt(simulation.tick() - 1);
    }

    /** Takes the host's word for a tick. */
    void reconcile(int tick, IntList truth) {
        if (seat.isSpectator()) {
            knownTick = tick;
            store.setTick(tick);
            return;
        }
        // The players' own rows come first, since their slots are below any entity's.
        for (int player = 0; player < seat.party.size(); player++) {
            int at = player * (1 + layout.player.width);
            if (at >= truth.size() || truth.get(at) != Layout.slot(Layout.playerId(seat.party.seat(player)))) {
                throw new Malformed("an update lacks the player's own row");
            }
            seat.outboxes.of(player).applied(truth.get(at + 1 + layout.actions.offsetIn(layout.player)));
        }
        int ahead = simulation.tick();
        boolean predicted = knownTick >= 0 && tick <= ahead;
        knownTick = tick;
        store.authority.knownTick = tick;
        stuck = false;
        if (predicted && agrees(rowsAt(tick), truth)) {
            return;
        }
        if (predicted) {
            seat.stats.rollbacks++;
            seat.stats.replayedTicks += ahead - tick;
        } else {
            rowsAt(tick - 1).clear();
        }
        seat.stage.beforeCorrection(store);
        restore(tick, truth);
        capture();
        seat.events.rewound(tick);
        runTo(ahead);
        if (simulation.tick() == ahead) {
            seat.stage.afterCorrection(store);
        }
    }

    void runTo(int target) {
        for (int tick = simulation.tick() + 1; tick <= target && !stuck; tick++) {
            frame.commands.clear();
            seat.outboxes.predict(frame, tick, knownTick + 1);
            try {
                simulation.step(frame);
            } catch (RuleFailure e) {
                restore(tick - 1, rowsAt(tick - 1));
                seat.stats.failedPredictions++;
                stuck = true;
                return;
            }
            for (int player = 0; player < seat.party.size(); player++) {
                seat.rules.inputs.release(
                        frame.inputs, seat.party.seat(player) * seat.rules.inputs.count(), InputLanes.Fill.PRESS);
            }
            capture();
            EventLog events = simulation.events;
            for (int i = 0; i < events.size(); i++) {
                // What happens to others is for the host to say.
                if (Authority.isAbout(store, events.subject(i), seat.party)) {
                    seat.events.record(tick, events.data(i), events.subject(i));
                }
            }
        }
    }

    private void capture() {
        IntList list = rowsAt(simulation.tick());
        list.clear();
        for (int slot = nextOwn(0); slot < layout.slots; slot = nextOwn(slot + 1)) {
            list.add(slot);
            list.add(store.cells, layout.row(slot), store.rowWidth(slot));
        }
    }

    private void restore(int tick, IntList list) {
        for (int slot = nextOwn(layout.player.endSlot); slot < layout.slots; slot = nextOwn(slot + 1)) {
            // One that was spawned since leaves its slot as rested as it found it.
            store.clearRow(slot, store.header(slot, RowShape.STAMP) > tick + 1 ? 0 : tick + 1);
        }
        for (int at = 0; at < list.size(); at += 1 + store.rowWidth(list.get(at))) {
            store.putRow(list.get(at), list.buffer(), at + 1);
        }
        store.setTick(tick);
    }

    private boolean agrees(IntList guess, IntList truth) {
        if (guess.size() != truth.size()) {
            return false;
        }
        for (int at = 0; at < truth.size(); at += 1 + store.rowWidth(truth.get(at))) {
            for (int cell = at; cell <= at + RowShape.HEADER; cell++) {
                if (guess.get(cell) != truth.get(cell)) {
                    return false;
                }
            }
            RowShape shape = layout.shapeOf(truth.get(at));
            for (FieldInfo field : shape.fields) {
                int first = at + 1 + field.offsetIn(shape);
                for (int cell = first; field.isShown(true) && cell < first + field.lanes; cell++) {
                    if (field.distance(guess.get(cell), truth.get(cell)) > field.tolerance) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private int nextOwn(int from) {
        for (RowShape shape : layout.shapes) {
            int end =
                    shape.role == RowShape.Role.PLAYER || shape.role == RowShape.Role.PLAYER_PREFAB ? shape.endSlot : 0;
            for (int slot = store.nextLive(Math.max(from, shape.firstSlot), end);
                    slot < end;
                    slot = store.nextLive(slot + 1, end)) {
                if (store.authority.predicts(slot)) {
                    return slot;
                }
            }
        }
        return layout.slots;
    }

    private IntList rowsAt(int tick) {
        return rows[tick & (RING_TICKS - 1)];
    }
}
