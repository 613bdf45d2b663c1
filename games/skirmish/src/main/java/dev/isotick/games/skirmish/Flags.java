package dev.isotick.games.skirmish;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;

/** Taking flags, and the points and recruits that they bring. */
final class Flags {
    private static final int STEP_TICKS = Skirmish.TICKS_PER_SECOND / 2;

    /** A second, in a battle of the usual size. */
    private static final int RECRUITS = 2;

    private static final int FIRST_FLAG_RECRUITS = 7;

    private final Skirmish game;
    private final Muster muster;

    Flags(Skirmish game, Muster muster) {
        this.game = game;
        this.muster = muster;
    }

    void contest(World world) {
        int age = world.tick() - game.began.get(world);
        if (game.phase.get(world) != Skirmish.Phase.FIGHT || age == 0 || age % STEP_TICKS != 0) {
            return;
        }
        Census census = new Census(game, world);
        int[] strengths = new int[Skirmish.SIDES];
        for (int i = 0; i < census.size; i++) {
            strengths[census.sides[i]]++;
        }
        game.army.forEach(world, (w, army) -> {
            game.strength.set(w, army, strengths[game.side.get(w, army)]);
            game.flagsHeld.set(w, army, 0);
        });
        game.flag.forEach(world, (w, flag) -> {
            claim(w, flag, majority(census, game.pos.get(w, flag)));
            int army = game.armyOf(w, game.side.get(w, flag));
            if (army != World.NONE) {
                game.flagsHeld.add(w, army, 1);
                if (age % Skirmish.TICKS_PER_SECOND == 0) {
                    reward(w, army, flag);
                }
            }
        });
    }

    /** Returns the side that has more units at a flag than all others together, or nobody. */
    private static int majority(Census census, Vec2 place) {
        int radius = Fix.of(Skirmish.FLAG_RADIUS);
        for (int side = 0; side < Skirmish.SIDES; side++) {
            if (census.near(side, place.x(), place.y(), radius) > census.foesNear(side, place.x(), place.y(), radius)) {
                return side;
            }
        }
        return Skirmish.NOBODY;
    }

    private void claim(World world, int flag, int side) {
        int holder = game.side.get(world, flag);
        boolean rivalClaim = game.claim.get(world, flag) > 0 && game.claimant.get(world, flag) != side;
        if (side == Skirmish.NOBODY || side == holder || rivalClaim) {
            game.claim.add(world, flag, -1);
            return;
        }
        game.claimant.set(world, flag, side);
        game.claim.add(world, flag, 1);
        if (game.claim.get(world, flag) == Skirmish.CAPTURE_STEPS) {
            game.claim.set(world, flag, 0);
            game.side.set(world, flag, side);
            game.captured
                    .emit(world, flag)
                    .set(game.pos, game.pos.get(world, flag))
                    .set(game.side, side)
                    .set(game.lostBy, holder);
        }
    }

    /** An army's first flag brings the most recruits, so that one which is losing can come back. */
    private void reward(World world, int army, int flag) {
        game.score.add(world, army, 1);
        int recruits = game.flagsHeld.get(world, army) == 1 ? FIRST_FLAG_RECRUITS : RECRUITS;
        for (int i = 0;
                i < Math.max(1, recruits * game.units / Skirmish.MAX_UNITS) && game.claim.get(world, flag) == 0;
                i++) {
            muster.recruit(world, army, flag);
        }
    }
}
