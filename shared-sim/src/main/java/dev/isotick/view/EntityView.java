package dev.isotick.view;

import dev.isotick.world.Prefab;
import org.jspecify.annotations.Nullable;

/** One entity as it is drawn. It is the same object from when the entity is added until it is removed. */
public interface EntityView extends Values {
    /** Returns the entity's id. */
    int id();

    /** Returns whether it is of a prefab. */
    boolean is(Prefab prefab);

    /** Returns the moment at which it is shown. In {@code state} mode, others' entities are behind {@link View#tick}. */
    double tick();

    /** Returns its owner, or null if it has none who is here. */
    @Nullable
    PlayerView owner();

    /** Returns its owner's seat, or -1. */
    int ownerSeat();

    /** Returns its owner's colour in CSS, or a grey. */
    String ownerColor();

    /** Returns whether a player at this keyboard owns it. */
    boolean mine();
}
