package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;

/** A number. The view blends it. */
public final class FloatField extends FloatScalarField<FloatField> {
    FloatField(FieldInfo info) {
        super(info);
    }

    /** Clamps every write to a range, both ends included. An end may be infinite. */
    public FloatField range(float min, float max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException("the range of '" + info.name + "' must not end before it starts");
        }
        info.range(Numbers.FLOAT.cell(min), Numbers.FLOAT.cell(max));
        return this;
    }
}
