package dev.isotick.physics;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.geometry.Area;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Maths;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;

/** One slot's body, as its row was when last read. */
final class RigidBody {
    final int slot;
    final BodyType type;
    final List<Collider> colliders = new ArrayList<>();

    /** None while the slot is empty. */
    int id;

    Form form;
    double scale = 1;
    double x;
    double y;
    double angle;
    double cos = 1;
    double sin;
    double centreX;
    double centreY;
    double velocityX;
    double velocityY;
    double spin;
    double inverseMass;
    double inverseInertia;
    /** How far it can go in a step with no risk that its centre passes through anything. */
    double safeTravel;
    /** How far ahead it looks for contacts. */
    double reach;
    /** Of its id, its pose, its form, and whether it is dropping. */
    int hash;

    boolean dropping;

    /** The hash of what it touches, while no row nearby has changed. */
    int surroundings;

    boolean undisturbed;

    // What follows is scratch for one step.

    /** Its place in {@link Motion#cells}, or 0 if the step does not move it. */
    int at;

    boolean searched;
    /** Whether it has been pressed far into something that cannot give way. */
    boolean squeezed;

    final List<JointConstraint> joints = new ArrayList<>();
    final CollisionList collisions = new CollisionList();

    // Where its fields are among the store's cells; -1 where it has none.
    final int positionCell;
    final int headingCell;
    final int velocityCell;
    final int spinCell;
    final int forceCell;
    final int restCell;
    final int asleepCell;
    final int contactsCell;

    RigidBody(PhysicsRules rules, BodyType type, int slot) {
        this.type = type;
        this.slot = slot;
        form = type.forms[0];
        positionCell = cellOf(WorldAccess.info(rules.fields.position()));
        headingCell = cellOf(WorldAccess.info(rules.fields.heading()));
        velocityCell = cellOf(WorldAccess.info(rules.fields.velocity()));
        spinCell = cellOf(WorldAccess.info(rules.fields.spin()));
        forceCell = cellOf(rules.force);
        restCell = cellOf(rules.restTicks);
        asleepCell = cellOf(rules.asleep);
        contactsCell = cellOf(rules.contacts);
    }

    /** Reads its row, and carries it on at its velocity for a time. */
    void read(Store store, double aheadSeconds, Tuning tuning) {
        int[] cells = store.cells;
        id = store.idAt(slot);
        hash = Hash.add(Hash.add(id, cells[positionCell]), cells[positionCell + 1]);
        hash = Hash.add(hash, cells[headingCell]);
        readForm(store);
        if (type.moves) {
            velocityX = Numbers.toFloat(cells[velocityCell]);
            velocityY = Numbers.toFloat(cells[velocityCell + 1]);
            spin = Numbers.toFloat(cells[spinCell]);
        }
        x = Numbers.toFloat(cells[positionCell]) + aheadSeconds * velocityX;
        y = Numbers.toFloat(cells[positionCell + 1]) + aheadSeconds * velocityY;
        float heading = (float) (Numbers.toFloat(cells[headingCell]) + aheadSeconds * spin);
        angle = heading;
        cos = Maths.cos(heading);
        sin = Maths.sin(heading);
        Area mass = form.mass();
        centreX = x + scale * (cos * mass.centreX() - sin * mass.centreY());
        centreY = y + scale * (sin * mass.centreX() + cos * mass.centreY());
        if (type.dynamic) {
            inverseMass = 1 / (mass.size() * scale * scale);
            inverseInertia = type.body.turns ? 1 / (mass.moment() * scale * scale * scale * scale) : 0;
        }
        safeTravel = form.innerRadius() * scale / 2;
        // Looking further, it would be turned aside by corners that it clears. A sweep covers the rest of the way.
        reach = travel(velocityX, velocityY, spin) * tuning.tickSeconds;
        reach = type.dynamic && reach > safeTravel ? safeTravel : reach;
        dropping = type.dropTicks != null && store.get(id, type.dropTicks) > 0;
        hash += dropping ? 1 : 0;
    }

    boolean isMoving() {
        return velocityX != 0 || velocityY != 0 || spin != 0;
    }

    /** Returns a bound on how far a move and a turn take any of its corners. */
    double travel(double dx, double dy, double turn) {
        return Math.sqrt(dx * dx + dy * dy) + Math.abs(turn) * form.swing() * scale;
    }

    /** Returns how fast a point of it moves in a direction. */
    double speedAt(double pointX, double pointY, double towardX, double towardY) {
        return (velocityX - spin * (pointY - centreY)) * towardX + (velocityY + spin * (pointX - centreX)) * towardY;
    }

    /** Returns whether a joint lets it overlap another body. */
    boolean passesThrough(RigidBody other) {
        for (int i = 0; i < joints.size(); i++) {
            if (joints.get(i).other(this) == other && !joints.get(i).joint.collides) {
                return true;
            }
        }
        return false;
    }

    private void readForm(Store store) {
        Body body = type.body;
        if (body.choice != null) {
            int choice = store.get(id, WorldAccess.info(body.choice));
            if (choice < 0 || choice >= type.forms.length) {
                throw badField(body.choice.name(), "0 to " + (type.forms.length - 1) + ", not " + choice);
            }
            form = type.forms[choice];
            hash = Hash.add(hash, choice);
        }
        if (body.scale != null) {
            int cell = store.get(id, WorldAccess.info(body.scale));
            if (cell <= 0) {
                throw badField(body.scale.name(), "above 0, not " + Numbers.toFloat(cell));
            }
            scale = Numbers.toFloat(cell);
            hash = Hash.add(hash, cell);
        }
    }

    private IllegalArgumentException badField(String name, String must) {
        return new IllegalArgumentException(
                "'" + name + "' gives a '" + type.row.name + "' its shape, so it must be " + must);
    }

    private int cellOf(FieldInfo field) {
        return field.isIn(type.row) ? type.row.layout.row(slot) + field.offsetIn(type.row) : -1;
    }
}
