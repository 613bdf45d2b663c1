package dev.isotick.physics;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Float2;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import org.jspecify.annotations.Nullable;

/** Writes rules' forces and impulses into the row of a dynamic body, if there is one. */
final class Forces {
    private Forces() {}

    static double torque(@Nullable RigidBody body, Float2 force, Float2 point) {
        Require.finite("the point of a force or an impulse", point);
        return body == null ? 0 : (point.x() - body.centreX) * force.y() - (point.y() - body.centreY) * force.x();
    }

    static void push(PhysicsRules rules, World world, @Nullable RigidBody body, double x, double y, double torque) {
        if (body != null) {
            add(WorldAccess.store(world), body, rules.force, body.forceCell, x);
            add(WorldAccess.store(world), body, rules.force, body.forceCell + 1, y);
            add(WorldAccess.store(world), body, rules.force, body.forceCell + 2, torque);
        }
    }

    static void strike(PhysicsRules rules, World world, @Nullable RigidBody body, double x, double y, double torque) {
        if (body != null) {
            FieldInfo velocity = WorldAccess.info(rules.fields.velocity());
            add(WorldAccess.store(world), body, velocity, body.velocityCell, x * body.inverseMass);
            add(WorldAccess.store(world), body, velocity, body.velocityCell + 1, y * body.inverseMass);
            add(
                    WorldAccess.store(world),
                    body,
                    WorldAccess.info(rules.fields.spin()),
                    body.spinCell,
                    torque * body.inverseInertia);
        }
    }

    private static void add(Store store, RigidBody body, FieldInfo field, int cell, double amount) {
        store.write(body.id, cell, field.cellOf((float) (Numbers.toFloat(store.cells[cell]) + amount)));
    }
}
