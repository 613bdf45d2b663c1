package dev.isotick.internal.sync.state;

import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.Surroundings;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.ByteLedger;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.World;
import java.util.function.IntConsumer;

/** What all of a room's clients share when a send is prepared: which rows changed, and where everything is. */
final class Survey {
    final Rulebook rules;
    final Store store;
    final World world;
    final RowPlans plans;
final SharedRows rows;
    final ByteLedger ledger;
    final Surroundings surroundings;
    final int sendsPerSecond;

    /** Counts sends. */
    int send;

    private final Changes changes;
    private final int[] changedSend;
    private final IntConsumer noteChange = this::noteChange;

    Survey(Simulation simulation, int sendsPerSecond) {
        this.sendsPerSecond = sendsPerSecond;
        rules = simulation.rules;
        store = simulation.store;
        world = simulation.world;
        plans = new RowPlans(rules);
rows = new SharedRows(store);
        ledger = ByteLedger.of(store);
        changes = new Changes(store);
        changedSend = new int[rules.layout.slots];
        surroundings = new Surroundings(store, rules.scope);
    }

    void beginSend() {
        send++;
rows.beginSend();
        changes.drain(noteChange);
        surroundings.refresh();
    }

    boolean changedSince(int slot, int earlierSend) {
        return changedSend[slot] > earlierSend;
    }

    private void noteChange(int slot) {
        changedSend[slot] = send;
    }
}
