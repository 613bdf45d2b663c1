package dev.isotick.internal.rules;

import dev.isotick.internal.store.RowShape;
import dev.isotick.world.ActionCheck;
import dev.isotick.world.ActionRule;
import org.jspecify.annotations.Nullable;

/** What one kind of action does, and who may send it. */
public final class Handler {
    public final RowShape shape;
    public @Nullable ActionCheck check;
    public @Nullable ActionRule rule;
    public boolean hostOnly;
    public boolean predicted = true;

    Handler(RowShape shape) {
        this.shape = shape;
    }
}
