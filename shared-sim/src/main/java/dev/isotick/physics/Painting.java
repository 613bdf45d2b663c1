package dev.isotick.physics;

import dev.isotick.math.Float2;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/** Walks a world for a {@link PhysicsPainter}. It changes no state. */
final class Painting {
    private Painting() {}

    static void paint(PhysicsRules rules, World world, PhysicsPainter painter) {
        PhysicsWorld physics = rules.in(world);
        BodyIndex index = physics.index;
        index.refresh();
        physics.joints.link();
        for (RigidBody body = index.walls(); body != null; body = index.after(body)) {
            painter.body(body.id, body.form.shape(), body.x, body.y, body.angle, body.scale, stateOf(world, body));
        }
        for (JointConstraint joint : physics.joints.all) {
            int id = WorldAccess.store(world).idAt(joint.slot);
            Float2 onA = rules.fields.anchorA().get(world, id).rotated((float) joint.a.angle);
            Float2 onB = rules.fields.anchorB().get(world, id).rotated((float) joint.b.angle);
            double[] points = {
                joint.a.centreX,
                joint.a.centreY,
                joint.a.x + onA.x(),
                joint.a.y + onA.y(),
                joint.b.x + onB.x(),
                joint.b.y + onB.y(),
                joint.b.centreX,
                joint.b.centreY
            };
            // The ground has no centre to speak of.
            System.arraycopy(points, joint.a.slot == 0 ? 2 : 0, points, 0, 2);
            System.arraycopy(points, joint.b.slot == 0 ? 4 : 6, points, 6, 2);
            painter.joint(points);
        }
        for (RigidBody body = index.walls(); body != null; body = index.after(body)) {
            for (Collider own : body.colliders) {
                paintContacts(physics, own, painter);
            }
        }
    }

    private static void paintContacts(PhysicsWorld physics, Collider own, PhysicsPainter painter) {
        Manifold manifold = physics.manifold;
        for (Collider other : own.neighbours) {
            boolean touches = own.leads(other) && own.blocks(other) && manifold.find(own, other, physics.tuning.margin);
            for (int point = 0; touches && point < 2; point++) {
                if (manifold.gap[point] != Manifold.ABSENT) {
                    painter.contact(manifold.x[point], manifold.y[point], manifold.normalX, manifold.normalY);
                }
            }
        }
    }

    private static PhysicsPainter.State stateOf(World world, RigidBody body) {
        if (!body.type.dynamic) {
            return body.type.moves ? PhysicsPainter.State.KINEMATIC : PhysicsPainter.State.FIXED;
        }
        return WorldAccess.store(world).cells[body.asleepCell] == 0
                ? PhysicsPainter.State.AWAKE
                : PhysicsPainter.State.ASLEEP;
    }
}
