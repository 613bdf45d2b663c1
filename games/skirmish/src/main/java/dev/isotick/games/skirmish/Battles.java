package dev.isotick.games.skirmish;

import dev.isotick.world.World;

/** A battle, then the results, then another. */
final class Battles {
    private final Skirmish game;
    private final Leaders leaders;

    Battles(Skirmish game, Leaders leaders) {
        this.game = game;
        this.leaders = leaders;
    }

    void begin(World world) {
        game.battle.add(world, 1);
        leaders.deal(world);
    }

    /** A battle ends at the winning score, when one army is left, or when time is up. The best score left wins. */
    void advance(World world) {
        boolean timeIsUp = world.tick() >= game.phaseEnds.get(world);
        if (game.phase.get(world) == Skirmish.Phase.RESULTS) {
            if (timeIsUp) {
                begin(world);
            }
            return;
        }
        int standing = 0;
        int best = -1;
        int winner = Skirmish.NOBODY;
        for (int army = game.army.first(world); army != World.NONE; army = game.army.next(world, army)) {
            if (!game.isRouted(world, army)) {
                standing++;
                int score = game.score.get(world, army);
                winner = score > best ? game.side.get(world, army) : score == best ? Skirmish.NOBODY : winner;
                best = Math.max(best, score);
            }
        }
        if (timeIsUp || standing <= 1 || best == Skirmish.WINNING_SCORE) {
            game.winner.set(world, winner);
            game.phase.set(world, Skirmish.Phase.RESULTS);
            game.phaseEnds.set(world, world.tick() + Skirmish.RESULTS_TICKS);
            game.ended.emit(world, World.GLOBAL).set(game.side, winner);
        }
    }
}
