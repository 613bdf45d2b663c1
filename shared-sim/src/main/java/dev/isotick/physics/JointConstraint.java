package dev.isotick.physics;

import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Maths;
import dev.isotick.world.WorldAccess;

/**
 * One joint, for one step. Every kind is made of three ways in which its bodies can move against one another: along an
 * axis, across it, and by turning. Each is locked, free, or held by a spring, limits and a motor.
 */
final class JointConstraint {
    // The impulses that it keeps from step to step.
    private static final int ALONG = 0;
    private static final int ACROSS = 1;
    private static final int TURNING = 2;
    private static final int SPRING = 3;
    private static final int LOWER = 4;
    private static final int UPPER = 5;
    private static final int MOTOR = 6;
    static final int IMPULSES = 7;

    private static final double UNBOUNDED = Double.MAX_VALUE;
    /** Takes a speed for its error. */
    private static final Softness DRIVING = new Softness(1, 1, 0);

    /** One way to move, as the bodies now lie. */
    private static final class Freedom {
        double x;
        double y;
        double leverA;
        double leverB;
        double position;
        double inverseMass;
    }

    final Joint joint;
    final int slot;
    RigidBody a;
    RigidBody b;
    boolean active;

    private final Motion motion;
    private final Tuning tuning;
    private final Softness spring;
    private final Freedom along = new Freedom();
    private final Freedom across = new Freedom();
    private final Freedom turning = new Freedom();
    private final Freedom free;
    private final Freedom driven;
    private final boolean pinned;
    private final double[] impulses = new double[IMPULSES];
    /** From each body's centre to its anchor as the step began: x and y of A's, then of B's. */
    private final double[] arms = new double[4];

    private double angle;
    private double restLength;
    private double motorSpeed;
    private double motorImpulse;

    JointConstraint(Joint joint, int slot, RigidBody a, RigidBody b, Motion motion, Tuning tuning) {
        this.joint = joint;
        this.slot = slot;
        this.a = a;
        this.b = b;
        this.motion = motion;
        this.tuning = tuning;
        spring = joint.hertz == 0
                ? tuning.joint
                : Softness.ofSpring(joint.hertz, joint.dampingRatio, tuning.substepSeconds);
        pinned = joint.kind == Joint.Kind.HINGE || joint.kind == Joint.Kind.WELD;
        free = pinned ? turning : along;
        driven = joint.kind == Joint.Kind.WHEEL ? turning : free;
    }

    /** Returns the size of the impulse, leaving out any torque, that a joint's cells hold. */
    static double linearImpulse(Joint.Kind kind, int[] cells, int at) {
        double sum = Numbers.toFloat(cells[at + ALONG]);
        if (kind != Joint.Kind.HINGE && kind != Joint.Kind.WELD) {
            for (int i = SPRING; i <= (kind == Joint.Kind.WHEEL ? UPPER : MOTOR); i++) {
                sum += Numbers.toFloat(cells[at + i]);
            }
        }
        return Maths.hypot(sum, Numbers.toFloat(cells[at + ACROSS]));
    }

    RigidBody other(RigidBody body) {
        return body == a ? b : a;
    }

    void read(Store store, PhysicsRules rules) {
        int id = store.idAt(slot);
        int[] cells = store.cells;
        readArm(0, a, cells, store.find(id, WorldAccess.info(rules.fields.anchorA())));
        readArm(2, b, cells, store.find(id, WorldAccess.info(rules.fields.anchorB())));
        int rest = store.find(id, rules.jointRest);
        angle = Maths.wrap((float) (b.angle - a.angle - Numbers.toFloat(cells[rest])));
        restLength = joint.kind == Joint.Kind.DISTANCE ? Numbers.toFloat(cells[rest + 1]) : 0;
        int motor = store.find(id, rules.motor);
        motorSpeed = Numbers.toFloat(cells[motor]);
        motorImpulse = Numbers.toFloat(cells[motor + 1]) * tuning.substepSeconds;
        int kept = store.find(id, rules.jointImpulses);
        for (int i = 0; i < IMPULSES; i++) {
            // New rules, or a motor that is turned off, may have left one with nothing to do.
            impulses[i] = isInUse(i) ? Numbers.toFloat(cells[kept + i]) : 0;
        }
    }

    void save(Store store, PhysicsRules rules) {
        int id = store.idAt(slot);
        int kept = store.find(id, rules.jointImpulses);
        for (int i = 0; i < IMPULSES; i++) {
            store.write(id, kept + i, Numbers.toCell((float) impulses[i]));
        }
    }

    /** Works out the three freedoms from where the bodies have got to. */
    void aim() {
        double[] bodies = motion.cells;
        float turnA = (float) bodies[a.at + Motion.TURN];
        float turnB = (float) bodies[b.at + Motion.TURN];
        double cosA = Maths.cos(turnA);
        double sinA = Maths.sin(turnA);
        double cosB = Maths.cos(turnB);
        double sinB = Maths.sin(turnB);
        double armAx = cosA * arms[0] - sinA * arms[1];
        double armAy = sinA * arms[0] + cosA * arms[1];
        double armBx = cosB * arms[2] - sinB * arms[3];
        double armBy = sinB * arms[2] + cosB * arms[3];
        double dx = b.centreX + bodies[b.at + Motion.DX] + armBx - (a.centreX + bodies[a.at + Motion.DX] + armAx);
        double dy = b.centreY + bodies[b.at + Motion.DY] + armBy - (a.centreY + bodies[a.at + Motion.DY] + armAy);
        double x = 1;
        double y = 0;
        if (joint.kind == Joint.Kind.DISTANCE && (dx != 0 || dy != 0)) {
            x = dx / Math.sqrt(dx * dx + dy * dy);
            y = dy / Math.sqrt(dx * dx + dy * dy);
        } else if (!pinned) {
            double cos = cosA * a.cos - sinA * a.sin;
            double sin = sinA * a.cos + cosA * a.sin;
            x = cos * joint.axisX - sin * joint.axisY;
            y = sin * joint.axisX + cos * joint.axisY;
            // The axis turns with the first body, which therefore feels the force where the second is.
            armAx += dx;
            armAy += dy;
        }
        set(along, x, y, armAx * y - armAy * x, armBx * y - armBy * x, dx * x + dy * y);
        set(across, -y, x, armAx * x + armAy * y, armBx * x + armBy * y, dy * x - dx * y);
        set(turning, 0, 0, 1, 1, angle + turnB - turnA);
    }

    void warmStart() {
        apply(along, impulses[ALONG]);
        apply(across, impulses[ACROSS]);
        apply(turning, impulses[TURNING]);
        apply(free, impulses[SPRING] + impulses[LOWER] + impulses[UPPER]);
        apply(driven, impulses[MOTOR]);
    }

    /** What must hold most comes last. With {@code mend} it also closes errors, and the spring acts. */
    void solve(boolean mend) {
        Softness lock = mend ? tuning.joint : Softness.RIGID;
        if (mend && isInUse(SPRING)) {
            solve(free, SPRING, free.position - restLength, spring, -UNBOUNDED, UNBOUNDED);
        }
        if (isInUse(MOTOR)) {
            solve(driven, MOTOR, -motorSpeed, DRIVING, -motorImpulse, motorImpulse);
        }
        if (isInUse(LOWER)) {
            double over = free.position - joint.lower;
            solve(free, LOWER, over, over > 0 ? tuning.speculative : lock, 0, UNBOUNDED);
        }
        if (isInUse(UPPER)) {
            double under = free.position - joint.upper;
            solve(free, UPPER, under, under < 0 ? tuning.speculative : lock, -UNBOUNDED, 0);
        }
        if (isInUse(TURNING)) {
            solve(turning, TURNING, turning.position, lock, -UNBOUNDED, UNBOUNDED);
        }
        if (pinned) {
            solvePin(lock);
        } else if (isInUse(ALONG)) {
            solve(along, ALONG, along.position - restLength, lock, -UNBOUNDED, UNBOUNDED);
        } else if (isInUse(ACROSS)) {
            solve(across, ACROSS, across.position, lock, -UNBOUNDED, UNBOUNDED);
        }
    }

    private boolean isInUse(int impulse) {
        Joint.Kind kind = joint.kind;
        return switch (impulse) {
            case ALONG ->
                pinned || (kind == Joint.Kind.DISTANCE && joint.hertz == 0 && !joint.limited && motorImpulse == 0);
            case ACROSS -> kind != Joint.Kind.DISTANCE;
            case TURNING -> kind == Joint.Kind.SLIDER || (kind == Joint.Kind.WELD && joint.hertz == 0);
            case SPRING -> joint.hertz > 0;
            case MOTOR -> motorImpulse > 0;
            case LOWER -> joint.limited && (kind != Joint.Kind.DISTANCE || joint.lower > 0);
            default -> joint.limited;
        };
    }

    private void solve(Freedom freedom, int which, double error, Softness softness, double least, double most) {
        if (freedom.inverseMass > 0) {
            double before = impulses[which];
            double change = softness.gain() * (speed(freedom) + softness.rate() * error) / freedom.inverseMass;
            impulses[which] = Math.max(least, Math.min(most, before - change - softness.leak() * before));
            apply(freedom, impulses[which] - before);
        }
    }

    /** On a long, light body each direction upsets the other, so the two are solved as one. */
    private void solvePin(Softness softness) {
        double coupling =
                a.inverseInertia * along.leverA * across.leverA + b.inverseInertia * along.leverB * across.leverB;
        double gain = softness.gain() / (along.inverseMass * across.inverseMass - coupling * coupling);
        double first = speed(along) + softness.rate() * along.position;
        double second = speed(across) + softness.rate() * across.position;
        double x = -gain * (across.inverseMass * first - coupling * second) - softness.leak() * impulses[ALONG];
        double y = -gain * (along.inverseMass * second - coupling * first) - softness.leak() * impulses[ACROSS];
        impulses[ALONG] += x;
        impulses[ACROSS] += y;
        apply(along, x);
        apply(across, y);
    }

    private void set(Freedom freedom, double x, double y, double leverA, double leverB, double position) {
        freedom.x = x;
        freedom.y = y;
        freedom.leverA = leverA;
        freedom.leverB = leverB;
        freedom.position = position;
        freedom.inverseMass = (a.inverseMass + b.inverseMass) * (x * x + y * y)
                + a.inverseInertia * leverA * leverA
                + b.inverseInertia * leverB * leverB;
    }

    private double speed(Freedom freedom) {
        return motion.speed(b.at, freedom.x, freedom.y, freedom.leverB)
                - motion.speed(a.at, freedom.x, freedom.y, freedom.leverA);
    }

    private void apply(Freedom freedom, double impulse) {
        motion.push(a.at, freedom.x, freedom.y, freedom.leverA, -impulse);
        motion.push(b.at, freedom.x, freedom.y, freedom.leverB, impulse);
    }

    private void readArm(int at, RigidBody body, int[] cells, int anchor) {
        double x = Numbers.toFloat(cells[anchor]);
        double y = Numbers.toFloat(cells[anchor + 1]);
        arms[at] = body.x - body.centreX + body.cos * x - body.sin * y;
        arms[at + 1] = body.y - body.centreY + body.sin * x + body.cos * y;
    }
}
