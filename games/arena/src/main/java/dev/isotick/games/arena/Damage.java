package dev.isotick.games.arena;

import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Who hurt whom, and who gets the points. */
final class Damage {
    private static final int BRUISE_TICKS = 36;
    private static final int CREDIT_TICKS = 5 * 60;
    private static final int RESPAWN_TICKS = 150;

    private final Arena arena;

    Damage(Arena arena) {
        this.arena = arena;
    }

    void heat(World world, int rock, Player striker, int untilTick) {
        if (untilTick > arena.hotUntil.get(world, rock)) {
            arena.hotUntil.set(world, rock, untilTick);
            world.setOwner(rock, striker);
        }
    }

    /** Hurts by a collision. One that lasts several ticks counts once. */
    void bruise(World world, int ship, int amount, Player by) {
        if (world.tick() >= arena.bruisedUntil.get(world, ship)) {
            arena.bruisedUntil.set(world, ship, world.tick() + BRUISE_TICKS);
            hurt(world, ship, amount, by);
        }
    }

    void hurt(World world, int ship, int amount, Player by) {
        if (world.tick() < arena.shieldEnds.get(world, ship) || arena.phase.get(world) != Arena.Phase.FIGHT) {
            return;
        }
        arena.hull.add(world, ship, -amount);
        if (by.present()) {
            arena.attacker.set(world, ship, by.seat());
            arena.attackedAt.set(world, ship, world.tick());
        }
        arena.hurt
                .emit(world, ship)
                .set(arena.pos, arena.pos.get(world, ship))
                .set(arena.seat, world.owner(ship).seat());
    }

    /** The last recent attacker scores, even if the rim finished the job. The leader is worth double. */
    void wreck(World world, int ship) {
        if (arena.hull.get(world, ship) > 0) {
            return;
        }
        Player victim = world.owner(ship);
        boolean recent = world.tick() - arena.attackedAt.get(world, ship) < CREDIT_TICKS;
        Player by = recent ? world.player(arena.attacker.get(world, ship)) : world.nobody();
        int points = !by.present() ? 0 : victim == arena.leader(world) ? 2 : 1;
        arena.score.add(by, points);
        arena.respawnAt.set(victim, world.tick() + RESPAWN_TICKS);
        arena.wrecked
                .emit(world, ship)
                .set(arena.pos, arena.pos.get(world, ship))
                .set(arena.seat, victim.seat())
                .set(arena.bySeat, by.present() ? by.seat() : -1)
                .set(arena.points, points);
        world.despawn(ship);
    }
}
