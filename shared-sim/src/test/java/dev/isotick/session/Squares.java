package dev.isotick.session;

import dev.isotick.game.Action;
import dev.isotick.game.Brain;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Message;
import dev.isotick.game.Stick;
import dev.isotick.math.Fix;
import dev.isotick.testing.Fidget;
import dev.isotick.world.BoolField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import dev.isotick.world.WorldRule;

/** A small game with one of everything, in which each input and action leaves a mark that a test can count. */
final class Squares extends Game {
    static final int SPEED = Fix.ratio(8, 60);
    static final int SHOT_TICKS = 40;

    final Stick move = stick("move");
    final Button fire = button("fire");
    final Button jump = button("jump");
    final Button respawn = button("respawn");

    final Vec2Field pos = vec2("pos");
    final IntField number = integer("number");
    final IntField presses = perPlayer(integer("presses"));
    final IntField counted = perPlayer(integer("counted"));
    final IntField miscounted = perPlayer(integer("miscounted"));
    final BoolField truce = global(bool("truce"));
    final BoolField doomed = global(bool("doomed"));

    final IntField joins = global(integer("joins"));
    final IntField leaves = global(integer("leaves"));
    final IntField lastLeave = global(integer("lastLeave"));
    final IntField ticksRun = global(integer("ticksRun")).hostOnly();

    final Prefab square = playerPrefab("square", pos).limit(1);
    final Prefab shot = playerPrefab("shot", pos).limit(256);
    final Prefab stone = prefab("stone", pos, number).limit(4);

    /** Takes the next number in a sender's own sequence. */
    final Action count = action("count", number);

    final Action declareTruce = action("truce");
    final Action nudgeStone = action("nudge").hostOnly();
    final Action shove = action("shove").hostOnly();
    final Action doom = action("doom").hostOnly();
    final Event fired = event("fired", pos);
    final Message note = message("note", number);
    final Message ping = message("ping", number).unreliable();

    /** Runs on every tick, for a test to misbehave in. */
    WorldRule extra = world -> {};

    Squares() {
        super("squares");
        setPlayersPerConnection(3);
        onStart(world -> pos.set(world, stone.spawn(world), Fix.of(5), Fix.of(5)));
        onJoin((world, player) -> pos.set(world, square.spawn(world, player), Fix.of(2 * player.seat()), 0));
        onAction(
                count,
                (world, sender, data) -> data.get(number) < 0 ? "no negative numbers" : null,
                (world, sender, data) -> {
                    miscounted.add(sender, data.get(number) == counted.get(sender) ? 0 : 1);
                    counted.add(sender, 1);
                });
        onAction(declareTruce, (world, sender, data) -> truce.set(world, true));
        onAction(nudgeStone, (world, sender, data) -> number.add(world, stone.first(world), 1));
        onAction(shove, (world, sender, data) -> square.forEach(world, (w, e) -> pos.add(w, e, 0, Fix.ONE)));
        onAction(doom, (world, sender, data) -> doomed.set(world, true));
        enableChat();
        onJoin((world, player) -> joins.add(world, 1));
        onLeave((world, player) -> {
            leaves.add(world, 1);
            lastLeave.set(world, world.tick());
        });
        system("count", world -> ticksRun.add(world, 1)).hostOnly();
        system("walk", square, this::walk);
        system("fly", shot, (world, e) -> {
            pos.add(world, e, 0, SPEED);
            if (world.age(e) >= SHOT_TICKS) {
                world.despawn(e);
            }
        });
        system("extra", world -> {
            if (doomed.get(world)) {
                throw new IllegalStateException("doomed");
            }
            extra.run(world);
        });
        computer(dice -> {
            Brain fidget = new Fidget(this, dice.bits());
            return (world, me, pad) -> {
                if (truce.get(world)) {
                    pad.release();
                } else {
                    fidget.play(world, me, pad);
                }
            };
        });
    }

    private void walk(World world, int e) {
        Player player = world.owner(e);
        pos.add(world, e, Fix.mul(move.x(player), SPEED), Fix.mul(move.y(player), SPEED));
        if (fire.pressed(player)) {
            presses.add(player, 1);
            if (!truce.get(world)) {
                pos.set(world, shot.spawn(world, player), pos.get(world, e));
                fired.emit(world, e).set(pos, pos.get(world, e));
            }
        }
        if (jump.pressed(player)) {
            pos.add(world, e, pos.x(world, e) > Fix.of(50) ? Fix.of(-100) : Fix.of(100), 0);
            world.teleport(e);
        }
        if (respawn.pressed(player)) {
            world.despawn(e);
            square.spawn(world, player);
        }
    }
}
