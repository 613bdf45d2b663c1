package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fixed;

/** A fixed-point number. The view blends it. */
public final class FixField extends ScalarField<FixField> {
    FixField(FieldInfo info) {
        super(info);
    }

    /** Clamps every write to a range, both ends included. */
    public FixField range(@Fixed int min, @Fixed int max) {
        info.range(min, max);
        return this;
    }
}
