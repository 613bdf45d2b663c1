package mygame;

import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Space;
import dev.isotick.world.AngleField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;

/** The rules. They run on the server and in every tab. */
public final class Squares extends Game {
    private static final int SPEED = Fix.ratio(8, 60); // units per tick
    private static final int SHOT_SPEED = Fix.ratio(24, 60);

    final Stick move = stick("move");
    final Button fire = button("fire");
    final Vec2Field pos = vec2("pos");
    final AngleField facing = angle("facing");
    final Prefab square = playerPrefab("square", pos, facing);
    final Prefab shot = playerPrefab("shot", pos, facing);
    final IntField score = perPlayer(integer("score"));
    final Space squares = new Space(square, pos);
    final Event fired = event("fired");
    final Event struck = event("struck");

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
        system("shoot", square, this::shoot);
        system("fly", shot, this::fly);
        system("strike", shot, this::strike);
    }

    private void shoot(World world, int e) {
        Player player = world.owner(e);
        if (move.held(player)) {
            facing.set(world, e, move.angle(player));
        }
        if (fire.pressed(player)) {
            int s = shot.spawn(world, player);
            pos.set(world, s, pos.get(world, e));
            facing.set(world, s, facing.get(world, e));
            fired.emit(world, e);
        }
    }

    private void fly(World world, int s) {
        pos.add(world, s, Vec2.polar(facing.get(world, s), SHOT_SPEED));
        if (world.age(s) > 60) {
            world.despawn(s);
        }
    }

    private void strike(World world, int s) {
        Player shooter = world.owner(s);
        int victim = squares.nearest(world, pos.get(world, s), Fix.ratio(7, 10), e -> world.owner(e) != shooter);
        if (victim != World.NONE) {
            score.add(shooter, 1);
            struck.emit(world, victim);
            world.despawn(s);
            int x = world.random().below(Fix.of(32));
            int y = world.random().below(Fix.of(18));
            pos.set(world, victim, x, y);
            world.teleport(victim);
        }
    }
}
