package dev.isotick.physics;

import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.Proximity;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Tells rules what has begun to touch, what has parted, and what has hit. A body that a rule listens to keeps in its row
 * what it has been told that it touches: the other's id, and the collision's key.
 */
final class Touches {
    private static final int RECORD = 2;

    private final Store store;
    private final BodyIndex index;
    private final Manifold manifold;
    private final Tuning tuning;
    private final Proximity proximity = new Proximity();
    private final List<RigidBody> listeners = new ArrayList<>();
    private final List<Collider> near = new ArrayList<>();
    private final Box box = new Box();
    private final Collision latest = new Collision();

    Touches(Store store, BodyIndex index, Manifold manifold, Tuning tuning) {
        this.store = store;
        this.index = index;
        this.manifold = manifold;
        this.tuning = tuning;
    }

    /** A prefab of few entities, such as a goal or a zone, can afford long rows. */
    static int cellsFor(int limit) {
        return RECORD * Math.max(16, Math.min(256, 4096 / limit));
    }

    static boolean areHeard(Collider a, Collider b) {
        return a.body.type.hears(b.body.type) || b.body.type.hears(a.body.type);
    }

    void clear() {
        listeners.clear();
    }

    /** Has a body hear of this step, if a rule listens to it. They must come in slot order. */
    void add(RigidBody body) {
        if (body.type.touching != null) {
            body.collisions.clear();
            body.collisions.entity = body.id;
            listeners.add(body);
        }
    }

    /** Notes each point at which the step pushed. The index must still have the poses that it began with. */
    void notePushes(Contacts contacts) {
        double[] cells = contacts.cells;
        for (int i = 0; i < contacts.size() && !listeners.isEmpty(); i++) {
            Collider first = contacts.firsts.get(i);
            Collider second = contacts.seconds.get(i);
            int at = i * Contacts.STRIDE;
            for (int point = at + Contacts.FIRST_POINT; point < at + Contacts.STRIDE; point += Contacts.POINT) {
                if (cells[point + Contacts.PRESSED] > 0 && areHeard(first, second)) {
                    double normalX = cells[at + Contacts.NORMAL_X];
                    double normalY = cells[at + Contacts.NORMAL_Y];
                    double out = cells[point + Contacts.SLIDE_LEVER_A] - cells[point + Contacts.GAP] / 2;
                    double aside = cells[point + Contacts.NORMAL_LEVER_A];
                    double x = first.body.centreX + out * normalX + aside * normalY;
                    double y = first.body.centreY + out * normalY - aside * normalX;
                    note(second, first, x, y, normalX, normalY, true);
                    note(first, second, x, y, -normalX, -normalY, true);
                }
            }
        }
    }

    /** Notes that a sensor and a solid met in the course of the step, as a cast of the second at the first has found. */
    void noteCrossing(Collider first, Collider second, Proximity met) {
        note(second, first, met.x, met.y, met.normalX, met.normalY, false);
        note(first, second, met.x, met.y, -met.normalX, -met.normalY, false);
    }

    /** Adds what touches now that the step is over, and runs the rules: for each body its ends, then its begins and hits. */
    void report(World world) {
        for (int i = 0; i < listeners.size(); i++) {
            noteNeighbours(listeners.get(i));
        }
        for (int i = 0; i < listeners.size(); i++) {
            reportEnds(world, listeners.get(i));
            reportBeginsAndHits(world, listeners.get(i));
        }
    }

    private void noteNeighbours(RigidBody body) {
        for (int i = 0; i < body.colliders.size(); i++) {
            Collider own = body.colliders.get(i);
            for (int j = 0; j < own.neighbours.size(); j++) {
                Collider other = own.neighbours.get(j);
                if (!own.box.overlaps(other.box) || !body.type.hears(other.body.type)) {
                    continue;
                }
                if (own.part.sensor || other.part.sensor) {
                    if (proximity.measure(other.shape, own.shape) <= 0) {
                        note(own, other, proximity.x, proximity.y, proximity.normalX, proximity.normalY, false);
                    }
                } else if (own.blocks(other)) {
                    noteIfTouching(own, other);
                }
            }
        }
    }

    /** It takes a wider gap to part than to meet, so that a body which trembles makes no stream of collisions. */
    private void noteIfTouching(Collider own, Collider other) {
        boolean touched = recordOf(own.body, other.body.id, Collision.keyOf(own, other)) >= 0;
        boolean leads = own.leads(other);
        if (manifold.find(leads ? own : other, leads ? other : own, touched ? tuning.margin : tuning.slop)) {
            int point = manifold.gap[0] <= manifold.gap[1] ? 0 : 1;
            double sign = leads ? -1 : 1;
            note(
                    own,
                    other,
                    manifold.x[point],
                    manifold.y[point],
                    sign * manifold.normalX,
                    sign * manifold.normalY,
                    false);
        }
    }

    /** Of a collision's points it keeps the first; or of those that were pushed, the one that came fastest. */
    private void note(
            Collider own, Collider other, double x, double y, double normalX, double normalY, boolean pressed) {
        if (!own.body.type.hears(other.body.type) || !store.authority.owns(own.body.slot)) {
            return;
        }
        int key = Collision.keyOf(own, other);
        Collision collision = own.body.collisions.find(other.body.id, key);
        double speed = other.body.speedAt(x, y, normalX, normalY) - own.body.speedAt(x, y, normalX, normalY);
        if (collision == null || (pressed && speed > collision.speed)) {
            collision = collision == null ? own.body.collisions.add() : collision;
            collision.entity = own.body.id;
            collision.other = other.body.id;
            collision.key = key;
            collision.pressed = pressed;
            place(collision, x, y, normalX, normalY, speed);
        }
    }

    private void reportEnds(World world, RigidBody body) {
        int id = body.collisions.entity;
        int list = listOf(body);
        int[] cells = store.cells;
        for (int record = list + 1; store.exists(id) && record + RECORD <= list + 1 + cells[list]; ) {
            if (body.collisions.find(cells[record], cells[record + 1]) != null) {
                record += RECORD;
                continue;
            }
            latest.entity = id;
            latest.other = cells[record];
            latest.key = cells[record + 1];
            int last = list + 1 + cells[list] - RECORD;
            store.write(id, record, cells[last], cells[last + 1]);
            store.write(id, last, 0, 0);
            store.write(id, list, cells[list] - RECORD);
            measureParting(body);
            tell(world, body.type, Collision.Kind.END, latest);
        }
    }

    /** One for which the row has no room begins when there is. */
    private void reportBeginsAndHits(World world, RigidBody body) {
        int id = body.collisions.entity;
        int list = listOf(body);
        int capacity = Objects.requireNonNull(body.type.touching).lanes - 1;
        for (int i = 0; i < body.collisions.size(); i++) {
            Collision collision = body.collisions.get(i);
            int size = store.cells[list];
            if (bothExist(collision)
                    && size + RECORD <= capacity
                    && recordOf(body, collision.other, collision.key) < 0) {
                store.write(id, list + 1 + size, collision.other, collision.key);
                store.write(id, list, size + RECORD);
                tell(world, body.type, Collision.Kind.BEGIN, collision);
            }
            if (collision.pressed && collision.speed > tuning.hitSpeed) {
                tell(world, body.type, Collision.Kind.HIT, collision);
            }
        }
    }

    private void measureParting(RigidBody body) {
        index.refresh();
        place(latest, body.centreX, body.centreY, 0, 0, 0);
        RigidBody other = index.body(latest.other);
        if (other == null) {
            return;
        }
        double travel = body.travel(body.velocityX - other.velocityX, body.velocityY - other.velocityY, body.spin);
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < body.form.shape().parts.length; i++) {
            Collider own = body.colliders.get(i);
            index.find(box.around(own.shape, travel * tuning.tickSeconds + tuning.metre / 2), 0, 0, near);
            for (int j = 0; j < near.size(); j++) {
                Collider theirs = near.get(j);
                if (theirs.body == other
                        && Collision.keyOf(own, theirs) == latest.key
                        && proximity.measure(theirs.shape, own.shape) < nearest) {
                    nearest = proximity.distance;
                    double x = proximity.x;
                    double y = proximity.y;
                    double speed = other.speedAt(x, y, proximity.normalX, proximity.normalY)
                            - body.speedAt(x, y, proximity.normalX, proximity.normalY);
                    place(latest, x, y, proximity.normalX, proximity.normalY, speed);
                }
            }
        }
    }

    /** An earlier rule may have removed either body, as when two players reach one coin. */
    private void tell(World world, BodyType type, Collision.Kind kind, Collision collision) {
        int otherSlot = Layout.slot(collision.other);
        for (int i = 0; i < type.listeners.size() && otherSlot < store.layout.slots; i++) {
            BodyType.Listener listener = type.listeners.get(i);
            boolean stands = kind == Collision.Kind.END ? store.exists(collision.entity) : bothExist(collision);
            if (stands && listener.kind() == kind && listener.hears(store.layout.shapeOf(otherSlot))) {
                listener.rule().run(world, collision);
            }
        }
    }

    private boolean bothExist(Collision collision) {
        return store.exists(collision.entity) && store.exists(collision.other);
    }

    private int listOf(RigidBody body) {
        return store.layout.row(body.slot)
                + Objects.requireNonNull(body.type.touching).offsetIn(body.type.row);
    }

    private int recordOf(RigidBody body, int other, int key) {
        int[] cells = store.cells;
        int list = listOf(body);
        for (int record = list + 1; record + RECORD <= list + 1 + cells[list]; record += RECORD) {
            if (cells[record] == other && cells[record + 1] == key) {
                return record;
            }
        }
        return -1;
    }

    private static void place(Collision collision, double x, double y, double normalX, double normalY, double speed) {
        collision.x = x;
        collision.y = y;
        collision.normalX = normalX;
        collision.normalY = normalY;
        collision.speed = speed;
    }
}
