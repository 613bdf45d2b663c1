package dev.isotick.benchmarks;

import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** For JMH: one tick of the crowd's 1,000 props. Saving is part of a tick, so each of these adds to the one before. */
@State(Scope.Thread)
public class Ticking {
    private final Simulation forgetful = crowd(0);
    private final Simulation saving = crowd(128);
    private final Frame frame = new Frame(saving.rules);

    /** Returns the crowd's world at its start. */
    public static Simulation crowd(int historyTicks) {
        Simulation simulation = new Simulation(new Drift(Workload.CROWD).rulebook(), historyTicks);
        simulation.start(Dice.seeded(1)::bits);
        return simulation;
    }

    @Benchmark
    public void tick() {
        forgetful.step(frame);
    }

    @Benchmark
    public void tickAndSave() {
        saving.step(frame);
    }

    @Benchmark
    public void tickSaveAndRestore() {
        saving.step(frame);
        saving.history().rewind(saving.tick() - 1);
    }
}
