package dev.isotick.games.arena;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Launching ships, and flying them. */
final class Flight {
    private static final int SIZE = Fix.ratio(3, 4);
    private static final int MASS = Fix.of(2);
    private static final int DASH_MASS = Fix.of(7);
    private static final int THRUST = Fix.ratio(95, 10_000);
    private static final int GLIDE = Fix.ratio(955, 1000);
    private static final int DASH_SPEED = Fix.ratio(58, 100);
    private static final int TURN = Angle.degrees(14);
    private static final int SHIELD_TICKS = 150;

    private final Arena arena;

    Flight(Arena arena) {
        this.arena = arena;
    }

    /** Puts a new ship on the pad that is furthest from any other. */
    void launch(World world, Player player) {
        Vec2 best = Vec2.ZERO;
        int bestRoom = -1;
        for (int i = 0; i < Arena.PADS; i++) {
            Vec2 pad = Arena.pad(player.seat() + i);
            int room = Fix.of(Arena.RADIUS);
            for (int other = arena.ship.first(world); other != World.NONE; other = arena.ship.next(world, other)) {
                room = Math.min(room, pad.distance(arena.pos.get(world, other)));
            }
            if (room > bestRoom) {
                best = pad;
                bestRoom = room;
            }
        }
        int ship = arena.ship.spawn(world, player);
        arena.pos.set(world, ship, best);
        arena.radius.set(world, ship, SIZE);
        arena.mass.set(world, ship, MASS);
        arena.facing.set(world, ship, best.angle() + Angle.HALF);
        arena.shieldEnds.set(world, ship, world.tick() + SHIELD_TICKS);
        arena.respawnAt.set(player, 0);
        arena.launched.emit(world, player.id()).set(arena.pos, best).set(arena.seat, player.seat());
    }

    void respawn(World world, Player player) {
        if (arena.respawnAt.get(player) != 0 && world.tick() >= arena.respawnAt.get(player)) {
            launch(world, player);
        }
    }

    void steer(World world, int ship) {
        Player pilot = world.owner(ship);
        boolean moving = arena.move.held(pilot);
        if (moving || arena.aim.held(pilot)) {
            int wanted = arena.aim.held(pilot) ? arena.aim.angle(pilot) : arena.move.angle(pilot);
            arena.facing.set(world, ship, Angle.toward(arena.facing.get(world, ship), wanted, TURN));
        }
        arena.thrusting.set(world, ship, moving);
        arena.vel.set(
                world,
                ship,
                Physics.slowed(arena.vel.x(world, ship), GLIDE) + Fix.mul(arena.move.x(pilot), THRUST),
                Physics.slowed(arena.vel.y(world, ship), GLIDE) + Fix.mul(arena.move.y(pilot), THRUST));

        if (arena.dash.held(pilot) && world.tick() >= arena.dashReadyAt.get(world, ship)) {
            arena.vel.set(
                    world,
                    ship,
                    Vec2.polar(moving ? arena.move.angle(pilot) : arena.facing.get(world, ship), DASH_SPEED));
            arena.dashReadyAt.set(world, ship, world.tick() + Arena.DASH_COOLDOWN_TICKS);
            arena.dashed
                    .emit(world, ship)
                    .set(arena.pos, arena.pos.get(world, ship))
                    .set(arena.seat, pilot.seat());
        }
        arena.mass.set(world, ship, arena.isDashing(world, ship) ? DASH_MASS : MASS);
    }
}
