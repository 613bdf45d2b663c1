package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/** Marching and fighting. A unit makes up its mind on one tick in five, and keeps its course in between. */
final class Soldiers {
    static final int EDGE_X = Fix.of(Skirmish.HALF_WIDTH - 1);
    static final int EDGE_Y = Fix.of(Skirmish.HALF_HEIGHT - 1);

    /** It divides {@link Skirmish#STRIKE_TICKS}, so a turn to strike is always a turn to think. */
    private static final int THINK_TICKS = 5;

    private static final int ELBOW_ROOM = Fix.ratio(3, 4);
    private static final int NEAR_ENOUGH = Fix.ratio(1, 32);

    private final Skirmish game;

    Soldiers(Skirmish game) {
        this.game = game;
    }

    void act(World world) {
        if (game.phase.get(world) != Skirmish.Phase.FIGHT) {
            return;
        }
        Census census = new Census(game, world);
        int tick = world.tick();
        List<Integer> fallen = new ArrayList<>();
        for (int i = 0; i < census.size; i++) {
            int unit = census.ids[i];
            int sinceStrike = Skirmish.sinceStrike(tick, unit);
            if (sinceStrike % THINK_TICKS == 0) {
                think(world, census, i, sinceStrike == 0, fallen);
            }
            int dx = game.vel.x(world, unit);
            int dy = game.vel.y(world, unit);
            if (dx != 0 || dy != 0) {
                game.pos.set(
                        world,
                        unit,
                        Fix.clamp(census.xs[i] + dx, -EDGE_X, EDGE_X),
                        Fix.clamp(census.ys[i] + dy, -EDGE_Y, EDGE_Y));
            }
        }
        // The fallen go last, so that the census stays true and they get their last blow.
        for (int unit : fallen) {
            world.despawn(unit);
        }
    }

    private void think(World world, Census census, int i, boolean mayStrike, List<Integer> fallen) {
        int unit = census.ids[i];
        Kind kind = game.kind.get(world, unit);
        // Looking round is the dearest part of a tick, so a unit sticks with its foe for as long as it can.
        int foe = game.foe.get(world, unit);
        boolean inReach = reaches(world, census, i, kind, foe);
        if (!inReach) {
            foe = census.nearestFoe(i, kind.sight);
            inReach = reaches(world, census, i, kind, foe);
            game.foe.set(world, unit, inReach ? foe : World.NONE);
        }
        if (inReach && mayStrike) {
            game.health.add(world, foe, -kind.damageTo(game.kind.get(world, foe)));
            if (game.health.get(world, foe) == 0) {
                fallen.add(foe);
            }
        }
        // A fresh order comes before a fight, or there would be no retreating.
        if (foe == World.NONE || world.tick() < game.hurriesUntil.get(world, unit)) {
            int stride = game.keepsStep.get(world, unit) ? Kind.PIKE.stride : kind.stride;
            steer(world, census, i, game.post.x(world, unit), game.post.y(world, unit), stride);
        } else {
            steer(world, census, i, game.pos.x(world, foe), game.pos.y(world, foe), inReach ? 0 : kind.stride);
        }
    }

    private boolean reaches(World world, Census census, int i, Kind kind, int foe) {
        return foe != World.NONE
                && world.exists(foe)
                && Vec2.distance(census.xs[i], census.ys[i], game.pos.x(world, foe), game.pos.y(world, foe))
                        <= kind.reach;
    }

    /** Heads for a point without overshooting it, and away from friends who stand too close. At the point, it rests. */
    private void steer(World world, Census census, int i, int toX, int toY, int stride) {
        int x = census.xs[i];
        int y = census.ys[i];
        int distance = Vec2.distance(x, y, toX, toY);
        if (distance < NEAR_ENOUGH) {
            game.vel.set(world, census.ids[i], 0, 0);
            return;
        }
        int pace = Math.min(stride, distance / THINK_TICKS);
        int dx = Fix.mulDiv(toX - x, pace, distance);
        int dy = Fix.mulDiv(toY - y, pace, distance);
        for (int n = census.near(census.sides[i], x, y, ELBOW_ROOM) - 1; n >= 0; n--) {
            int other = census.found[n];
            if (other != i) {
                // Two who stand on one spot part by their places in the list.
                int awayX = x == census.xs[other] ? i - other : x - census.xs[other];
                int awayY = y - census.ys[other];
                int gap = Vec2.length(awayX, awayY);
                int shove = Math.max(0, ELBOW_ROOM - gap) / THINK_TICKS;
                dx += Fix.mulDiv(awayX, shove, gap);
                dy += Fix.mulDiv(awayY, shove, gap);
            }
        }
        game.vel.set(world, census.ids[i], dx, dy);
    }
}
