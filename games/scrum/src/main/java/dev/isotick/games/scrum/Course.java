package dev.isotick.games.scrum;

import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.physics.Body;
import dev.isotick.physics.Collision;
import dev.isotick.physics.Shape;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.List;

/** The quay and all that is on it. Its right half mirrors its left. */
public final class Course {
    public static final float WIDTH = 32;
    public static final float MIDDLE = WIDTH / 2;
    public static final float FLOOR = 15;
    public static final float GOAL_DEPTH = 2.4f;
    public static final float CROSSBAR = 9.6f;
    /** Where the sloping roof of a goal meets the wall. */
    public static final float ROOF = 7.2f;

    public static final float BALL_RADIUS = 0.7f;
    public static final float CRATE_SIZE = 1.1f;
    public static final float LINK_LENGTH = 0.6f;
    public static final float BUOY_RADIUS = 0.65f;
    public static final float LIFT_WIDTH = 3;
    public static final float SEESAW_LENGTH = 7;
    public static final float SEESAW_Y = 11.6f;

    /** The tag of the sensor that a ball touches once all of it is in a goal. */
    static final int NET = 1;

    private static final int CHAINS = 1;
    private static final int LIFT_TICKS = 7 * 60;

    private final Scrum game;

    Course(Scrum game) {
        this.game = game;
        float bar = CROSSBAR - 0.4f;
        float far = WIDTH - GOAL_DEPTH;
        Shape net = Shape.box(GOAL_DEPTH - 2 * BALL_RADIUS, FLOOR - CROSSBAR)
                .at(GOAL_DEPTH / 2 - BALL_RADIUS, (FLOOR + CROSSBAR) / 2)
                .sensor()
                .tag(NET);
        Shape outline = Shape.loop(
                0,
                FLOOR,
                WIDTH,
                FLOOR,
                WIDTH,
                CROSSBAR,
                far,
                CROSSBAR,
                far,
                bar,
                WIDTH,
                ROOF,
                WIDTH,
                0,
                0,
                0,
                0,
                ROOF,
                GOAL_DEPTH,
                bar,
                GOAL_DEPTH,
                CROSSBAR,
                0,
                CROSSBAR);
        Shape ball = Shape.circle(BALL_RADIUS).density(0.3f).bounce(0.72f);
        game.physics
                .walls(outline, net, net.at(far + 2 * BALL_RADIUS, 0))
                .body(
                        game.ball,
                        Body.dynamic(ball)
                                .gravityScale(0.7f)
                                .damping(0.3f, 0.6f)
                                .fast())
                .body(game.crate, Shape.box(CRATE_SIZE, CRATE_SIZE).density(0.6f))
                .body(game.seesaw, Shape.capsule(SEESAW_LENGTH, 0.36f).density(1.2f))
                .body(
                        game.link,
                        Body.dynamic(Shape.capsule(0.24f, LINK_LENGTH + 0.2f)
                                        .density(1.2f)
                                        .layer(CHAINS)
                                        .ignoring(CHAINS))
                                .damping(0.5f, 1))
                .body(
                        game.buoy,
                        Body.dynamic(Shape.circle(BUOY_RADIUS).density(0.8f).bounce(0.5f))
                                .damping(0.2f, 1))
                .body(
                        game.lift,
                        Body.kinematic(Shape.chain(-LIFT_WIDTH / 2, 0, LIFT_WIDTH / 2, 0)
                                .oneWay()));
    }

    /** Returns the x that is so far out from a team's own end. */
    public static float fromEnd(Team team, float distance) {
        return team == Team.CORAL ? distance : WIDTH - distance;
    }

    void build(World world) {
        game.pivot.join(world, World.GLOBAL, spawn(world, game.seesaw, MIDDLE, SEESAW_Y), new Float2(MIDDLE, SEESAW_Y));
        for (Team side : List.of(Team.CORAL, Team.TEAL)) {
            spawn(world, game.lift, fromEnd(side, 8.5f), liftY(0));
            hangChain(world, fromEnd(side, GOAL_DEPTH - 0.15f), CROSSBAR + 0.15f, 4);
            Float2 end = new Float2(fromEnd(side, 12.2f), 0.15f + 7 * LINK_LENGTH);
            int last = hangChain(world, end.x(), 0.15f, 7);
            game.pin.join(world, last, spawn(world, game.buoy, end.x(), end.y() + BUOY_RADIUS), end);
        }
        reset(world);
    }

    /** Stacks the crates again, and holds the ball over the seesaw. */
    void reset(World world) {
        game.crate.forEach(world, World::despawn);
        for (Team side : List.of(Team.CORAL, Team.TEAL)) {
            spawn(world, game.crate, fromEnd(side, 4.4f), FLOOR - CRATE_SIZE / 2);
            spawn(world, game.crate, fromEnd(side, 5.6f), FLOOR - CRATE_SIZE / 2);
            spawn(world, game.crate, fromEnd(side, 5), FLOOR - 1.5f * CRATE_SIZE);
        }
        dropBall(world);
    }

    void dropBall(World world) {
        world.despawn(game.ball.first(world));
        spawn(world, game.ball, MIDDLE + world.random().between(-0.3f, 0.3f), 4);
        game.lastTouch.set(world, -1);
        game.stillTicks.set(world, 0);
    }
    /** Crates would wall up a goal, so one that is shoved into it falls from the gantry again. */
    void returnCrate(World world, Collision touch) {
        if (touch.otherTag() == NET) {
            world.despawn(touch.entity());
            spawn(
                    world,
                    game.crate,
                    fromEnd(
                            touch.point().x() < MIDDLE ? Team.CORAL : Team.TEAL,
                            world.random().between(6f, 11f)),
                    1);
        }
    }

    void raise(World world, int lift) {
        game.physics.moveTo(world, lift, game.pos.x(world, lift), liftY(world.tick()));
    }

    private static float liftY(int tick) {
        return 9.6f + 3 * Maths.cos(tick % LIFT_TICKS * Maths.TAU / LIFT_TICKS);
    }

    /** Returns its lowest link. */
    private int hangChain(World world, float x, float top, int links) {
        int above = World.GLOBAL;
        for (int i = 0; i < links; i++) {
            int next = spawn(world, game.link, x, top + (i + 0.5f) * LINK_LENGTH);
            game.pin.join(world, above, next, new Float2(x, top + i * LINK_LENGTH));
            above = next;
        }
        return above;
    }

    private int spawn(World world, Prefab prefab, float x, float y) {
        int entity = prefab.spawn(world);
        game.pos.set(world, entity, x, y);
        return entity;
    }
}
