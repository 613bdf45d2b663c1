package dev.isotick.internal.tiled;

import dev.isotick.game.Asset;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.level.TileMap;
import dev.isotick.physics.Mover;
import dev.isotick.physics.Physics;
import dev.isotick.physics.Shape;
import dev.isotick.space.TileGrid;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Prefab;

/** The platformer of docs/guide/levels.md. */
final class Hills extends Game {
    final Asset<TileMap> map = textAsset("hill.tmx", TileMap::parse);
    final Stick move = stick("move");
    final Button jump = button("jump");
    final Float2Field pos = float2("pos");
    final Prefab hero = playerPrefab("hero");
    final Physics physics = physics(pos, radians("heading"))
            .gravity(0, 30)
            .walls(map.derive(hill -> hill.layer("ground")
                    .shape(tile -> tile.type().equals("ledge") ? TileGrid.Cell.ONE_WAY : TileGrid.Cell.SOLID)));
    final Mover mover = physics.mover(hero, Shape.capsule(0.7f, 1));

    Hills() {
        super("hills");
        onJoin((world, player) -> pos.set(
                world,
                hero.spawn(world, player),
                map.get().object("start").center().toFloat()));
        system("run", hero, (world, e) -> {
            mover.walk(world, e, 6 * move.direction(world.owner(e)).x());
            if (jump.pressed(world.owner(e)) && mover.onGround(world, e)) {
                mover.jump(world, e, 15);
            }
        });
    }
}
