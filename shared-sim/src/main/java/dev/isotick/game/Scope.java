package dev.isotick.game;

import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fixed;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Float3Field;
import dev.isotick.world.Sight;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.WorldAccess;

/**
 * What each client is sent in {@code state} mode. What is outside a player's scope never reaches their machine.
 *
 * <p>A player always gets their own player prefabs. An event goes to those who see its subject; one with no entity as
 * its subject goes to those in range of it if it has the scope's position field, and otherwise to everyone.
 */
public final class Scope {
    /** Distances are measured to this part of a float radius, which is as fine as a float is. */
    private static final int FLOAT_STEPS = 1 << 24;

    final ScopeRule rule;

    private Scope(ScopeRule rule) {
        this.rule = rule;
    }

    /** Returns the scope that holds every entity. */
    public static Scope everything() {
        return new Scope(ScopeRule.EVERYTHING);
    }

    /**
     * Returns the scope of what is near each player's {@linkplain dev.isotick.world.Player#lookFrom viewpoint}, and what
     * has no position.
     * An entity comes in at the radius and goes out a tenth further off, so it does not flicker at the edge.
     */
    public static Scope within(Float2Field position, float radius, Detail detail) {
        return within(WorldAccess.info(position), FLOAT_STEPS, radius / (double) FLOAT_STEPS, detail);
    }

    /** Returns the scope of what is in a sphere about each player's viewpoint, and what has no position. */
    public static Scope within(Float3Field position, float radius, Detail detail) {
        return within(WorldAccess.info(position), FLOAT_STEPS, radius / (double) FLOAT_STEPS, detail);
    }

    /** Returns the scope of a circle, in fixed point. */
    public static Scope within(Vec2Field position, @Fixed int radius, Detail detail) {
        return within(WorldAccess.info(position), radius, 1, detail);
    }

    /** Returns the scope of a sphere, in fixed point. */
    public static Scope within(Vec3Field position, @Fixed int radius, Detail detail) {
        return within(WorldAccess.info(position), radius, 1, detail);
    }

    private static Scope within(FieldInfo position, int steps, double step, Detail detail) {
        if (!(step > 0 && Double.isFinite(step))) {
            throw new IllegalArgumentException("a scope's radius must be positive and finite");
        }
        return new Scope(new ScopeRule(position, null, detail.bands(steps), step));
    }

    /** Returns this scope, narrowed to what passes a test. */
    public Scope where(Sight sight) {
        Sight before = rule.sight();
        Sight both = before == null
                ? sight
                : (world, viewer, entity) -> before.sees(world, viewer, entity) && sight.sees(world, viewer, entity);
        return new Scope(new ScopeRule(rule.position(), both, rule.bands(), rule.step()));
    }
}
