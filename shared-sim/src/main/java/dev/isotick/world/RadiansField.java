package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Maths;

/** A direction in radians, kept from -π to π. The view blends it the short way round. */
public final class RadiansField extends FloatScalarField<RadiansField> {
    RadiansField(FieldInfo info) {
        super(info.range(Numbers.toCell(-Maths.PI), Numbers.toCell(Maths.PI)));
    }
}
