package dev.isotick.e2e;

import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.math.Fix;
import dev.isotick.page.Controls;
import dev.isotick.page.Page;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;

/** A game that breaks the rule against {@code float}, which TeaVM computes as {@code double}. */
public final class Drift extends Game {
    /** The first whole number that a float cannot hold. */
    static final int TOO_FINE = (1 << 24) + 1;

    final Button push = button("push");
    final Vec2Field pos = vec2("pos");
    final IntField charge = integer("charge");
    final IntField pushedAt = global(integer("pushedAt"));
    final Prefab dot = playerPrefab("dot", pos);
    final Prefab cell = prefab("cell", charge);

    Drift() {
        super("drift");
        onStart(world -> charge.set(world, cell.spawn(world), TOO_FINE - 1));
        onJoin((world, player) -> pos.set(world, dot.spawn(world, player), Fix.of(2 + player.seat()), Fix.of(2)));
        playerSystem("charge", (world, player) -> {
            if (push.pressed(player) && pushedAt.get(world) == 0) {
                float level = (float) charge.get(world, cell.first(world));
                charge.set(world, cell.first(world), (int) (level + 1f));
                pushedAt.set(world, world.tick());
            }
        });
    }

    public static void main(String[] args) {
        Drift game = new Drift();
        Page.of(game, 8, 4)
                .bind(game.push, Controls.key("Space"))
                .draw(game.dot, (g, dot) -> g.fillCircle(dot.x(game.pos), dot.y(game.pos), 0.4, dot.ownerColor()))
                .start();
    }
}
