package dev.isotick.games.frontier;

import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Hits;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** What there is to gather: glowcaps, which grow back, and the embers that the fallen leave. */
final class Forage {
    private static final int REACH = Fix.ratio(13, 10);
    private static final int REGROW_TICKS = 30 * 60;
    private static final int EMBER_TICKS = 90 * 60;
    private static final int PATCH = 3;

    private final Frontier game;

    Forage(Frontier game) {
        this.game = game;
    }

    /** Scatters the glowcaps in small patches. The dice are secret, or a client could work out what the fog hides. */
    void sow(World world) {
        Dice dice = world.secret();
        Vec2 patch = Vec2.ZERO;
        for (int i = 0; i < Frontier.GLOWCAPS; i++) {
            if (i % PATCH == 0) {
                patch = Land.anywhere(dice, Land.CAMP_RADIUS + 2);
            }
            Vec2 place = patch.plus(Vec2.polar(dice.angle(), dice.between(Fix.HALF, Fix.of(2))));
            game.pos.set(world, game.glowcap.spawn(world), Land.footing(place));
        }
    }

    void gather(World world, int ranger) {
        try (Hits hits = game.ground.circle(world, game.pos.x(world, ranger), game.pos.y(world, ranger), REACH)) {
            for (int i = 0; i < hits.size(); i++) {
                int find = hits.get(i);
                if (game.ember.contains(world, find)) {
                    take(world, ranger, find, game.worth.get(world, find));
                    world.despawn(find);
                } else if (game.glowcap.contains(world, find) && world.tick() >= game.readyAt.get(world, find)) {
                    take(world, ranger, find, 1 + Land.zone(game.pos.get(world, find)));
                    game.readyAt.set(world, find, world.tick() + REGROW_TICKS);
                }
            }
        }
    }

    /** Shares some glow among a ring of embers. */
    void drop(World world, Vec2 place, int glow, int embers) {
        for (int i = 0; i < embers && game.ember.count(world) < Frontier.MAX_EMBERS; i++) {
            int share = (glow + i) / embers;
            if (share > 0) {
                int ember = game.ember.spawn(world);
                Vec2 offset = Vec2.polar(i * Angle.TURN / embers, (embers - 1) * Fix.ONE / 4);
                game.pos.set(world, ember, Land.footing(place.plus(offset)));
                game.worth.set(world, ember, share);
            }
        }
    }

    void fade(World world, int ember) {
        if (world.age(ember) > EMBER_TICKS) {
            world.despawn(ember);
        }
    }

    private void take(World world, int ranger, int find, int worth) {
        Player player = world.owner(ranger);
        int level = game.level(player);
        game.glow.add(world, game.ownSatchel.get(player), worth);
        game.gathered
                .emit(world, ranger)
                .set(game.pos, game.pos.get(world, find))
                .set(game.seat, player.seat())
                .set(game.worth, worth);
        if (game.level(player) > level) {
            game.brightened
                    .emit(world, ranger)
                    .set(game.pos, game.pos.get(world, ranger))
                    .set(game.seat, player.seat());
        }
    }
}
