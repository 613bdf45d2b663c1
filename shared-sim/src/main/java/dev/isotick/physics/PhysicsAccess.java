package dev.isotick.physics;

import dev.isotick.internal.Internal;
import dev.isotick.internal.rules.PhysicsFields;
import dev.isotick.internal.rules.Rulebook;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class PhysicsAccess {
    private PhysicsAccess() {}

    public static Physics newPhysics(Rulebook game, PhysicsFields fields) {
        return new Physics(game, fields);
    }
}
