package dev.isotick.games.ledges;

import dev.isotick.level.MapObject;
import dev.isotick.math.Fix;
import dev.isotick.space.TileBody;
import dev.isotick.space.Touch;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** How a runner moves. Speeds are in tiles per tick. */
final class Running {
    static final int GRACE_TICKS = 6;
    static final int JUMP = Fix.ratio(32, 100);
    static final int HEIGHT = Fix.ratio(7, 8);

    private static final int SPEED = Fix.ratio(14, 100);
    private static final int GRIP = Fix.ratio(2, 100);
    private static final int GRAVITY = Fix.ratio(14, 1000);
    private static final int MAX_FALL = Fix.ratio(35, 100);
    private static final int FELLED_TICKS = 90;

    private final Ledges game;
    private final TileBody body;

    Running(Ledges game) {
        this.game = game;
        body = new TileBody(game.pos, game.vel, Fix.ratio(5, 8), HEIGHT);
    }

    void run(World world, int e) {
        if (isFrozen(world, e)) {
            return;
        }
        Player player = world.owner(e);
        int push = Fix.clamp(game.move.x(player) * 3 / 2, -Fix.ONE, Fix.ONE);
        int vx = game.vel.x(world, e);
        int vy = game.vel.y(world, e);
        vx += Fix.clamp(Fix.mul(push, SPEED) - vx, -GRIP, GRIP);
        // Letting go of the button cuts a jump short.
        vy = Math.min(MAX_FALL, vy + (vy < 0 && !game.jump.held(player) ? 2 * GRAVITY : GRAVITY));
        if (push != 0) {
            game.facesLeft.set(world, e, push < 0);
        }

        game.urgeTicks.add(world, e, game.jump.pressed(player) ? GRACE_TICKS : -1);
        if (game.urgeTicks.get(world, e) > 0 && game.footingTicks.get(world, e) > 0) {
            vy = -JUMP;
            game.urgeTicks.set(world, e, 0);
            game.footingTicks.set(world, e, 0);
            game.jumped.emit(world, e);
        }

        Level level = game.level.get();
        game.vel.set(world, e, vx, vy);
        Touch touch = game.move.y(player) > Fix.ratio(2, 3)
                ? body.drop(world, e, level.ground())
                : body.move(world, e, level.ground());
        game.footingTicks.add(world, e, touch.floor() ? GRACE_TICKS : -1);
        if (body.overlaps(world, e, level.spikes())) {
            fell(world, e);
        }
    }

    boolean isFrozen(World world, int e) {
        return world.tick() < game.frozenUntil.get(world, e);
    }

    void fell(World world, int e) {
        game.felled.emit(world, e).set(game.pos, game.pos.get(world, e));
        sendToCamp(world, e, FELLED_TICKS);
    }

    void sendToCamp(World world, int e, int frozenTicks) {
        Player player = world.owner(e);
        MapObject camp = game.level.get().camp(game.team.get(player));
        int x = camp.left() + camp.width() * (2 * player.seat() + 1) / (2 * world.seats());
        game.pos.set(world, e, x, camp.top() + camp.height() - HEIGHT / 2);
        game.vel.set(world, e, 0, 0);
        game.facesLeft.set(world, e, game.team.get(player) == Ledges.Team.TIDE);
        game.frozenUntil.set(world, e, world.tick() + frozenTicks);
        world.teleport(e);
    }
}
