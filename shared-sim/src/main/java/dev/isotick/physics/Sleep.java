package dev.isotick.physics;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Store;

/**
 * Stops simulating what has come to rest. Bodies that touch or are joined fall asleep together.
 *
 * <p>A sleeper's row holds a hash of its pose and of all that holds it there, and it is asleep for as long as that is still
 * true. So it wakes when a rule moves it or takes its support away, however the rule does that.
 */
final class Sleep {
    private static final double AFTER_SECONDS = 0.5;
    private static final double STILL_METRES_PER_SECOND = 0.02;

    private final Store store;
    private final BodyIndex index;
    private final Motion motion;
    private final Contacts contacts;
    private final Joints joints;
    private final Manifold manifold;
    private final Tuning tuning;
    private final int afterTicks;

    /** A forest over the step's bodies, in which each tree is an island; and for each root, whether it stays awake. */
    private final IntList parents = new IntList();

    private final IntList restless = new IntList();
    private boolean anyHasRested;

    Sleep(
            Store store,
            BodyIndex index,
            Motion motion,
            Contacts contacts,
            Joints joints,
            Manifold manifold,
            Tuning tuning) {
        this.store = store;
        this.index = index;

        this.motion = motion;
        this.contacts = contacts;
        this.joints = joints;
        this.manifold = manifold;
        this.tuning = tuning;
        afterTicks = (int) Math.ceil(AFTER_SECONDS / tuning.tickSeconds);
    }

    boolean isAwake(RigidBody body) {
        if (!body.type.dynamic || body.isMoving()) {
            return body.isMoving();
        }
        int[] cells = store.cells;
        return cells[body.asleepCell] == 0
                || (cells[body.forceCell] | cells[body.forceCell + 1] | cells[body.forceCell + 2]) != 0
                || cells[body.asleepCell] != hash(body);
    }

    /** Counts the ticks for which a body that the step moved has been still. The store must have been told of its row. */
    void count(RigidBody body) {
        int[] cells = store.cells;
        double[] moved = motion.cells;
        int at = body.at;
        double speed =
                body.travel(moved[at + Motion.VELOCITY_X], moved[at + Motion.VELOCITY_Y], moved[at + Motion.SPIN]);
        double drift = body.travel(moved[at + Motion.DX], moved[at + Motion.DY], moved[at + Motion.TURN]);
        double still = STILL_METRES_PER_SECOND * tuning.metre;
        boolean rests = body.type.body.sleeps
                && cells[body.asleepCell] == 0
                && speed + Math.abs(moved[at + Motion.SPIN]) * body.safeTravel < still
                && drift < 2 * still * tuning.tickSeconds;
        cells[body.restCell] = rests ? Math.min(afterTicks, cells[body.restCell] + 1) : 0;
        cells[body.asleepCell] = 0;
        anyHasRested |= cells[body.restCell] == afterTicks;
    }

    /** Puts each island to sleep in which all have rested. The index must have their new poses. */
    void settle() {
        if (!anyHasRested) {
            return;
        }
        anyHasRested = false;
        findIslands();
        for (int i = 0; i < motion.bodies.size(); i++) {
            RigidBody body = motion.bodies.get(i);
            if (restless.get(root(i)) == 0) {
                store.write(body.id, body.velocityCell, 0, 0);
                store.write(body.id, body.spinCell, 0);
                store.write(body.id, body.asleepCell, hash(body));
            }
        }
    }

    private void findIslands() {
        parents.clear();
        restless.clear();
        for (int i = 0; i < motion.bodies.size(); i++) {
            RigidBody body = motion.bodies.get(i);
            parents.add(i);
            restless.add(body.type.dynamic && store.cells[body.restCell] >= afterTicks ? 0 : 1);
        }
        for (int i = 0; i < contacts.bodies.size(); i += 2) {
            unite(contacts.bodies.get(i), contacts.bodies.get(i + 1));
        }
        for (int i = 0; i < joints.active.size(); i++) {
            unite(joints.active.get(i).a.at, joints.active.get(i).b.at);
        }
    }

    private void unite(int atA, int atB) {
        if (atA != 0 && atB != 0) {
            int a = root(atA / Motion.STRIDE - 1);
            int b = root(atB / Motion.STRIDE - 1);
            parents.set(b, a);
            restless.set(a, restless.get(a) | restless.get(b));
        }
    }

    private int root(int member) {
        int at = member;
        while (parents.get(at) != at) {
            parents.set(at, parents.get(parents.get(at)));
            at = parents.get(at);
        }
        return at;
    }

    private int hash(RigidBody body) {
        if (index.wasDisturbed(body)) {
            body.surroundings = hashOfTouched(body);
        }
        return Hash.add(Hash.add(body.hash, body.surroundings), joints.hash(body)) | 1;
    }

    /** It takes no account of joints, which can change with no row nearby to say so. */
    private int hashOfTouched(RigidBody body) {
        int sum = 0;
        for (int i = 0; i < body.colliders.size(); i++) {
            Collider own = body.colliders.get(i);
            for (int j = 0; j < own.neighbours.size(); j++) {
                Collider other = own.neighbours.get(j);
                if (!own.part.sensor && !other.part.sensor && manifold.areNear(own, other)) {
                    sum += Hash.add(other.body.hash, other.index);
                }
            }
        }
        return sum;
    }
}
