package dev.isotick.games.frontier;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Arriving at the camp, walking, and where each player looks from. */
final class Rangers {
    static final int SPEED = Fix.ratio(6, 60);

    private static final int SIZE = Fix.ratio(6, 10);
    private static final int FIRESIDE = Fix.of(3);

    /** The golden angle, which keeps any number of seats spread about the fire. */
    private static final int SEAT_ANGLE = Angle.TURN * 382 / 1000;

    private final Frontier game;

    Rangers(Frontier game) {
        this.game = game;
    }

    void join(World world, Player player) {
        game.ownSatchel.set(player, game.satchel.spawn(world, player));
        arrive(world, player);
    }

    void respawn(World world, Player player) {
        if (game.respawnAt.get(player) != 0 && world.tick() >= game.respawnAt.get(player)) {
            arrive(world, player);
        }
    }

    /** Reads only the ranger, its owner's input and the land, so that its owner predicts it exactly. */
    void walk(World world, int ranger) {
        Player player = world.owner(ranger);
        boolean walking = game.move.held(player);
        game.walking.set(world, ranger, walking);
        if (walking) {
            Vec2 step = new Vec2(game.move.x(player), game.move.y(player)).times(SPEED);
            game.pos.set(world, ranger, Land.footing(game.pos.get(world, ranger).plus(step)));
        }
        if (game.aim.held(player)) {
            game.facing.set(world, ranger, game.aim.angle(player));
        } else if (walking) {
            game.facing.set(world, ranger, game.move.angle(player));
        }
    }

    /** A fallen player watches where they fell, then the camp, so that it has been sent by the time they are back. */
    void look(World world, Player player) {
        int ranger = game.ownRanger.get(player);
        if (world.exists(ranger)) {
            player.lookFrom(game.pos.x(world, ranger), game.pos.y(world, ranger));
        } else if (game.respawnAt.get(player) - world.tick() > Frontier.HOMING_TICKS) {
            player.lookFrom(player.viewpoint());
        } else {
            player.lookFrom(0, 0);
        }
    }

    private void arrive(World world, Player player) {
        Vec2 place = Vec2.polar(player.seat() * SEAT_ANGLE, FIRESIDE);
        int ranger = game.ranger.spawn(world, player);
        game.pos.set(world, ranger, place);
        game.facing.set(world, ranger, place.angle());
        game.radius.set(world, ranger, SIZE);
        game.ownRanger.set(player, ranger);
        game.respawnAt.set(player, 0);
        game.health.set(world, game.ownSatchel.get(player), Frontier.MAX_HEALTH);
        game.arrived.emit(world, ranger).set(game.pos, place).set(game.seat, player.seat());
    }
}
