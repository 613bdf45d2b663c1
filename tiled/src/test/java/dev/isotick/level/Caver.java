package dev.isotick.level;

import dev.isotick.game.Asset;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Fix;
import dev.isotick.space.TileBody;
import dev.isotick.space.TileGrid;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** A platformer of boxes on tiles. */
final class Caver extends Game {
    private static final int RUN = Fix.ratio(8, 60);
    private static final int JUMP = Fix.ratio(20, 60);
    private static final int GRAVITY = Fix.ratio(1, 60);

    final Asset<TileMap> cave = textAsset("cave.tmj", TileMap::parse);
    final Asset<TileGrid> ground = cave.derive(map -> map.layer("ground")
            .grid(tile -> tile.type().equals("ledge") ? TileGrid.Cell.ONE_WAY : TileGrid.Cell.SOLID)
            .openAbove());

    final Stick move = stick("move");
    final Button jump = button("jump");
    final Vec2Field pos = vec2("pos");
    final Vec2Field vel = vec2("vel");
    final Prefab runner = playerPrefab("runner", pos, vel);
    final TileBody body = new TileBody(pos, vel, Fix.ratio(3, 4), Fix.ONE);

    Caver() {
        super("caver");
        onJoin((world, player) -> pos.set(
                world, runner.spawn(world, player), cave.get().object("start").center()));
        system("run", runner, (world, e) -> {
            Player player = world.owner(e);
            boolean jumps = jump.pressed(player)
                    && body.touching(world, e, ground.get()).floor();
            vel.set(world, e, Fix.mul(move.x(player), RUN), jumps ? -JUMP : vel.y(world, e) + GRAVITY);
            body.move(world, e, ground.get());
        });
    }

    static byte[] file(String name) throws IOException {
        try (InputStream in = Caver.class.getResourceAsStream("/maps/" + name)) {
            return Objects.requireNonNull(in, name).readAllBytes();
        }
    }
}
