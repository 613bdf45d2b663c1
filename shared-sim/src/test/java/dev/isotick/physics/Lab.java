package dev.isotick.physics;

import dev.isotick.game.Game;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** A world to experiment in. Declare its bodies, then spawn them and run it. */
final class Lab extends Game {
    static final float G = 10;
    static final Shape FLOOR = Shape.box(400, 2).at(0, 1);

    final Float2Field pos = float2("pos");
    final RadiansField heading = radians("heading");
    final IntField variety = integer("variety");
    final FloatField size = number("size").initially(1);
    final Physics physics = physics(pos, heading).gravity(0, G);

    /** Runs on every tick, before the step. */
    WorldRule always = world -> {};

    private Simulation simulation;
    private Frame frame;
    private int kinds;

    Lab() {
        this(60);
    }

    Lab(int ticksPerSecond) {
        super("lab");
        setTicksPerSecond(ticksPerSecond);
        system("script", world -> always.run(world));
    }

    Prefab kind() {
        return prefab("kind" + kinds++);
    }

    Prefab kind(Shape shape) {
        return kind(Body.dynamic(shape));
    }

    Prefab kind(Body body) {
        Prefab prefab = kind();
        physics.body(prefab, body);
        return prefab;
    }

    Prefab scenery() {
        return scenePrefab("scenery");
    }

    Simulation simulation() {
        if (simulation == null) {
            simulation = new Simulation(rulebook(), 16);
            simulation.start(Dice.seeded(1)::bits);
            frame = new Frame(rulebook());
        }
        return simulation;
    }

    World world() {
        return simulation().world;
    }

    /** Runs a rule between ticks. */
    void edit(WorldRule rule) {
        get(world -> {
            rule.run(world);
            return 0;
        });
    }

    int get(ToIntFunction<World> rule) {
        simulation().store.open = true;
        try {
            return rule.applyAsInt(world());
        } finally {
            simulation.store.open = false;
        }
    }

    int spawn(Prefab prefab, double x, double y) {
        return spawn(prefab, x, y, 0);
    }

    int spawn(Prefab prefab, double x, double y, double radians) {
        return get(world -> {
            int entity = prefab.spawn(world);
            pos.set(world, entity, (float) x, (float) y);
            heading.set(world, entity, (float) radians);
            return entity;
        });
    }

    int launch(int entity, double x, double y) {
        edit(world -> physics.velocity.set(world, entity, (float) x, (float) y));
        return entity;
    }

    int join(Joint joint, int a, int b, double x, double y) {
        return get(world -> joint.join(world, a, b, new Float2((float) x, (float) y)));
    }

    void tick() {
        simulation().step(frame);
    }

    void run(double seconds) {
        run(seconds, () -> {});
    }

    void run(double seconds, Runnable afterEachTick) {
        for (long left = Math.round(seconds * ticksPerSecond()); left > 0; left--) {
            tick();
            afterEachTick.run();
        }
    }

    double x(int entity) {
        return pos.x(world(), entity);
    }

    double y(int entity) {
        return pos.y(world(), entity);
    }

    double angle(int entity) {
        return heading.get(world(), entity);
    }

    double vx(int entity) {
        return physics.velocity.x(world(), entity);
    }

    double vy(int entity) {
        return physics.velocity.y(world(), entity);
    }

    double spin(int entity) {
        return physics.spin.get(world(), entity);
    }

    boolean asleep(int entity) {
        return physics.asleep(world(), entity);
    }

    List<Integer> pyramid(Prefab box, int rows) {
        List<Integer> boxes = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int i = 0; i < rows - row; i++) {
                boxes.add(spawn(box, i * 1.05 + row * 0.525 - 10, -0.5 - row));
            }
        }
        return boxes;
    }
}
