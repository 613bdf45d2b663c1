package dev.isotick.benchmarks;

import dev.isotick.math.Angle;
import dev.isotick.world.World;

/** Where a body is, in steps of the precision at which it is sent. */
record Pose(String room, int entity, int x, int y, int heading) {
    static Pose of(Drift game, String room, World world, int body) {
        return new Pose(
                room,
                body,
                steps(game.pos.x(world, body), Drift.POSITION_STEP),
                steps(game.pos.y(world, body), Drift.POSITION_STEP),
                steps(game.heading.get(world, body), Drift.ANGLE_STEP) % (Angle.TURN / Drift.ANGLE_STEP));
    }

    private static int steps(int value, int step) {
        return (value + step / 2) / step;
    }
}
