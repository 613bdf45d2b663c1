package dev.isotick.game;

import dev.isotick.internal.rules.InputLanes;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.math.Vec2;
import dev.isotick.world.Player;

/** A direction with a strength. Its length is at most 1, whatever a client sends. */
public final class Stick extends Input {
    static final int STEPS = 127;

    final InputLanes.Lane x;
    final InputLanes.Lane y;

    Stick(InputLanes lanes, String name) {
        super(name);
        x = lanes.add(name + ".x", -STEPS, STEPS, InputLanes.Fill.HELD);
        y = lanes.add(name + ".y", -STEPS, STEPS, InputLanes.Fill.HELD);
    }

    /** Returns where a player holds it: right and down are positive. */
    public Float2 direction(Player player) {
        return new Float2(read(player, x) / (float) STEPS, read(player, y) / (float) STEPS).capped(1);
    }

    /** Returns the angle at which a player holds it, from -π to π; 0 at the centre. */
    public float radians(Player player) {
        return new Float2(read(player, x), read(player, y)).radians();
    }

    /** Returns how far right a player holds it, in fixed point from -1 to 1. */
    public int x(Player player) {
        return scaled(read(player, x), read(player, y));
    }

    /** Returns how far down a player holds it, in fixed point from -1 to 1. */
    public int y(Player player) {
        return scaled(read(player, y), read(player, x));
    }

    /** Returns where a player holds it, in fixed point. */
    public Vec2 get(Player player) {
        return new Vec2(x(player), y(player));
    }

    /** Returns whether a player holds it off centre. */
    public boolean held(Player player) {
        return read(player, x) != 0 || read(player, y) != 0;
    }

    /** Returns the fixed-point angle at which a player holds it; 0 at the centre. */
    public int angle(Player player) {
        return Angle.of(read(player, x), read(player, y));
    }

    private static int scaled(int along, int across) {
        return along * along + across * across > STEPS * STEPS ? Vec2.unitX(along, across) : Fix.ratio(along, STEPS);
    }
}
