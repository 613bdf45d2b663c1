package dev.isotick.testing;

import dev.isotick.game.Brain;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.math.Dice;
import dev.isotick.world.Player;
import dev.isotick.world.World;

/** A player of any game, who knows nothing of it: every so often it sets each input to something random. */
public final class Fidget implements Brain {
    private final InputLanes lanes;
    private final Dice dice;

    /** Makes one that changes its mind about three times a second, in the same way for the same seed. */
    public Fidget(Game game, int seed) {
        lanes = game.rulebook().inputs;
        dice = Dice.seeded(seed);
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        if (dice.chance(1, 20)) {
            for (int i = 0; i < lanes.count(); i++) {
                InputLanes.Lane lane = lanes.lane(i);
                GameAccess.scramble(pad, lane, dice.between(lane.field().min, lane.field().max));
            }
        }
    }
}
