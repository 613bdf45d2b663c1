package dev.isotick.internal.host.state;

import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.Surroundings;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.sync.state.RowPlans;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.World;
import java.util.function.IntConsumer;

/** What all of a room's clients share when a send is prepared: which rows changed, and where everything is. */
final class SendContext {
    final Rulebook rules;
    final Store store;
    final World world;
    final RowPlans plans;
    final SharedRows rows;
    final ByteCounts byteCounts;
    final Surroundings surroundings;
    final int sendsPerSecond;

    /** Counts sends, and looks at the world. A send to a large room takes several looks. */
    int send;

    int look;

    private final Changes changes;
    private final int[] changedLook;

    /** The same for each run of 32 slots. Things that lie still tend to share a prefab, and so spare the larger table. */
    private final int[] runChangedLook;

    private final IntConsumer noteChange = this::noteChange;

    SendContext(Simulation simulation, int sendsPerSecond) {
        this.sendsPerSecond = sendsPerSecond;
        rules = simulation.rules;
        store = simulation.store;
        world = simulation.world;
        plans = new RowPlans(rules);
        rows = new SharedRows(store);
        byteCounts = ByteCounts.of(store);
        changes = new Changes(store);
        changedLook = new int[rules.layout.slots];
        runChangedLook = new int[(changedLook.length + 31) >> 5];
        surroundings = new Surroundings(store, rules.scope);
    }

    void beginSend() {
        send++;
        lookAgain();
    }

    void lookAgain() {
        look++;
        rows.forget();
        changes.drain(noteChange);
        surroundings.refresh();
    }

    boolean changedSince(int slot, int earlierLook) {
        return runChangedLook[slot >> 5] > earlierLook && changedLook[slot] > earlierLook;
    }

    private void noteChange(int slot) {
        changedLook[slot] = look;
        runChangedLook[slot >> 5] = look;
    }
}
