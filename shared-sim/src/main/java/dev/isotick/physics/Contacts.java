package dev.isotick.physics;

import dev.isotick.internal.bits.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One step's contacts, in one array for the solver. A contact is named by its place in that. */
final class Contacts {
    static final int NORMAL_X = 0;
    static final int NORMAL_Y = 1;
    static final int FRICTION = 2;
    static final int BOUNCE = 3;
    static final int FIRST_POINT = 4;

    // A point's cells. A lever is the torque on a body for a unit of force along the normal, or along the surface.
    /** 0 for a point that the contact does not have. */
    static final int NORMAL_MASS = 0;

    static final int NORMAL_LEVER_A = 1;
    static final int NORMAL_LEVER_B = 2;
    static final int NORMAL_IMPULSE = 3;
    static final int GAP = 4;
    static final int SLIDE_MASS = 5;
    static final int SLIDE_LEVER_A = 6;
    static final int SLIDE_LEVER_B = 7;
    static final int SLIDE_IMPULSE = 8;
    /** How fast the bodies were closing as the step began. */
    static final int APPROACH = 9;
    /** Above 0 if it pushed at any time in the step. */
    static final int PRESSED = 10;

    static final int POINT = 11;
    static final int STRIDE = FIRST_POINT + 2 * POINT;

    double[] cells = new double[16 * STRIDE];
    /** For each contact, its two bodies' places in {@link Motion#cells}. */
    final IntList bodies = new IntList();
    /** The numbers of the contacts whose bodies come fast enough for a hit. */
    final IntList impacts = new IntList();

    final List<Collider> firsts = new ArrayList<>();
    final List<Collider> seconds = new ArrayList<>();

    private final Motion motion;
    private final Manifold manifold;
    private final ContactMemory memory;
    private final Tuning tuning;

    Contacts(Motion motion, Manifold manifold, ContactMemory memory, Tuning tuning) {
        this.memory = memory;
        this.motion = motion;
        this.manifold = manifold;
        this.tuning = tuning;
    }

    int size() {
        return firsts.size();
    }

    void clear() {
        bodies.clear();
        impacts.clear();
        memory.clear();
        firsts.clear();
        seconds.clear();
    }

    /** Adds a body's contacts with those that have not yet been searched, and has the step move those too. */
    void search(RigidBody body) {
        body.searched = true;
        for (int i = 0; i < body.colliders.size(); i++) {
            Collider own = body.colliders.get(i);
            for (int j = 0; j < own.neighbours.size(); j++) {
                Collider other = own.neighbours.get(j);
                if (!other.body.searched && own.box.overlaps(other.box) && own.blocks(other)) {
                    boolean leads = own.leads(other);
                    collide(leads ? own : other, leads ? other : own);
                }
            }
        }
    }

    private void collide(Collider first, Collider second) {
        RigidBody a = first.body;
        RigidBody b = second.body;
        if (!manifold.find(first, second, tuning.margin + a.reach + b.reach)) {
            return;
        }
        motion.add(a);
        motion.add(b);
        if (a.type.dynamic != b.type.dynamic) {
            RigidBody loose = a.type.dynamic ? a : b;
            loose.squeezed |= -manifold.leastGap() > loose.safeTravel / 2;
        }
        int contact = size() * STRIDE;
        if (contact == cells.length) {
            cells = Arrays.copyOf(cells, 2 * contact);
        }
        firsts.add(first);
        seconds.add(second);
        bodies.add(a.at);
        bodies.add(b.at);
        cells[contact + NORMAL_X] = manifold.normalX;
        cells[contact + NORMAL_Y] = manifold.normalY;
        cells[contact + FRICTION] = Math.sqrt(first.part.friction * second.part.friction);
        cells[contact + BOUNCE] = Math.max(first.part.bounce, second.part.bounce);
        setPoint(contact + FIRST_POINT, 0, a, b);
        setPoint(contact + FIRST_POINT + POINT, 1, a, b);
        memory.recall(first, second, cells, contact);
        if (cells[contact + FIRST_POINT + APPROACH] > tuning.hitSpeed
                || cells[contact + FIRST_POINT + POINT + APPROACH] > tuning.hitSpeed) {
            impacts.add(size() - 1);
        }
    }

    private void setPoint(int at, int point, RigidBody a, RigidBody b) {
        double[] all = cells;
        all[at + NORMAL_MASS] = 0;
        all[at + NORMAL_IMPULSE] = 0;
        all[at + SLIDE_IMPULSE] = 0;
        all[at + PRESSED] = 0;
        all[at + APPROACH] = 0;
        if (manifold.gap[point] == Manifold.ABSENT) {
            return;
        }
        double x = manifold.x[point];
        double y = manifold.y[point];
        double normalX = manifold.normalX;
        double normalY = manifold.normalY;
        double normalA = (x - a.centreX) * normalY - (y - a.centreY) * normalX;
        double normalB = (x - b.centreX) * normalY - (y - b.centreY) * normalX;
        double slideA = (x - a.centreX) * normalX + (y - a.centreY) * normalY;
        double slideB = (x - b.centreX) * normalX + (y - b.centreY) * normalY;
        double linear = a.inverseMass + b.inverseMass;
        all[at + NORMAL_MASS] =
                1 / (linear + a.inverseInertia * normalA * normalA + b.inverseInertia * normalB * normalB);
        all[at + NORMAL_LEVER_A] = normalA;
        all[at + NORMAL_LEVER_B] = normalB;
        all[at + SLIDE_MASS] = 1 / (linear + a.inverseInertia * slideA * slideA + b.inverseInertia * slideB * slideB);
        all[at + SLIDE_LEVER_A] = slideA;
        all[at + SLIDE_LEVER_B] = slideB;
        all[at + GAP] = manifold.gap[point];
        all[at + APPROACH] = a.speedAt(x, y, normalX, normalY) - b.speedAt(x, y, normalX, normalY);
    }
}
