package dev.isotick.games.arena;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Hits;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Firing bolts, and what they hit. */
final class Guns {
    static final int BOLT_SPEED = Fix.ratio(62, 100);

    private static final int BOLT_SIZE = Fix.ratio(1, 4);
    private static final int BOLT_TICKS = 34;
    private static final int RELOAD_TICKS = 11;
    private static final int PUNCH = Fix.ratio(22, 100);
    private static final int LEAST_MASS = Fix.ratio(6, 10);
    private static final int SPREAD = Angle.degrees(11);
    private static final int ASSIST_ARC = Angle.degrees(24);
    private static final int ASSIST_RANGE = Fix.of(15);

    private final Arena arena;
    private final Damage damage;

    Guns(Arena arena, Damage damage) {
        this.arena = arena;
        this.damage = damage;
    }

    void fire(World world, int ship) {
        Player pilot = world.owner(ship);
        if (!arena.fire.held(pilot) || world.tick() < arena.reloadedAt.get(world, ship)) {
            return;
        }
        arena.reloadedAt.set(world, ship, world.tick() + RELOAD_TICKS);
        int angle = arena.aim.held(pilot) ? arena.facing.get(world, ship) : assisted(world, ship);
        Vec2 muzzle = arena.pos.get(world, ship).plus(Vec2.polar(angle, Fix.HALF));
        int extra = world.tick() < arena.spreadEnds.get(world, ship) ? 1 : 0;
        for (int i = -extra; i <= extra; i++) {
            int bolt = arena.bolt.spawn(world, pilot);
            arena.pos.set(world, bolt, muzzle);
            arena.vel.set(world, bolt, Vec2.polar(angle + i * SPREAD, BOLT_SPEED));
        }
        arena.fired.emit(world, ship).set(arena.pos, muzzle).set(arena.seat, pilot.seat());
    }

    void fly(World world, int bolt) {
        arena.pos.add(world, bolt, arena.vel.x(world, bolt), arena.vel.y(world, bolt));
        int x = arena.pos.x(world, bolt);
        int y = arena.pos.y(world, bolt);
        if (world.age(bolt) > BOLT_TICKS || Vec2.length(x, y) > Fix.of(Arena.RADIUS)) {
            world.despawn(bolt);
            return;
        }
        try (Hits hits = arena.solids.circle(world, x, y, BOLT_SIZE)) {
            for (int i = 0; i < hits.size(); i++) {
                if (world.owner(hits.get(i)) != world.owner(bolt) || arena.rock.contains(world, hits.get(i))) {
                    strike(world, bolt, hits.get(i));
                    return;
                }
            }
        }
    }

    private void strike(World world, int bolt, int target) {
        Player shooter = world.owner(bolt);
        int push = Fix.div(PUNCH, Math.max(LEAST_MASS, arena.mass.get(world, target)));
        arena.vel.add(world, target, arena.vel.get(world, bolt).normalised().times(push));
        if (arena.rock.contains(world, target)) {
            damage.heat(world, target, shooter, world.tick() + Arena.HOT_TICKS);
        } else {
            damage.hurt(world, target, 1, shooter);
        }
        arena.struck
                .emit(world, bolt)
                .set(arena.pos, arena.pos.get(world, bolt))
                .set(arena.seat, shooter.seat());
        world.despawn(bolt);
    }

    /** Keys and a single thumb cannot aim finely, so their shots bend toward a rival that is nearly in line. */
    private int assisted(World world, int ship) {
        int facing = arena.facing.get(world, ship);
        int bend = ASSIST_ARC;
        for (int other = arena.ship.first(world); other != World.NONE; other = arena.ship.next(world, other)) {
            Vec2 offset = arena.pos.get(world, other).minus(arena.pos.get(world, ship));
            int turn = Angle.between(facing, offset.angle());
            if (other != ship && offset.length() < ASSIST_RANGE && Math.abs(turn) < Math.abs(bend)) {
                bend = turn;
            }
        }
        return bend == ASSIST_ARC ? facing : facing + bend;
    }
}
