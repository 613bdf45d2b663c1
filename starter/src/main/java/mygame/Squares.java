package mygame;

import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Fix;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;

/** The rules. They run on the server and in every tab. */
public final class Squares extends Game {
    private static final int SPEED = Fix.ratio(8, 60); // units per tick

    final Stick move = stick("move");
    final Vec2Field pos = vec2("pos");
    final Prefab square = playerPrefab("square", pos);

    public Squares() {
        super("squares");
        onJoin((world, player) -> {
            int e = square.spawn(world, player);
            pos.set(world, e, Fix.of(5 + 3 * player.seat()), Fix.of(9));
        });
        system("walk", square, (world, e) -> {
            Player player = world.owner(e);
            pos.add(world, e, Fix.mul(move.x(player), SPEED), Fix.mul(move.y(player), SPEED));
        });
    }
}
