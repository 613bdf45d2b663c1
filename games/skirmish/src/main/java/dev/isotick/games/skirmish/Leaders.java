package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/**
 * Who leads which army. Each person after the first takes the place of a computer, which then stands by to lead the
 * army of anyone who leaves. An army with no leader holds its ground.
 */
final class Leaders {
    /** So early in a battle, one more army is worth starting again for. */
    static final int OPENING_TICKS = 10 * Skirmish.TICKS_PER_SECOND;

    private final Skirmish game;
    private final Muster muster;

    Leaders(Skirmish game, Muster muster) {
        this.game = game;
        this.muster = muster;
    }

    /** Sets up a battle for those who are here. */
    void deal(World world) {
        muster.deal(world, armiesWanted(world));
        fillVacancies(world, false, world.nobody());
        fillVacancies(world, true, world.nobody());
    }

    void join(World world, Player player) {
        boolean fighting = game.phase.get(world) == Skirmish.Phase.FIGHT;
        if (fighting
                && world.tick() - game.began.get(world) < OPENING_TICKS
                && armiesWanted(world) > game.army.count(world)) {
            deal(world);
        } else if (player.computer()) {
            fillVacancies(world, true, world.nobody());
        } else {
            int army = strongestWithoutAPerson(world);
            army = army == World.NONE ? muster.newArmy(world) : army;
            game.leader.set(world, army, player.seat());
            if (fighting && game.isRouted(world, army)) {
                muster.land(world, army);
            }
            fillVacancies(world, true, world.nobody());
        }
    }

    void leave(World world, Player player) {
        int army = game.armyOf(world, game.sideOf(player));
        if (army != World.NONE) {
            game.leader.set(world, army, Skirmish.NOBODY);
            fillVacancies(world, true, player);
        }
    }

    private static int armiesWanted(World world) {
        int people = 0;
        int computers = 0;
        for (Player player : world.players()) {
            people += player.computer() ? 0 : 1;
            computers += player.computer() ? 1 : 0;
        }
        return Fix.clamp(Math.max(people, computers + 1), 2, Skirmish.SIDES);
    }

    /** Gives each army with no leader to one of the computers, or one of the people, who have none. */
    private void fillVacancies(World world, boolean computers, Player leaving) {
        for (Player player : world.players()) {
            for (int side = 0; side < game.army.count(world); side++) {
                int army = game.armyOf(world, side);
                if (player != leaving
                        && player.computer() == computers
                        && game.leader.get(world, army) == Skirmish.NOBODY
                        && game.sideOf(player) == Skirmish.NOBODY) {
                    game.leader.set(world, army, player.seat());
                }
            }
        }
    }

    private int strongestWithoutAPerson(World world) {
        int strongest = World.NONE;
        int best = -1;
        for (int side = 0; side < game.army.count(world); side++) {
            int army = game.armyOf(world, side);
            Player leader = world.player(game.leader.get(world, army));
            if ((!leader.present() || leader.computer()) && game.strength.get(world, army) > best) {
                strongest = army;
                best = game.strength.get(world, army);
            }
        }
        return strongest;
    }
}
