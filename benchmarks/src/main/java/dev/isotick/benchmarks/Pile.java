package dev.isotick.benchmarks;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.physics.Body;
import dev.isotick.physics.Shape;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import org.teavm.jso.JSExport;

/** The {@code pile} workload, which runs as it is on the JVM and in a browser: a pyramid of unit boxes that never sleeps. */
public final class Pile {
    static final int REWIND_TICKS = 8;

    private static final class Pyramid extends Game {
        final Float2Field pos = float2("pos");
        final Prefab box = prefab("box");

        Pyramid(int rows) {
            super("pile");
            box.limit(rows * (rows + 1) / 2);
            physics(pos, radians("heading"))
                    .gravity(0, -10)
                    .walls(Shape.box(120, 2).friction(0.5f))
                    .body(box, Body.dynamic(Shape.box(1, 1).friction(0.5f)).neverSleeps());
            onStart(world -> {
                for (int row = 0; row < rows; row++) {
                    for (int i = 0; i < rows - row; i++) {
                        pos.set(world, box.spawn(world), i * 1.05f + row * 0.525f - 10, 1.5f + row);
                    }
                }
            });
        }
    }

    private final Pyramid game;
    private final Simulation simulation;
    private final Frame frame;

    /** Sets one up, with the history that a client in {@code rollback} keeps. */
    @JSExport
    public static Pile start(int rows) {
        return new Pile(rows);
    }

    private Pile(int rows) {
        game = new Pyramid(rows);
        simulation = new Simulation(game.rulebook(), game.settings().get(Setting.HISTORY_TICKS));
        simulation.start(Dice.seeded(1)::bits);
        frame = new Frame(game.rulebook());
    }

    /** Plays a whole tick, which saves what it changes. */
    @JSExport
    public void step() {
        simulation.step(frame);
    }

    /** Restores the world of eight ticks ago, and plays those again. */
    @JSExport
    public void rewind() {
        simulation.history().rewind(simulation.tick() - REWIND_TICKS);
        for (int i = 0; i < REWIND_TICKS; i++) {
            step();
        }
    }

    @JSExport
    public int checksum() {
        return simulation.store.checksum();
    }

    int bodies() {
        return game.box.count(simulation.world);
    }

    double top() {
        double top = 0;
        for (int e = game.box.first(simulation.world); e != World.NONE; e = game.box.next(simulation.world, e)) {
            top = Math.max(top, game.pos.y(simulation.world, e));
        }
        return top;
    }

    int snapshotBytes() {
        BitWriter out = new BitWriter();
        Snapshot.write(out, simulation.store);
        return out.toBytes().length;
    }

    int rowBytes() {
        return Integer.BYTES * WorldAccess.shape(game.box).width;
    }
}
