package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Float3;

/** A vector in space. The view blends it. Writing NaN or an infinity throws. */
public final class Float3Field extends Field<Float3Field> {
    Float3Field(FieldInfo info) {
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

    /** Returns a holder's z. */
    public float z(World world, int holder) {
        return readFloat(world, holder, 2);
    }

    /** Returns a holder's value. */
    public Float3 get(World world, int holder) {
        return new Float3(x(world, holder), y(world, holder), z(world, holder));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, float x, float y, float z) {
        write(world, holder, 0, cell(world, holder, x));
        write(world, holder, 1, cell(world, holder, y));
        write(world, holder, 2, cell(world, holder, z));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Float3 value) {
        set(world, holder, value.x(), value.y(), value.z());
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, Float3 amount) {
        set(world, holder, get(world, holder).plus(amount));
    }
}
