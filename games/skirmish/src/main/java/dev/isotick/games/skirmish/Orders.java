package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which orders are allowed, and what they do. Units that fell while an order was on its way are passed over. */
final class Orders {
    private static final int HURRY_TICKS = 2 * Skirmish.TICKS_PER_SECOND;

    private final Skirmish game;

    Orders(Skirmish game) {
        this.game = game;
    }

    @Nullable
    String refusal(World world, Player sender, Data order) {
        int side = game.sideOf(sender);
        if (side == Skirmish.NOBODY) {
            return "You lead no army";
        }
        if (game.phase.get(world) != Skirmish.Phase.FIGHT) {
            return "The battle is over";
        }
        for (int i = 0; i < order.size(game.troops); i++) {
            int unit = order.get(game.troops, i);
            if (i > 0 && unit <= order.get(game.troops, i - 1)) {
                return "An order must list each unit once, by ascending id";
            }
            if (game.unit.contains(world, unit) && game.side.get(world, unit) != side) {
                return "Those are not your units";
            }
        }
        return null;
    }

    void obey(World world, Player sender, Data order) {
        int[] living = new int[order.size(game.troops)];
        int count = 0;
        boolean someWalk = false;
        Vec2 middle = Vec2.ZERO;
        for (int i = 0; i < living.length; i++) {
            int unit = order.get(game.troops, i);
            if (game.unit.contains(world, unit)) {
                living[count++] = unit;
                game.hurriesUntil.set(world, unit, world.tick() + HURRY_TICKS);
                someWalk |= game.kind.get(world, unit) != Kind.RIDER;
                // A running mean, since the sum would overflow.
                middle = middle.plus(game.pos.get(world, unit).minus(middle).times(Fix.ratio(1, count)));
            }
        }
        // Riders who ran ahead of the foot would meet the foe alone.
        for (int i = 0; i < count; i++) {
            game.keepsStep.set(world, living[i], someWalk);
        }
        Vec2 asked = order.get(game.pos);
        Vec2 target = new Vec2(
                Fix.clamp(asked.x(), -Soldiers.EDGE_X, Soldiers.EDGE_X),
                Fix.clamp(asked.y(), -Soldiers.EDGE_Y, Soldiers.EDGE_Y));
        Formation.post(
                game,
                world,
                Arrays.copyOf(living, count),
                target,
                target.minus(middle).angle());
    }
}
