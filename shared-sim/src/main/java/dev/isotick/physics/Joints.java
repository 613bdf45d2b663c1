package dev.isotick.physics;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.Allocator;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One world's joints: which bodies each links, and which of them a step solves. */
final class Joints {
    final List<JointConstraint> all = new ArrayList<>();
    final List<JointConstraint> active = new ArrayList<>();

    private final PhysicsRules rules;
    private final Store store;
    private final BodyIndex index;
    private final Motion motion;
    private final Tuning tuning;
    private final @Nullable JointConstraint[] bySlot;

    Joints(PhysicsRules rules, Store store, BodyIndex index, Motion motion, Tuning tuning) {
        this.rules = rules;
        this.store = store;
        this.index = index;
        this.motion = motion;
        this.tuning = tuning;
        bySlot = new JointConstraint[rules.joints.isEmpty() ? 0 : store.layout.slots];
    }

    /** Tells each body of its joints. Within a tick, it also removes each joint that has lost a body. */
    void link() {
        for (int i = 0; i < all.size(); i++) {
            all.get(i).a.joints.clear();
            all.get(i).b.joints.clear();
        }
        all.clear();
        active.clear();
        for (int i = 0; i < rules.joints.size(); i++) {
            RowShape row = WorldAccess.shape(rules.joints.get(i).prefab);
            int end = row.endSlot;
            for (int slot = store.nextLive(row.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                link(rules.joints.get(i), slot);
            }
        }
    }

    /** Has the step solve a body's joints, and move the bodies at their other ends. */
    void search(RigidBody body) {
        for (int i = 0; i < body.joints.size(); i++) {
            JointConstraint joint = body.joints.get(i);
            if (!joint.active && (joint.a.type.dynamic || joint.b.type.dynamic)) {
                joint.active = true;
                active.add(joint);
                motion.add(joint.other(body));
                joint.read(store, rules);
                joint.aim();
            }
        }
    }

    void warmStart() {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).warmStart();
        }
    }

    void solve(boolean mend) {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).solve(mend);
        }
    }

    void aim() {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).aim();
        }
    }

    void save() {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).save(store, rules);
        }
    }

    /** Hashes all that a body's joints hold it to. */
    int hash(RigidBody body) {
        int sum = 0;
        for (int i = 0; i < body.joints.size(); i++) {
            JointConstraint joint = body.joints.get(i);
            int id = store.idAt(joint.slot);
            int motor = store.find(id, rules.motor);
            sum += Hash.add(Hash.add(Hash.add(id, joint.other(body).hash), store.cells[motor]), store.cells[motor + 1]);
        }
        return sum;
    }

    private void link(Joint declared, int slot) {
        int id = store.idAt(slot);
        RigidBody a = index.body(store.get(id, WorldAccess.info(rules.fields.bodyA())));
        RigidBody b = index.body(store.get(id, WorldAccess.info(rules.fields.bodyB())));
        if (a == null || b == null) {
            // To a client with part of the world, the body may only be out of sight.
            if (store.open && !store.authority.isPartial()) {
                Allocator.despawn(store, id);
            }
            return;
        }
        JointConstraint joint = bySlot[slot];
        joint = joint == null ? new JointConstraint(declared, slot, a, b, motion, tuning) : joint;
        bySlot[slot] = joint;
        joint.a = a;
        joint.b = b;
        joint.active = false;
        a.joints.add(joint);
        b.joints.add(joint);
        all.add(joint);
    }
}
