package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;

/**
 * A place in the world, to a sixteenth of a unit. It stays where it was while no input comes. It reaches ±1,048,576 in
 * a game that has a float field, and otherwise as far as fixed point does.
 */
public final class Pointer extends Input {
    static final int SHIFT = 12;
    /** Every whole number up to here is a float. */
    private static final int FLOAT_STEPS = 1 << 24;

    final InputLanes.Lane x;
    final InputLanes.Lane y;

    Pointer(InputLanes lanes, String name) {
        super(name);
        x = lanes.add(name + ".x", Fix.MIN >> SHIFT, Fix.MAX >> SHIFT, InputLanes.Fill.KEPT);
        y = lanes.add(name + ".y", Fix.MIN >> SHIFT, Fix.MAX >> SHIFT, InputLanes.Fill.KEPT);
        x.field().layout.onceFrozen(this::widenForFloats);
    }

    /** Returns the place that a player points at. */
    public Float2 position(Player player) {
        return new Float2(read(player, x) / 16f, read(player, y) / 16f);
    }

    /** Returns the x that a player points at, in fixed point. */
    public int x(Player player) {
        return Fix.mulDiv(read(player, x), 1 << SHIFT, 1);
    }

    /** Returns the y that a player points at, in fixed point. */
    public int y(Player player) {
        return Fix.mulDiv(read(player, y), 1 << SHIFT, 1);
    }

    /** Returns the place that a player points at, in fixed point. */
    public Vec2 get(Player player) {
        return new Vec2(x(player), y(player));
    }

    private void widenForFloats() {
        for (FieldInfo field : x.field().layout.fields) {
            if (field.numbers.floating) {
                x.field().min = y.field().min = -FLOAT_STEPS;
                x.field().max = y.field().max = FLOAT_STEPS - 1;
            }
        }
    }
}
