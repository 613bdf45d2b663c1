package dev.isotick.world;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Pointer;
import dev.isotick.game.Stick;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.space.Bodies;
import dev.isotick.space.Space;
import dev.isotick.space.Space3;

/** A game with one of each float field, and a world of it that is stepped by hand. */
public final class FloatBench extends Game {
    public final Stick move = stick("move");
    public final Pointer aim = pointer("aim");

    public final Float2Field pos = float2("pos");
    public final Float2Field vel = float2("vel");
    public final FloatField radius = number("radius").initially(2);
    public final FloatField mass = number("mass");
    public final FloatField heat = number("heat").range(0, 1).initially(0.25f);
    public final RadiansField facing = radians("facing");
    public final Float3Field place = float3("place");
    public final RotationField turn = rotation("turn");

    public final Prefab ball = prefab("ball", pos, vel, radius, mass).limit(300);
    public final Prefab crate = prefab("crate", pos, radius, heat, facing, place, turn)
            .initially(e -> e.set(radius, 0.5f).set(pos, 3, -4));

    public final Space space = new Space(ball, pos, radius);
    public final Space3 volume = new Space3(crate, place, radius);
    public final Bodies bodies = new Bodies(space, vel, mass);
    public final Action order = action("order", pos, heat, facing, place, turn);

    public final Simulation simulation;
    public final World world;
    public final Frame frame;

    private WorldRule script = same -> {};

    public FloatBench() {
        super("floats");
        onAction(order, (same, sender, data) -> {});
        system("script", same -> script.run(same));
        simulation = new Simulation(rulebook(), 16);
        simulation.start(Dice.seeded(1)::bits);
        world = simulation.world;
        frame = new Frame(rulebook());
    }

    /** Runs a tick in which a rule may write. */
    public void tick(WorldRule rule) {
        script = rule;
        simulation.step(frame);
    }

    public int spawn(Prefab prefab, EntityRule setUp) {
        int[] spawned = new int[1];
        tick(same -> {
            spawned[0] = prefab.spawn(same);
            setUp.run(same, spawned[0]);
        });
        return spawned[0];
    }
}
