package dev.isotick.games.frontier;

import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Hits;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** Beasts leave their lairs just beyond a ranger's light, and go back when no ranger is near. So only those cost time. */
final class Wildlife {
    private static final int WAKE_EVERY_TICKS = 20;
    private static final int WAKE_MARGIN = Fog.MARGIN + 4;
    private static final int LINGER_TICKS = 2 * 60;
    private static final int THINK_EVERY_TICKS = 12;
    private static final int BITE_TICKS = 50;
    private static final int STROLL = Fix.ratio(3, 120);
    private static final int JAWS = Fix.ratio(7, 10);
    private static final int GIVES_UP = Fix.of(Frontier.RIFLE_RANGE + 2);
    private static final int TERRITORY = Fix.of(6);
    private static final int FEARS_FIRE = Fix.of(Land.CAMP_RADIUS + 1);
    private static final int NO_WOLVES = Fix.of(24);

    private final Frontier game;
    private final Harm harm;

    Wildlife(Frontier game, Harm harm) {
        this.game = game;
        this.harm = harm;
    }

    void settle(World world) {
        Dice dice = world.secret();
        for (int i = 0; i < Frontier.LAIRS; i++) {
            game.pos.set(world, game.lair.spawn(world), Land.footing(Land.anywhere(dice, Land.CAMP_RADIUS + 3)));
        }
        // The first query indexes the whole world, which is better done now than in a tick.
        wakeAround(world, Vec2.ZERO, Fix.of(Lantern.range(0) + WAKE_MARGIN));
    }

    void wake(World world, int ranger) {
        Player player = world.owner(ranger);
        if ((world.tick() + player.seat()) % WAKE_EVERY_TICKS == 0) {
            wakeAround(world, game.pos.get(world, ranger), Fix.of(Lantern.range(game.level(player)) + WAKE_MARGIN));
        }
    }

    void roam(World world, int beast) {
        if (world.tick() > game.awakeUntil.get(world, beast)) {
            game.readyAt.set(world, game.home.get(world, beast), 0);
            world.despawn(beast);
            return;
        }
        if (world.tick() < game.restsUntil.get(world, beast)) {
            return;
        }
        Species species = game.species.get(world, beast);
        if (Math.floorMod(world.tick() + beast, THINK_EVERY_TICKS) == 0) {
            think(world, beast, species);
        }
        int ranger = game.noticed.get(world, beast);
        if (!world.exists(ranger)) {
            step(world, beast, game.walking.get(world, beast) ? STROLL : 0);
            return;
        }
        Vec2 place = game.pos.get(world, ranger);
        Vec2 toRanger = place.minus(game.pos.get(world, beast));
        game.facing.set(world, beast, toRanger.angle() + (species.bite == 0 ? Angle.HALF : 0));
        boolean bites = species.bite > 0 && toRanger.length() < species.radius + JAWS && !Land.inCamp(place);
        game.walking.set(world, beast, !bites);
        if (bites) {
            harm.hurt(world, ranger, species.bite, world.nobody());
            game.restsUntil.set(world, beast, world.tick() + BITE_TICKS);
        } else {
            step(world, beast, species.runSpeed);
        }
    }

    private void wakeAround(World world, Vec2 place, int radius) {
        try (Hits hits = game.ground.circle(world, place.x(), place.y(), radius)) {
            for (int i = 0; i < hits.size() && game.beast.count(world) < Frontier.MAX_BEASTS; i++) {
                if (game.lair.contains(world, hits.get(i)) && world.tick() >= game.readyAt.get(world, hits.get(i))) {
                    emerge(world, hits.get(i));
                }
            }
        }
        try (Hits hits = game.bodies.circle(world, place.x(), place.y(), radius + TERRITORY)) {
            for (int i = 0; i < hits.size(); i++) {
                if (game.beast.contains(world, hits.get(i))) {
                    game.awakeUntil.set(world, hits.get(i), world.tick() + LINGER_TICKS);
                }
            }
        }
    }

    private void emerge(World world, int lair) {
        Vec2 place = game.pos.get(world, lair);
        int zone = Land.zone(place);
        int roll = Land.noise(place.x(), place.y(), 0) % 100;
        Species species = roll < 7 * zone
                ? Species.BEAR
                : roll < 25 + 12 * zone && place.length() > NO_WOLVES ? Species.WOLF : Species.HARE;
        int beast = game.beast.spawn(world);
        game.pos.set(world, beast, place);
        game.radius.set(world, beast, species.radius);
        game.facing.set(world, beast, world.random(beast).angle());
        game.species.set(world, beast, species);
        game.home.set(world, beast, lair);
        game.readyAt.set(world, lair, Integer.MAX_VALUE);
    }

    private void think(World world, int beast, Species species) {
        Vec2 here = game.pos.get(world, beast);
        int ranger = game.noticed.get(world, beast);
        if (!canNotice(world, ranger, here, species.bite == 0 ? species.senses : GIVES_UP)) {
            ranger = sniff(world, here, species.senses);
            game.noticed.set(world, beast, ranger);
        }
        boolean hunting = ranger != World.NONE && species.bite > 0;
        if (hunting && !game.hunting.get(world, beast)) {
            game.growled.emit(world, beast).set(game.pos, here);
        }
        game.hunting.set(world, beast, hunting);
        Dice dice = world.random(beast);
        if (ranger == World.NONE && dice.chance(1, 6)) {
            Vec2 toLair = game.pos.get(world, game.home.get(world, beast)).minus(here);
            game.facing.set(world, beast, toLair.length() > TERRITORY ? toLair.angle() : dice.angle());
            game.walking.set(world, beast, dice.chance(2, 3));
        }
    }

    private int sniff(World world, Vec2 here, int range) {
        try (Hits hits = game.bodies.circle(world, here.x(), here.y(), range)) {
            for (int i = 0; i < hits.size(); i++) {
                if (canNotice(world, hits.get(i), here, range)) {
                    return hits.get(i);
                }
            }
        }
        return World.NONE;
    }

    private boolean canNotice(World world, int ranger, Vec2 from, int range) {
        return game.ranger.contains(world, ranger)
                && game.pos.get(world, ranger).distance(from) < range
                && !Land.inCamp(game.pos.get(world, ranger))
                && !Fog.isHidden(game, world, ranger);
    }

    private void step(World world, int beast, int speed) {
        if (speed > 0) {
            Vec2 next = Land.footing(game.pos.get(world, beast).plus(Vec2.polar(game.facing.get(world, beast), speed)));
            game.pos.set(world, beast, next.length() < FEARS_FIRE ? Vec2.polar(next.angle(), FEARS_FIRE) : next);
        }
    }
}
