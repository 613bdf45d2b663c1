package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;

/** A place in the world, to a sixteenth of a unit. It stays where it was while no input comes. */
public final class Pointer extends Input {
    static final int SHIFT = 12;

    final InputLanes.Lane x;
    final InputLanes.Lane y;

    Pointer(InputLanes lanes, String name) {
        super(name);
        x = lanes.add(name + ".x", Fix.MIN >> SHIFT, Fix.MAX >> SHIFT, InputLanes.Fill.KEPT);
        y = lanes.add(name + ".y", Fix.MIN >> SHIFT, Fix.MAX >> SHIFT, InputLanes.Fill.KEPT);
    }

    /** Returns the x that a player points at, in fixed point. */
    public int x(Player player) {
        return read(player, x) << SHIFT;
    }

    /** Returns the y that a player points at, in fixed point. */
    public int y(Player player) {
        return read(player, y) << SHIFT;
    }

    /** Returns the place that a player points at. */
    public Vec2 get(Player player) {
        return new Vec2(x(player), y(player));
    }
}
