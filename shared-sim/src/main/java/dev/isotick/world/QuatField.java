package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;

/** A rotation in space; none, at first. The view blends it along the shortest arc. */
public final class QuatField extends Field<QuatField> {
    QuatField(FieldInfo info) {
        super(info.range(-Fix.ONE, Fix.ONE));
        info.initial[3] = Fix.ONE;
    }

    /** Returns a holder's value. */
    public Quat get(World world, int holder) {
        return new Quat(read(world, holder, 0), read(world, holder, 1), read(world, holder, 2), read(world, holder, 3));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Quat value) {
        write(world, holder, 0, info.clamp(value.x()));
        write(world, holder, 1, info.clamp(value.y()));
        write(world, holder, 2, info.clamp(value.z()));
        write(world, holder, 3, info.clamp(value.w()));
    }
}
