package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Rotation;

/** A rotation in space; none, at first. The view blends it along the shortest arc. Writing NaN throws. */
public final class RotationField extends Field<RotationField> {
    RotationField(FieldInfo info) {
        super(info.range(Numbers.toCell(-1), Numbers.toCell(1)));
        info.initial[3] = info.max;
    }

    /** Returns a holder's value. */
    public Rotation get(World world, int holder) {
        return new Rotation(
                readFloat(world, holder, 0),
                readFloat(world, holder, 1),
                readFloat(world, holder, 2),
                readFloat(world, holder, 3));
    }

    /** Sets a holder's value. */
    public void set(World world, int holder, Rotation value) {
        write(world, holder, 0, cell(world, holder, value.x()));
        write(world, holder, 1, cell(world, holder, value.y()));
        write(world, holder, 2, cell(world, holder, value.z()));
        write(world, holder, 3, cell(world, holder, value.w()));
    }
}
