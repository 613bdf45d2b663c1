package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Angle;

/** A direction, kept within one turn. The view blends it the short way round. */
public final class AngleField extends ScalarField<AngleField> {
    AngleField(FieldInfo info) {
        super(info.range(0, Angle.TURN - 1));
    }

    @Override
    int fit(int value) {
        return Angle.wrap(value);
    }
}
