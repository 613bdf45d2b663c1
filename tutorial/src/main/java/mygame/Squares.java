package mygame;

import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Float2;
import dev.isotick.space.Space;
import dev.isotick.world.Float2Field;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.RadiansField;
import dev.isotick.world.World;

/** The rules. They run on the server and in every tab. */
public final class Squares extends Game {
    private static final float SPEED = 8f / 60; // units per tick
    private static final float SHOT_SPEED = 24f / 60;

    final Stick move = stick("move");
    final Button fire = button("fire");
    final Float2Field pos = float2("pos");
    final RadiansField facing = radians("facing");
    final Prefab square = playerPrefab("square", pos, facing);
    final Prefab shot = playerPrefab("shot", pos, facing);
    final IntField score = perPlayer(integer("score"));
    final Space squares = new Space(square, pos);
    final Event fired = event("fired");
    final Event struck = event("struck");

    public Squares() {
        super("squares");
        onJoin((world, player) -> pos.set(world, square.spawn(world, player), 5 + 3 * player.seat(), 9));
        system("walk", square, (world, e) -> {
            Player player = world.owner(e);
            pos.add(world, e, move.direction(player).times(SPEED));
        });
        system("shoot", square, this::shoot);
        system("fly", shot, this::fly);
        system("strike", shot, this::strike);
    }

    private void shoot(World world, int e) {
        Player player = world.owner(e);
        if (move.held(player)) {
            facing.set(world, e, move.radians(player));
        }
        if (fire.pressed(player)) {
            int s = shot.spawn(world, player);
            pos.set(world, s, pos.get(world, e));
            facing.set(world, s, facing.get(world, e));
            fired.emit(world, e);
        }
    }

    private void fly(World world, int s) {
        pos.add(world, s, Float2.polar(facing.get(world, s), SHOT_SPEED));
        if (world.age(s) > 60) {
            world.despawn(s);
        }
    }

    private void strike(World world, int s) {
        Player shooter = world.owner(s);
        int victim = squares.nearest(world, pos.get(world, s), 0.7f, e -> world.owner(e) != shooter);
        if (victim != World.NONE) {
            score.add(shooter, 1);
            struck.emit(world, victim);
            world.despawn(s);
            pos.set(world, victim, world.random().below(32), world.random().below(18));
            world.teleport(victim);
        }
    }
}
