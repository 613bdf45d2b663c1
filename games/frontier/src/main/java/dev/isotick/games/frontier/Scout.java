package dev.isotick.games.frontier;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.space.Hits;
import dev.isotick.space.Space;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.function.IntPredicate;

/**
 * The computer player: it gathers on a round that keeps passing the camp, shoots the beasts that it meets, and goes home
 * when badly hurt. It fires on a ranger only to answer fire.
 */
final class Scout implements Brain {
    private static final int LOOKS = Fix.of(8);
    private static final int GRUDGE_TICKS = 6 * 60;
    private static final int SHAKINESS = Angle.degrees(7);
    private static final int PACE = Fix.ratio(6, 10);

    /** From this level on it only picks what is in its way, so that a person can catch up. */
    private static final int CONTENT_LEVEL = 2;

    private final Frontier game;
    private final Dice dice;
    private Vec2 goal = Vec2.ZERO;
    private int nextGoalTick;
    private int nextThoughtTick;

    Scout(Frontier game, Dice dice) {
        this.game = game;
        this.dice = dice;
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        if (world.tick() < nextThoughtTick) {
            return;
        }
        nextThoughtTick = world.tick() + dice.between(10, 20);
        int ranger = game.ownRanger.get(me);
        if (!world.exists(ranger)) {
            pad.release();
            return;
        }
        Vec2 here = game.pos.get(world, ranger);
        int satchel = game.ownSatchel.get(me);
        if (world.tick() >= nextGoalTick || here.distance(goal) < Fix.of(2)) {
            goal = Vec2.polar(dice.angle(), Fix.of(dice.between(6, 36)));
            nextGoalTick = world.tick() + 15 * 60;
        }
        int find = nearest(world, game.ground, here, entity -> isRipe(world, entity));
        boolean keen = here.length() < Fix.of(40) && game.level(me) < CONTENT_LEVEL;
        Vec2 way = game.health.get(world, satchel) <= Frontier.MAX_HEALTH / 3
                ? Vec2.ZERO
                : find != World.NONE && keen ? game.pos.get(world, find) : goal;
        // The wobble also gets it round a trunk that it has walked straight into.
        pad.set(game.move, Vec2.polar(way.minus(here).angle() + 2 * dice.between(-SHAKINESS, SHAKINESS), PACE));

        boolean sore = world.tick() - game.hurtAt.get(world, satchel) < GRUDGE_TICKS;
        int rival = sore ? game.ownRanger.get(world.player(game.attacker.get(world, satchel))) : World.NONE;
        boolean poaching = dice.chance(1, 12);
        int target = nearest(
                world,
                game.bodies,
                here,
                entity -> game.beast.contains(world, entity)
                        ? poaching || game.hunting.get(world, entity)
                        : entity == rival && !Fog.isHidden(game, world, rival));
        int angle = game.pos.get(world, target).minus(here).angle() + dice.between(-SHAKINESS, SHAKINESS);
        pad.set(game.aim, Vec2.polar(angle, target == World.NONE ? 0 : Fix.ONE));
        pad.set(game.fire, target != World.NONE);
    }

    private boolean isRipe(World world, int entity) {
        return game.ember.contains(world, entity)
                || (game.glowcap.contains(world, entity) && world.tick() >= game.readyAt.get(world, entity));
    }

    private int nearest(World world, Space space, Vec2 here, IntPredicate wanted) {
        int nearest = World.NONE;
        int best = Fix.MAX;
        try (Hits hits = space.circle(world, here.x(), here.y(), LOOKS)) {
            for (int i = 0; i < hits.size(); i++) {
                int distance = here.distance(game.pos.get(world, hits.get(i)));
                if (distance < best && wanted.test(hits.get(i))) {
                    nearest = hits.get(i);
                    best = distance;
                }
            }
        }
        return nearest;
    }
}
