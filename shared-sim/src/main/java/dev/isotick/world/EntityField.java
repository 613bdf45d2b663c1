package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;

/** A reference to an entity, or {@link World#NONE}. It misses once that entity is gone, even if its slot is reused. */
public final class EntityField extends ScalarField<EntityField> {
    EntityField(FieldInfo info) {
        super(info);
    }
}
