package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.world.Player;

/** A whole number that a player holds. At rest it is the value in its range that is nearest to 0. */
public final class Axis extends Input {
    final InputLanes.Lane lane;

    Axis(InputLanes lanes, String name, int min, int max) {
        super(name);
        lane = lanes.add(name, min, max, InputLanes.Fill.HELD);
    }

    /** Returns a player's value. */
    public int get(Player player) {
        return read(player, lane);
    }
}
