package mygame;

import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Float2;
import dev.isotick.physics.Body;
import dev.isotick.physics.Physics;
import dev.isotick.physics.Shape;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;

/** The rules. They run on the server and in every tab. */
public final class Cars extends Game {
    private static final float THRUST = 60;
    private static final float TORQUE = 20;

    final Stick move = stick("move");
    final Float2Field pos = float2("pos");
    final RadiansField heading = radians("heading");
    final Prefab ball = prefab("ball");
    final Prefab car = playerPrefab("car");
    final Physics physics = physics(pos, heading)
            .walls(Shape.loop(1, 1, 31, 1, 31, 17, 1, 17))
            .body(
                    ball,
                    Body.dynamic(Shape.circle(0.8f).density(0.2f).bounce(0.8f)).damping(0.4f, 0.4f))
            .body(car, Body.dynamic(Shape.box(2, 1)).damping(2, 6));

    public Cars() {
        super("cars");
        onStart(world -> pos.set(world, ball.spawn(world), 16, 3));
        onJoin((world, player) -> pos.set(world, car.spawn(world, player), 5, 3 + 1.7f * player.seat()));
        system("drive", car, this::drive);
    }

    /** Up drives, and left and right steer. */
    private void drive(World world, int e) {
        Float2 stick = move.direction(world.owner(e));
        Float2 thrust = Float2.polar(heading.get(world, e), -THRUST * stick.y());
        physics.applyForce(world, e, thrust.x(), thrust.y());
        physics.applyTorque(world, e, TORQUE * stick.x());
    }
}
