package dev.isotick.games.arena;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.math.Angle;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;
import dev.isotick.world.Query;
import dev.isotick.world.World;

/**
 * The computer player: it circles the nearest rival, leads its shots imperfectly, and goes for repairs when hurt. It
 * makes up its mind only a few times a second, which gives a person the edge and keeps rollbacks few.
 */
final class Pilot implements Brain {
    private static final int FIRE_RANGE = Fix.of(12);
    private static final int CIRCLE_RANGE = Fix.of(7);
    private static final int RAM_RANGE = Fix.of(5);
    private static final int SAFE_RADIUS = Fix.of(Arena.RADIUS - 5);

    private final Arena arena;
    private final Dice dice;
    private final int shakiness;
    private int circling = Angle.QUARTER;
    private int nextThoughtTick;

    Pilot(Arena arena, Dice dice) {
        this.arena = arena;
        this.dice = dice;
        shakiness = Angle.degrees(dice.between(9, 20));
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        if (world.tick() < nextThoughtTick) {
            return;
        }
        nextThoughtTick = world.tick() + dice.between(12, 24);
        int ship = arena.ship.ownedBy(me);
        if (ship == World.NONE || arena.phase.get(world) != Arena.Phase.FIGHT) {
            pad.release();
            return;
        }
        if (dice.chance(1, 8)) {
            circling = -circling;
        }
        Vec2 here = arena.pos.get(world, ship);
        int rival = nearest(world, arena.ship, ship);
        Vec2 toRival = arena.pos.get(world, rival).minus(here);
        int range = rival == World.NONE ? Fix.MAX : toRival.length();
        boolean ramming = range < RAM_RANGE && dice.chance(1, 7);

        pad.set(arena.move, Vec2.polar(ramming ? toRival.angle() : course(world, ship, toRival), Fix.ratio(3, 4)));
        if (ramming) {
            pad.press(arena.dash);
        }
        boolean inRange = range < FIRE_RANGE;
        Vec2 lead = arena.vel.get(world, rival).times(inRange ? Fix.div(range, Guns.BOLT_SPEED) / 2 : 0);
        pad.set(
                arena.aim,
                Vec2.polar(toRival.plus(lead).angle() + dice.between(-shakiness, shakiness), inRange ? Fix.ONE : 0));
        pad.set(arena.fire, inRange && dice.chance(1, 2));
    }

    private int course(World world, int ship, Vec2 toRival) {
        Vec2 here = arena.pos.get(world, ship);
        if (here.length() > SAFE_RADIUS) {
            return here.angle() + Angle.HALF;
        }
        int pickup = nearest(world, arena.pickup, ship);
        Vec2 toPickup = arena.pos.get(world, pickup).minus(here);
        if (pickup != World.NONE && toPickup.length() < Fix.of(arena.hull.get(world, ship) <= 2 ? 16 : 5)) {
            return toPickup.angle();
        }
        return toRival.angle() + (toRival.length() < CIRCLE_RANGE ? circling : circling / 4);
    }

    private int nearest(World world, Query candidates, int ship) {
        int nearest = World.NONE;
        int best = Fix.MAX;
        for (int other = candidates.first(world); other != World.NONE; other = candidates.next(world, other)) {
            int distance = arena.pos.get(world, ship).distance(arena.pos.get(world, other));
            if (other != ship && distance < best) {
                nearest = other;
                best = distance;
            }
        }
        return nearest;
    }
}
