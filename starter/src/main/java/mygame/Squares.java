package mygame;

import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;

/** The rules. They run on the server and in every tab. */
public final class Squares extends Game {
    private static final float SPEED = 8f / 60; // units per tick

    final Stick move = stick("move");
    final Float2Field pos = float2("pos");
    final Prefab square = playerPrefab("square", pos);

    public Squares() {
        super("squares");
        onJoin((world, player) -> pos.set(world, square.spawn(world, player), 5 + 3 * player.seat(), 9));
        system("walk", square, (world, e) -> {
            Player player = world.owner(e);
            pos.add(world, e, move.direction(player).times(SPEED));
        });
    }
}
