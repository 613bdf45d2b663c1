package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/** A whole number. */
public final class IntField extends ScalarField<IntField> {
    IntField(FieldInfo info) {
        super(info);
    }

    /** Clamps every write to a range, both ends included. A narrow one takes fewer bits on the wire. */
    public IntField range(int min, int max) {
        info.range(min, max);
        return this;
    }
}
