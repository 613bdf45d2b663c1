package dev.isotick.games.skirmish;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The computer player. Every few seconds it gives one order: the troops that it can best spare go to the flag that
 * looks cheapest to take or to save. It waits a little at the start, so that a person can find their bearings.
 */
final class General implements Brain {
    private static final int GRACE_TICKS = 5 * Skirmish.TICKS_PER_SECOND;
    private static final int SURROUNDINGS = Fix.of(13);

    /** What the general knows of one flag. */
    private static final class Front {
        final List<Integer> troops = new ArrayList<>();
        Vec2 place = Vec2.ZERO;
        boolean held;
        boolean manned;
        int foes;

        /** Troops near a flag that is not ours are busy only if some are posted inside its ring. */
        boolean isBusy() {
            return !held && manned;
        }

        int spare() {
            return isBusy() ? 0 : troops.size() - (held ? foes + troops.size() / 8 : 0);
        }

        int shortfall() {
            return held ? foes - troops.size() : foes + foes / 4 + 1 - (manned ? troops.size() : 0);
        }
    }

    private final Skirmish game;
    private final Dice dice;
    private int nextThoughtTick;

    General(Skirmish game, Dice dice) {
        this.game = game;
        this.dice = dice;
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        if (world.tick() < nextThoughtTick || world.tick() < game.began.get(world) + GRACE_TICKS) {
            return;
        }
        nextThoughtTick = world.tick() + dice.between(2 * Skirmish.TICKS_PER_SECOND, 4 * Skirmish.TICKS_PER_SECOND);
        int side = game.sideOf(me);
        if (side == Skirmish.NOBODY || game.phase.get(world) != Skirmish.Phase.FIGHT) {
            return;
        }
        List<Front> fronts = survey(world, side);
        Front from = fronts.get(0);
        for (Front front : fronts) {
            from = front.spare() > from.spare() ? front : from;
        }
        Front to = cheapest(fronts, from);
        if (to != null && from.spare() > Math.max(game.units / 100, to.shortfall() / 3)) {
            send(world, pad, from, to, Math.min(from.spare(), to.shortfall() + game.units / 9));
        }
    }

    /** Counts each unit at the flag nearest to its post, so that those on the march count where they are going. */
    private List<Front> survey(World world, int side) {
        Census census = new Census(game, world);
        List<Front> fronts = new ArrayList<>();
        game.flag.forEach(world, (w, flag) -> {
            Front front = new Front();
            front.place = game.pos.get(w, flag);
            front.held = game.side.get(w, flag) == side;
            front.foes = census.foesNear(side, front.place.x(), front.place.y(), SURROUNDINGS);
            fronts.add(front);
        });
        for (int i = 0; i < census.size; i++) {
            if (census.sides[i] == side) {
                Vec2 post = game.post.get(world, census.ids[i]);
                Front nearest = fronts.get(0);
                for (Front front : fronts) {
                    nearest = post.distance(front.place) < post.distance(nearest.place) ? front : nearest;
                }
                nearest.troops.add(census.ids[i]);
                nearest.manned |= post.distance(nearest.place) < Fix.of(Skirmish.FLAG_RADIUS - 1);
            }
        }
        return fronts;
    }

    private @Nullable Front cheapest(List<Front> fronts, Front from) {
        Front cheapest = null;
        int best = Integer.MAX_VALUE;
        for (Front front : fronts) {
            int cost =
                    Fix.floor(front.place.distance(from.place)) + 200 * front.shortfall() / game.units + dice.below(12);
            if (front.shortfall() > 0 && cost < best) {
                cheapest = front;
                best = cost;
            }
        }
        return cheapest;
    }

    /** Sends those who are on the side of the group that faces the target, a share of each kind. */
    private void send(World world, Pad pad, Front from, Front to, int count) {
        List<Integer> troops = from.troops;
        troops.sort(Comparator.comparingInt(unit -> game.pos.get(world, unit).distance(to.place)));
        int[] chosen = new int[Math.min(count, game.troops.capacity())];
        int taken = 0;
        for (Kind kind : Kind.values()) {
            int owed = 0;
            for (int unit : troops) {
                owed += game.kind.get(world, unit) == kind ? chosen.length : 0;
            }
            for (int unit : troops) {
                if (owed >= troops.size() && game.kind.get(world, unit) == kind) {
                    owed -= troops.size();
                    chosen[taken++] = unit;
                }
            }
        }
        pad.act(game.orderFor(Arrays.copyOf(chosen, taken), to.place));
    }
}
