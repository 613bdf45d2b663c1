package dev.isotick.world;

import org.jspecify.annotations.Nullable;

/** Decides whether an action is allowed. The world is read-only here, so a refusal leaves nothing half done. */
@FunctionalInterface
public interface ActionCheck {
    /** Returns why the action is refused, in words for its sender, or null to allow it. */
    @Nullable
    String refusal(World world, Player sender, Data data);
}
