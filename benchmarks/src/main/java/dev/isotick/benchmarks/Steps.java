package dev.isotick.benchmarks;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.math.Vec2;
import dev.isotick.space.Bodies;
import dev.isotick.space.Space;
import dev.isotick.world.AngleField;
import dev.isotick.world.FixField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.Vec2Field;
import org.teavm.jso.JSExport;

/**
 * The {@code numbers} workload: 1,000 balls that turn, thrust, slow down, move, and bounce off walls and one another.
 * It is written twice, in floats and in fixed point, as an author would write each.
 */
public final class Steps {
    static final int BALLS = 1000;

    private static final int COLUMNS = 40;
    private static final int SIDE = 80;

    private static final class InFloats extends Game {
        final Float2Field pos = float2("pos");
        final Float2Field vel = float2("vel");
        final RadiansField facing = radians("facing");
        final FloatField radius = number("radius").initially(0.5f);
        final FloatField mass = number("mass").initially(1);
        final Prefab ball = prefab("ball", pos, vel, facing, radius, mass).limit(BALLS);
        final Bodies bodies = new Bodies(new Space(ball, pos, radius), vel, mass);

        InFloats() {
            super("floats");
            onStart(world -> {
                for (int i = 0; i < BALLS; i++) {
                    int e = ball.spawn(world);
                    int row = i / COLUMNS;
                    pos.set(world, e, 2 * (i % COLUMNS), 3 * row);
                    facing.set(world, e, i * 7 % 360 * (Maths.TAU / 360));
                }
            });
            system("move", ball, (world, e) -> {
                facing.add(world, e, Maths.TAU / 360);
                Float2 at = pos.get(world, e);
                Float2 v = vel.get(world, e)
                        .times(0.98f)
                        .plus(Float2.polar(facing.get(world, e), 0.004f))
                        .capped(0.15f);
                v = new Float2(inward(at.x(), v.x()), inward(at.y(), v.y()));
                vel.set(world, e, v);
                pos.add(world, e, v);
            });
            system("collide", world -> bodies.bounce(world, 0.5f));
        }

        private static float inward(float place, float speed) {
            return place < 0 ? Math.abs(speed) : place > SIDE ? -Math.abs(speed) : speed;
        }
    }

    private static final class InFixedPoint extends Game {
        private static final int DRAG = Fix.ratio(98, 100);
        private static final int THRUST = Fix.ratio(4, 1000);
        private static final int TOP_SPEED = Fix.ratio(15, 100);

        final Vec2Field pos = vec2("pos");
        final Vec2Field vel = vec2("vel");
        final AngleField facing = angle("facing");
        final FixField radius = fixed("radius").initially(Fix.HALF);
        final FixField mass = fixed("mass").initially(Fix.ONE);
        final Prefab ball = prefab("ball", pos, vel, facing, radius, mass).limit(BALLS);
        final Bodies bodies = new Bodies(new Space(ball, pos, radius), vel, mass);

        InFixedPoint() {
            super("fixed");
            onStart(world -> {
                for (int i = 0; i < BALLS; i++) {
                    int e = ball.spawn(world);
                    pos.set(world, e, Fix.of(2 * (i % COLUMNS)), Fix.of(3 * (i / COLUMNS)));
                    facing.set(world, e, Angle.degrees(i * 7));
                }
            });
            system("move", ball, (world, e) -> {
                facing.add(world, e, Angle.TURN / 360);
                Vec2 at = pos.get(world, e);
                Vec2 v = vel.get(world, e)
                        .times(DRAG)
                        .plus(Vec2.polar(facing.get(world, e), THRUST))
                        .capped(TOP_SPEED);
                v = new Vec2(inward(at.x(), v.x()), inward(at.y(), v.y()));
                vel.set(world, e, v);
                pos.add(world, e, v);
            });
            system("collide", world -> bodies.collide(world, Fix.HALF));
        }

        private static int inward(int place, int speed) {
            return place < 0 ? Math.abs(speed) : place > SIDE * Fix.ONE ? -Math.abs(speed) : speed;
        }
    }

    private final Simulation simulation;
    private final Frame frame;

    /** Sets one of the two up, with the history that a client in {@code rollback} keeps. */
    @JSExport
    public static Steps start(boolean floats) {
        return new Steps(floats ? new InFloats() : new InFixedPoint());
    }

    private Steps(Game game) {
        simulation = new Simulation(game.rulebook(), game.settings().get(Setting.HISTORY_TICKS));
        simulation.start(Dice.seeded(1)::bits);
        frame = new Frame(game.rulebook());
    }

    @JSExport
    public void step() {
        simulation.step(frame);
    }

    @JSExport
    public int checksum() {
        return simulation.store.checksum();
    }
}
