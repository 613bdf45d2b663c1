package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec3;

/** A fixed-point vector in space. The view blends it. */
public final class Vec3Field extends Field<Vec3Field> {
    Vec3Field(FieldInfo info) {
        super(info);
    }

    /** Returns a holder's x. */
    public int x(World world, int holder) {
        return read(world, holder, 0);
    }

    /** Returns a holder's y. */
    public int y(World world, int holder) {
        return read(world, holder, 1);
    }

    /** Returns a holder's z. */
    public int z(World world, int holder) {
        return read(world, holder, 2);
    }

    /** Returns a holder's value. */
    public Vec3 get(World world, int holder) {
        return new Vec3(x(world, holder), y(world, holder), z(world, holder));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, @Fixed int x, @Fixed int y, @Fixed int z) {
        write(world, holder, 0, x);
        write(world, holder, 1, y);
        write(world, holder, 2, z);
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Vec3 value) {
        set(world, holder, value.x(), value.y(), value.z());
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, Vec3 amount) {
        set(world, holder, get(world, holder).plus(amount));
    }
}
