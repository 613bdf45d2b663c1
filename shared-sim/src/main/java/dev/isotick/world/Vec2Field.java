package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec2;

/** A fixed-point vector in the plane. The view blends it. */
public final class Vec2Field extends Field<Vec2Field> {
    Vec2Field(FieldInfo info) {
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

    /** Returns a holder's value. */
    public Vec2 get(World world, int holder) {
        int at = world.store.find(holder, info);
        return new Vec2(world.store.cells[at], world.store.cells[at + 1]);
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, @Fixed int x, @Fixed int y) {
        world.store.write(holder, world.store.find(holder, info), x, y);
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Vec2 value) {
        set(world, holder, value.x(), value.y());
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, @Fixed int dx, @Fixed int dy) {
        int at = world.store.find(holder, info);
        world.store.write(holder, at, world.store.cells[at] + dx, world.store.cells[at + 1] + dy);
    }

    /** Adds to a holder's value. */
    public void add(World world, int holder, Vec2 amount) {
        add(world, holder, amount.x(), amount.y());
    }

    /** Multiplies a holder's value, as for drag. It rounds toward zero, so things come to rest in every direction. */
    public void scale(World world, int holder, @Fixed int factor) {
        set(
                world,
                holder,
                Fix.mulDiv(x(world, holder), factor, Fix.ONE),
                Fix.mulDiv(y(world, holder), factor, Fix.ONE));
    }
}
