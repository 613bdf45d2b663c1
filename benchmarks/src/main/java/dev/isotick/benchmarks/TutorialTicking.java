package dev.isotick.benchmarks;

import dev.isotick.game.Game;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** For JMH: a tick of 1,000 entities whose rules are written as the tutorial writes them, with vectors as values. */
@State(Scope.Thread)
public class TutorialTicking {
    private final Simulation simulation = new Simulation(new Sparks().rulebook(), 128);
    private final Frame frame = new Frame(simulation.rules);

    private static final class Sparks extends Game {
        private static final int COUNT = 1000;

        final Float2Field pos = float2("pos");
        final Float2Field velocity = float2("velocity");
        final Prefab spark = prefab("spark", pos, velocity).limit(COUNT);

        Sparks() {
            super("sparks");
            onStart(world -> {
                for (int i = 0; i < COUNT; i++) {
                    velocity.set(world, spark.spawn(world), new Float2(i % 7 + 1, i % 5 + 1));
                }
            });
            system("fly", spark, (world, e) -> {
                pos.add(world, e, velocity.get(world, e).times(1f / 60));
                if (pos.get(world, e).length() > 20) {
                    pos.set(world, e, pos.get(world, e).times(-0.5f));
                }
            });
        }
    }

    public TutorialTicking() {
        simulation.start(Dice.seeded(1)::bits);
    }

    @Benchmark
    public void tutorialTickSaveAndRestore() {
        simulation.step(frame);
        simulation.step(frame);
        simulation.history().rewind(simulation.tick() - 1);
    }
}
