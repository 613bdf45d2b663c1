package dev.isotick.game;

import dev.isotick.world.Player;
import dev.isotick.world.World;

/**
 * A computer player. It is outside the simulation, as a person is: only what it does with its pad is part of the
 * match, so it may keep memories of its own.
 */
@FunctionalInterface
public interface Brain {
    /** Looks at the world, which is read-only here, and sets the pad for the next tick. */
    void play(World world, Player me, Pad pad);
}
