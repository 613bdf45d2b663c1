package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Float2;

/** A vector in the plane. The view blends it. Writing NaN or an infinity throws. */
public final class Float2Field extends Field<Float2Field> {
    Float2Field(FieldInfo info) {
        super(info);
    }

    /** Returns a holder's x. */
    public float x(World world, int holder) {
        return readFloat(world, holder, 0);
    }

    /** Returns a holder's y. */
    public float y(World world, int holder) {
        return readFloat(world, holder, 1);
    }

    /** Returns a holder's value. */
    public Float2 get(World world, int holder) {
        int at = world.store.find(holder, info);
        return new Float2(Numbers.toFloat(world.store.cells[at]), Numbers.toFloat(world.store.cells[at + 1]));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, float x, float y) {
        world.store.write(holder, world.store.find(holder, info), cell(world, holder, x), cell(world, holder, y));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Float2 value) {
        set(world, holder, value.x(), value.y());
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, float dx, float dy) {
        int at = world.store.find(holder, info);
        float x = Numbers.toFloat(world.store.cells[at]) + dx;
        float y = Numbers.toFloat(world.store.cells[at + 1]) + dy;
        world.store.write(holder, at, cell(world, holder, x), cell(world, holder, y));
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, Float2 amount) {
        add(world, holder, amount.x(), amount.y());
    }

    /** Multiplies a holder's value, as for drag. A part that shrinks below 0.00001 becomes 0, so things come to rest. */
    public void scale(World world, int holder, float factor) {
        int at = world.store.find(holder, info);
        float x = damped(Numbers.toFloat(world.store.cells[at]), factor);
        float y = damped(Numbers.toFloat(world.store.cells[at + 1]), factor);
        world.store.write(holder, at, cell(world, holder, x), cell(world, holder, y));
    }

    private static float damped(float value, float factor) {
        float scaled = value * factor;
        return Math.abs(scaled) < 1e-5f && Math.abs(factor) < 1 ? 0 : scaled;
    }
}
