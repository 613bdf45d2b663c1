package dev.isotick.games.arena;

import dev.isotick.world.Player;
import dev.isotick.world.World;

/** A timed fight, then the results, then another. */
final class Rounds {
    private final Arena arena;
    private final Flight flight;
    private final Physics physics;

    Rounds(Arena arena, Flight flight, Physics physics) {
        this.arena = arena;
        this.flight = flight;
        this.physics = physics;
    }

    void begin(World world) {
        arena.round.add(world, 1);
        arena.phase.set(world, Arena.Phase.FIGHT);
        arena.phaseEnds.set(world, world.tick() + Arena.ROUND_TICKS);
        arena.ship.forEach(world, World::despawn);
        arena.bolt.forEach(world, World::despawn);
        arena.pickup.forEach(world, World::despawn);
        physics.scatter(world);
        for (Player player : world.players()) {
            arena.score.set(player, 0);
            flight.launch(world, player);
        }
    }

    void advance(World world) {
        if (world.tick() < arena.phaseEnds.get(world)) {
            return;
        }
        if (arena.phase.get(world) == Arena.Phase.RESULTS) {
            begin(world);
            return;
        }
        Player winner = arena.leader(world);
        arena.wins.add(winner, 1);
        arena.phase.set(world, Arena.Phase.RESULTS);
        arena.phaseEnds.set(world, world.tick() + Arena.RESULTS_TICKS);
        arena.roundEnded.emit(world, World.GLOBAL).set(arena.seat, winner.seat());
    }
}
