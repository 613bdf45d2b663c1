package dev.isotick.physics;

import dev.isotick.internal.rules.PhysicsFields;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Maths;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The bodies that one step moves, and their velocities and travel as it goes, in one array for the solvers. */
final class Motion {
    static final int VELOCITY_X = 0;
    static final int VELOCITY_Y = 1;
    static final int SPIN = 2;
    static final int INVERSE_MASS = 3;
    static final int INVERSE_INERTIA = 4;
    // How far it has moved and turned in this step.
    static final int DX = 5;
    static final int DY = 6;
    static final int TURN = 7;
    // What a substep adds to each velocity, and the share of each that damping leaves.
    private static final int GAIN_X = 8;
    private static final int GAIN_Y = 9;
    private static final int SPIN_GAIN = 10;
    private static final int KEPT = 11;
    private static final int SPIN_KEPT = 12;
    static final int STRIDE = 13;

    private static final double MAX_SUBSTEP_TURN = Math.PI / 4;

    final List<RigidBody> bodies = new ArrayList<>();
    /** The first place is all zeros, and stands for every body that does not move. */
    double[] cells = new double[16 * STRIDE];

    private final PhysicsRules rules;
    private final Store store;
    private final Tuning tuning;
    private int end = STRIDE;

    Motion(PhysicsRules rules, Store store, Tuning tuning) {
        this.rules = rules;
        this.store = store;
        this.tuning = tuning;
    }

    void clear() {
        for (int i = 0; i < bodies.size(); i++) {
            RigidBody body = bodies.get(i);
            body.at = 0;
            body.searched = false;
            body.squeezed = false;
        }
        bodies.clear();
        end = STRIDE;
        Arrays.fill(cells, 0, STRIDE, 0);
    }

    /** Has the step move a body, if it can move. That wakes it. */
    void add(RigidBody body) {
        if (body.at != 0 || !(body.type.dynamic || body.isMoving())) {
            return;
        }
        if (end == cells.length) {
            cells = Arrays.copyOf(cells, 2 * end);
        }
        int at = end;
        end += STRIDE;
        body.at = at;
        bodies.add(body);
        Body declared = body.type.body;
        double seconds = tuning.substepSeconds;
        double gravity = body.type.dynamic ? declared.gravityScale : 0;
        cells[at + VELOCITY_X] = body.velocityX;
        cells[at + VELOCITY_Y] = body.velocityY;
        cells[at + SPIN] = body.spin;
        cells[at + INVERSE_MASS] = body.inverseMass;
        cells[at + INVERSE_INERTIA] = body.inverseInertia;
        cells[at + DX] = 0;
        cells[at + DY] = 0;
        cells[at + TURN] = 0;
        cells[at + GAIN_X] = seconds * (gravity * rules.gravityX + body.inverseMass * force(body, 0));
        cells[at + GAIN_Y] = seconds * (gravity * rules.gravityY + body.inverseMass * force(body, 1));
        cells[at + SPIN_GAIN] = seconds * body.inverseInertia * force(body, 2);
        cells[at + KEPT] = 1 / (1 + seconds * declared.damping);
        cells[at + SPIN_KEPT] = 1 / (1 + seconds * declared.spinDamping);
    }

    void accelerate() {
        double[] all = cells;
        double maxSpeed = tuning.maxSpeed;
        double maxSpin = MAX_SUBSTEP_TURN / tuning.substepSeconds;
        for (int at = STRIDE; at < end; at += STRIDE) {
            double x = all[at + VELOCITY_X] * all[at + KEPT] + all[at + GAIN_X];
            double y = all[at + VELOCITY_Y] * all[at + KEPT] + all[at + GAIN_Y];
            double spin = all[at + SPIN] * all[at + SPIN_KEPT] + all[at + SPIN_GAIN];
            double square = x * x + y * y;
            double share = square > maxSpeed * maxSpeed ? maxSpeed / Math.sqrt(square) : 1;
            all[at + VELOCITY_X] = share * x;
            all[at + VELOCITY_Y] = share * y;
            all[at + SPIN] = spin > maxSpin ? maxSpin : spin < -maxSpin ? -maxSpin : spin;
        }
    }

    void advance() {
        double[] all = cells;
        double seconds = tuning.substepSeconds;
        for (int at = STRIDE; at < end; at += STRIDE) {
            all[at + DX] += seconds * all[at + VELOCITY_X];
            all[at + DY] += seconds * all[at + VELOCITY_Y];
            all[at + TURN] += seconds * all[at + SPIN];
        }
    }

    /** Returns how fast a body gives way to a push along a direction, with a lever. */
    double speed(int at, double x, double y, double lever) {
        return cells[at + VELOCITY_X] * x + cells[at + VELOCITY_Y] * y + cells[at + SPIN] * lever;
    }

    /** Returns what gravity and forces do to a body along a direction. */
    double acceleration(int at, double x, double y) {
        return (cells[at + GAIN_X] * x + cells[at + GAIN_Y] * y) / tuning.substepSeconds;
    }

    void push(int at, double x, double y, double lever, double impulse) {
        cells[at + VELOCITY_X] += cells[at + INVERSE_MASS] * x * impulse;
        cells[at + VELOCITY_Y] += cells[at + INVERSE_MASS] * y * impulse;
        cells[at + SPIN] += cells[at + INVERSE_INERTIA] * lever * impulse;
    }
    /** Writes a body's new pose and velocity to its row, which the store must have been told of. */
    void save(RigidBody body) {
        int[] state = store.cells;
        int at = body.at;
        double x = body.x + cells[at + DX];
        double y = body.y + cells[at + DY];
        float heading = (float) (body.angle + cells[at + TURN]);
        double armX = body.scale * body.form.mass().centreX();
        double armY = body.scale * body.form.mass().centreY();
        if (armX != 0 || armY != 0) {
            double cosChange = Maths.cos(heading) - body.cos;
            double sinChange = Maths.sin(heading) - body.sin;
            x -= cosChange * armX - sinChange * armY;
            y -= sinChange * armX + cosChange * armY;
        }
        PhysicsFields fields = rules.fields;
        state[body.positionCell] = WorldAccess.info(fields.position()).cellOf((float) x);
        state[body.positionCell + 1] = WorldAccess.info(fields.position()).cellOf((float) y);
        state[body.headingCell] = WorldAccess.info(fields.heading()).cellOf(heading);
        if (body.type.dynamic) {
            state[body.velocityCell] = WorldAccess.info(fields.velocity()).cellOf((float) cells[at + VELOCITY_X]);
            state[body.velocityCell + 1] = WorldAccess.info(fields.velocity()).cellOf((float) cells[at + VELOCITY_Y]);
            state[body.spinCell] = WorldAccess.info(fields.spin()).cellOf((float) cells[at + SPIN]);
            state[body.forceCell] = 0;
            state[body.forceCell + 1] = 0;
            state[body.forceCell + 2] = 0;
        }
    }

    private double force(RigidBody body, int lane) {
        int cell = body.type.dynamic ? store.cells[body.forceCell + lane] : 0;
        return cell == 0 ? 0 : Numbers.toFloat(cell);
    }
}
