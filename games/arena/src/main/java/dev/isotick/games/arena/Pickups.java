package dev.isotick.games.arena;

import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;

/** Boosts that appear near the middle, to draw the ships together. */
final class Pickups {
    private static final int EVERY_TICKS = 5 * 60;
    private static final int SPREAD_TICKS = 8 * 60;
    private static final int REPAIR = 4;
    private static final int REACH = Fix.ratio(3, 2);

    private final Arena arena;

    Pickups(Arena arena) {
        this.arena = arena;
    }

    void drop(World world) {
        if (world.tick() % EVERY_TICKS == 0 && arena.pickup.hasRoom(world)) {
            Dice dice = world.random();
            int pickup = arena.pickup.spawn(world);
            arena.pos.set(world, pickup, Vec2.polar(dice.angle(), dice.between(Fix.of(2), Fix.of(18))));
            arena.boost.set(world, pickup, dice.chance(1, 2) ? Arena.Boost.REPAIR : Arena.Boost.SPREAD);
        }
    }

    void collect(World world, int pickup) {
        Vec2 place = arena.pos.get(world, pickup);
        for (int ship = arena.ship.first(world); ship != World.NONE; ship = arena.ship.next(world, ship)) {
            if (place.distance(arena.pos.get(world, ship)) < REACH) {
                Arena.Boost boost = arena.boost.get(world, pickup);
                if (boost == Arena.Boost.REPAIR) {
                    arena.hull.add(world, ship, REPAIR);
                } else {
                    arena.spreadEnds.set(world, ship, world.tick() + SPREAD_TICKS);
                }
                arena.collected
                        .emit(world, pickup)
                        .set(arena.pos, place)
                        .set(arena.seat, world.owner(ship).seat())
                        .set(arena.boost, boost);
                world.despawn(pickup);
                return;
            }
        }
    }
}
