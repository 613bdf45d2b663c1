package dev.isotick.physics;

import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import org.jspecify.annotations.Nullable;

/** One world's caches and scratch, and the step. */
final class PhysicsWorld {
    final Tuning tuning;
    final BodyIndex index;
    final Manifold manifold;
    final Joints joints;
    final MoverProbe probe;

    private final Store store;
    private final Motion motion;
    private final Contacts contacts;
    private final ContactSolver solver;
    private final ContactMemory memory;
    private final Sweeps sweeps;
    private final Sleep sleep;
    private final Touches touches;

    PhysicsWorld(PhysicsRules rules, Store store) {
        this.store = store;
        tuning = new Tuning(rules.game.ticksPerSecond, rules.metre);
        index = new BodyIndex(rules, store, tuning);
        manifold = new Manifold(tuning);
        probe = new MoverProbe(index, tuning);
        motion = new Motion(rules, store, tuning);
        joints = new Joints(rules, store, index, motion, tuning);
        memory = new ContactMemory(store);
        contacts = new Contacts(motion, manifold, memory, tuning);
        solver = new ContactSolver(contacts, motion, tuning);

        touches = new Touches(store, index, manifold, tuning);
        sweeps = new Sweeps(index, motion, touches, tuning);
        sleep = new Sleep(store, index, motion, contacts, joints, manifold, tuning);
    }

    /** Returns an entity's body as it is now, or null if the entity is gone. */
    @Nullable
    RigidBody body(int id) {
        index.refresh();
        RigidBody body = index.body(id);
        if (body == null && store.exists(id)) {
            throw new IllegalArgumentException("a '" + store.layout.shapeOf(Layout.slot(id)).name
                    + "' has no body: declare one with physics.body(...)");
        }
        return body;
    }

    /** Moves the world on by a tick, in substeps of one pass each (Macklin and others, "Small Steps", 2019). */
    void step(World world) {
        index.refresh();
        joints.link();
        findWhatMoves();

        for (int i = 0; i < tuning.substeps; i++) {
            motion.accelerate();
            joints.warmStart();
            solver.warmStart();
            joints.solve(true);
            solver.solve(true);
            motion.advance();
            joints.aim();
            joints.solve(false);
            solver.solve(false);
        }
        solver.bounce();
        touches.notePushes(contacts);
        sweeps.run();
        save();
        index.refresh();
        sleep.settle();
        touches.report(world);
    }

    /**
     * Starts from the bodies that are awake, and spreads to all that they touch or are joined to. A client with part of the
     * world starts from its own alone: the others then give way for this step, and what it writes to them is dropped.
     */
    private void findWhatMoves() {
        motion.clear();
        contacts.clear();
        touches.clear();
        for (RigidBody body = index.after(index.walls()); body != null; body = index.after(body)) {
            if (store.authority.owns(body.slot)) {
                touches.add(body);
                if (sleep.isAwake(body)) {
                    motion.add(body);
                }
            }
        }
        for (int i = 0; i < motion.bodies.size(); i++) {
            contacts.search(motion.bodies.get(i));
            joints.search(motion.bodies.get(i));
        }
    }

    private void save() {
        for (int i = 0; i < motion.bodies.size(); i++) {
            RigidBody body = motion.bodies.get(i);
            if (store.beginWrite(body.slot)) {
                motion.save(body);
                if (body.type.dynamic) {
                    memory.forget(body);
                    sleep.count(body);
                }
            }
        }
        memory.remember(contacts.cells);
        joints.save();
    }
}
