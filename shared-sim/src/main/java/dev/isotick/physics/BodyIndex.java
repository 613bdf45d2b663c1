package dev.isotick.physics;

import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.BoxTree;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One world's bodies, and which are near which. It follows the rows that change, so what lies still costs nothing. */
final class BodyIndex {
    private static final double MAX_AHEAD_SECONDS = 0.25;

    private final PhysicsRules rules;
    private final Store store;
    private final Tuning tuning;
    private final Changes changes;
    private final IntConsumer reread = this::reread;
    private final @Nullable BodyType[] typeOfShape;
    private final @Nullable RigidBody[] bySlot;
    private final BoxTree<Collider> tree = new BoxTree<>();
    private final List<Collider> candidates = new ArrayList<>();
    private double aheadSeconds;
    /** How many bodies are waiting to hear of a change nearby. */
    private int undisturbed;

    BodyIndex(PhysicsRules rules, Store store, Tuning tuning) {
        this.rules = rules;
        this.store = store;
        this.tuning = tuning;
        changes = new Changes(store);
        bySlot = new RigidBody[store.layout.slots];
        typeOfShape = new BodyType[store.layout.shapes.size()];
        for (BodyType type : rules.bodies) {
            typeOfShape[type.row.index] = type;
        }
        Shape[] shapes = new Shape[rules.walls.size()];
        Arrays.setAll(shapes, i -> rules.walls.get(i).get());
        Body walls = Body.fixed(shapes);
        RigidBody world = new RigidBody(rules, new BodyType(store.layout.world, walls), 0);
        world.id = World.GLOBAL;
        bySlot[0] = world;
        place(world);
    }

    /** Catches up with the world. */
    void refresh() {
        if (store.authority.isPartial()) {
            bringOthersForward();
        }
        changes.drain(reread);
    }

    /** Returns the body of an entity or of the walls, or null if there is none. */
    @Nullable
    RigidBody body(int id) {
        return store.exists(id) ? bySlot[Layout.slot(id)] : null;
    }

    RigidBody walls() {
        return Objects.requireNonNull(bySlot[0]);
    }

    /** Returns the body after one in slot order, or null. The walls come first. */
    @Nullable
    RigidBody after(RigidBody body) {
        for (int i = 0; i < rules.bodies.size(); i++) {
            RowShape row = rules.bodies.get(i).row;
            int slot = store.nextLive(Math.max(body.slot + 1, row.firstSlot), row.endSlot);
            if (slot < row.endSlot) {
                return bySlot[slot];
            }
        }
        return null;
    }

    /** Fills a list with the colliders whose boxes a moving box touches, in order. */
    void find(Box box, double dx, double dy, List<Collider> found) {
        found.clear();
        candidates.clear();
        tree.find(box, dx, dy, candidates);
        for (int i = 0; i < candidates.size(); i++) {
            if (candidates.get(i).box.isSweptBy(box, dx, dy)) {
                candidates.get(i).insertInto(found);
            }
        }
    }

    /** Returns whether a body's row, or one nearby, may have changed since this was last asked. */
    boolean wasDisturbed(RigidBody body) {
        if (body.undisturbed) {
            return false;
        }
        body.undisturbed = true;
        undisturbed++;
        return true;
    }
    /** A client predicts its own bodies ahead of its news of the others, so those are carried on to meet them. */
    private void bringOthersForward() {
        int ticks = Math.max(0, store.tick() - 1 - store.authority.knownTick);
        double seconds = Math.min(MAX_AHEAD_SECONDS, ticks * tuning.tickSeconds);
        if (seconds != aheadSeconds) {
            aheadSeconds = seconds;
            for (RigidBody body : bySlot) {
                if (body != null && body.id != World.NONE && body.isMoving()) {
                    reread(body.slot);
                }
            }
        }
    }

    private void reread(int slot) {
        BodyType type = typeOfShape[store.layout.shapeIndex(slot)];
        RigidBody body = bySlot[slot];
        if (type == null) {
            return;
        }
        if (store.idAt(slot) != World.NONE) {
            body = body == null ? new RigidBody(rules, type, slot) : body;
            bySlot[slot] = body;
            body.read(store, store.authority.owns(slot) ? 0 : aheadSeconds, tuning);
            place(body);
        } else if (body != null) {
            body.id = World.NONE;
            disturb(body);
            removeFrom(body, 0);
        }
    }

    private void place(RigidBody body) {
        Part[] parts = body.form.shape().parts;
        removeFrom(body, parts.length);
        disturb(body);
        for (int i = 0; i < parts.length; i++) {
            if (i == body.colliders.size()) {
                body.colliders.add(new Collider(body, i, parts[i]));
            }
            Collider collider = body.colliders.get(i);
            collider.shape.place(parts[i].convex, body.x, body.y, body.cos, body.sin, body.scale);
            collider.box.around(collider.shape, reachOf(body));
            if (!collider.inTree || collider.part != parts[i] || !collider.leaf.box.holds(collider.box)) {
                remove(collider);
                collider.part = parts[i];
                add(collider);
            }
            disturbNeighbours(collider);
        }
    }

    private void add(Collider collider) {
        RigidBody body = collider.body;
        collider.leaf.box.around(
                collider.shape, reachOf(body) + (body.type.moves ? 0.1 * tuning.metre + 2 * body.reach : 0));
        candidates.clear();
        tree.find(collider.leaf.box, 0, 0, candidates);
        for (int i = 0; i < candidates.size(); i++) {
            Collider other = candidates.get(i);
            if (collider.canMeet(other)) {
                collider.insertInto(other.neighbours);
                other.insertInto(collider.neighbours);
            }
        }
        tree.add(collider.leaf);
        collider.inTree = true;
    }

    private double reachOf(RigidBody body) {
        return body.reach + tuning.margin / 2;
    }
    /** A collider that is out of the tree has no neighbours, so it can stay in its body's list for later. */
    private void removeFrom(RigidBody body, int firstPart) {
        for (int i = firstPart; i < body.colliders.size(); i++) {
            remove(body.colliders.get(i));
        }
    }

    private void remove(Collider collider) {
        if (collider.inTree) {
            disturbNeighbours(collider);
            for (int i = 0; i < collider.neighbours.size(); i++) {
                collider.neighbours.get(i).neighbours.remove(collider);
            }
            collider.neighbours.clear();
            tree.remove(collider.leaf);
            collider.inTree = false;
        }
    }

    private void disturbNeighbours(Collider collider) {
        for (int i = 0; undisturbed > 0 && i < collider.neighbours.size(); i++) {
            disturb(collider.neighbours.get(i).body);
        }
    }

    private void disturb(RigidBody body) {
        undisturbed -= body.undisturbed ? 1 : 0;
        body.undisturbed = false;
    }
}
