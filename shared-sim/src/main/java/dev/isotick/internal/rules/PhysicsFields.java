package dev.isotick.internal.rules;

import dev.isotick.world.EntityField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.RadiansField;

/** The fields that a game's rules and view share with its physics. */
public record PhysicsFields(
        Float2Field position,
        RadiansField heading,
        Float2Field velocity,
        FloatField spin,
        EntityField bodyA,
        EntityField bodyB,
        Float2Field anchorA,
        Float2Field anchorB) {}
