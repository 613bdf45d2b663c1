package dev.isotick.games.frontier;

import dev.isotick.math.Vec2;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Wounds, healing and death, for rangers and beasts. */
final class Harm {
    private static final int RESPAWN_TICKS = 4 * 60;
    private static final int LAIR_EMPTY_TICKS = 45 * 60;
    private static final int CALM_TICKS = 4 * 60;
    private static final int HEAL_TICKS = 90;
    private static final int CAMP_HEAL_TICKS = 10;

    private final Frontier game;
    private final Forage forage;

    Harm(Frontier game, Forage forage) {
        this.game = game;
        this.forage = forage;
    }

    /** Hurts a ranger. A beast's bite is by nobody. */
    void hurt(World world, int ranger, int amount, Player by) {
        int satchel = game.satchelOf(world, ranger);
        game.health.add(world, satchel, -amount);
        game.attacker.set(world, satchel, by.seat());
        game.hurtAt.set(world, satchel, world.tick());
        game.hurt
                .emit(world, ranger)
                .set(game.pos, game.pos.get(world, ranger))
                .set(game.seat, world.owner(ranger).seat());
    }

    /** Hurts a beast, which notices the shooter if it lives. */
    void wound(World world, int beast, int amount, int ranger) {
        Species species = game.species.get(world, beast);
        Vec2 place = game.pos.get(world, beast);
        int by = world.owner(ranger).seat();
        game.wounds.add(world, beast, amount);
        game.noticed.set(world, beast, ranger);
        game.struck.emit(world, beast).set(game.pos, place).set(game.bySeat, by);
        if (game.wounds.get(world, beast) >= species.health) {
            game.slain.emit(world, beast).set(game.pos, place).set(game.bySeat, by);
            game.readyAt.set(world, game.home.get(world, beast), world.tick() + LAIR_EMPTY_TICKS);
            forage.drop(world, place, species.worth, 1);
            world.despawn(beast);
        }
    }

    void fallOrHeal(World world, int ranger) {
        int satchel = game.satchelOf(world, ranger);
        if (game.health.get(world, satchel) == 0) {
            fall(world, ranger, satchel);
            return;
        }
        boolean mends = Land.inCamp(game.pos.get(world, ranger))
                ? world.tick() % CAMP_HEAL_TICKS == 0
                : world.tick() % HEAL_TICKS == 0 && world.tick() - game.hurtAt.get(world, satchel) > CALM_TICKS;
        if (mends) {
            game.health.add(world, satchel, 1);
        }
    }

    private void fall(World world, int ranger, int satchel) {
        Player victim = world.owner(ranger);
        Vec2 place = game.pos.get(world, ranger);
        int lost = game.glow.get(world, satchel) / 2;
        game.glow.add(world, satchel, -lost);
        forage.drop(world, place, lost, 6);
        game.respawnAt.set(victim, world.tick() + RESPAWN_TICKS);
        game.fell
                .emit(world, ranger)
                .set(game.pos, place)
                .set(game.seat, victim.seat())
                .set(game.bySeat, game.attacker.get(world, satchel))
                .set(game.worth, lost);
        world.despawn(ranger);
    }
}
