package dev.isotick.internal.rules;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.world.Player;
import dev.isotick.world.WorldAccess;

/**
 * The recent values of some fields, kept as state so that a tick which looks back is still a pure function.
 *
 * <p>Each entity has a ring of about ten poses, taken every few ticks and blended between, much as a client saw them.
 * Its first lane is the entity's teleport count plus one, as of when the ring was started.
 */
public final class Poses {
    public static final int MAX_TICKS = 60;

    /** A view's lag is counted in this many parts of a tick. */
    public static final int PARTS = 4;

    private static final int SAMPLES = 12;

    private final FieldInfo ring;
    private final FieldInfo viewLag;
    private final FieldInfo[] fields;
    private final RowShape[] shapes;
    private final int maxTicks;
    private final int strideTicks;
    private final int poseWidth;

    Poses(Layout layout, String name, FieldInfo viewLag, int maxTicks, FieldInfo[] fields, RowShape[] shapes) {
        this.viewLag = viewLag;
        this.maxTicks = maxTicks;
        this.fields = fields;
        this.shapes = shapes;
        strideTicks = (maxTicks + SAMPLES - 3) / (SAMPLES - 2);
        int width = 0;
        for (FieldInfo field : fields) {
            if (!field.isContinuous() || field.isRotation()) {
                throw new IllegalArgumentException(
                        "hindsight keeps numbers, angles and vectors, and '" + field.name + "' is none of those");
            }
            width += field.lanes;
        }
        poseWidth = width;
        if (shapes.length == 0) {
            throw new IllegalArgumentException("hindsight needs at least one prefab to remember");
        }
        ring = layout.builtIn(shapes[0], name, FieldInfo.Kind.INT, 1 + SAMPLES * width)
                .shownTo(FieldInfo.Audience.HOST);
        for (int i = 1; i < shapes.length; i++) {
            shapes[i].add(ring);
        }
    }

    /** Throws if the game is in use, so that its rules may no longer change. */
    public void requireOpen() {
        ring.layout.requireOpen();
    }

    /** Notes every pose, at the end of a tick. */
    public void record(Store store) {
        if (store.tick() % strideTicks != 0) {
            return;
        }
        int newest = store.tick() / strideTicks % SAMPLES;
        for (RowShape shape : shapes) {
            int end = shape.role == RowShape.Role.SCENE_PREFAB ? 0 : shape.endSlot;
            for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                int id = store.idAt(slot);
                int at = store.find(id, ring);
                boolean fresh = !isStarted(store, id, at);
                store.write(id, at, store.header(slot, RowShape.JUMPS) + 1);
                for (int sample = fresh ? 0 : newest; sample <= (fresh ? SAMPLES - 1 : newest); sample++) {
                    copyPose(store, id, at + 1 + sample * poseWidth);
                }
            }
        }
    }

    /** Returns one lane of an entity's field as a player saw it. Where there is no memory, it is the present. */
    public int seen(Player viewer, int entity, FieldInfo field, int lane) {
        Store store = WorldAccess.store(viewer.world());
        int present = store.cells[store.find(entity, field) + lane];
        if (offsetOf(field) < 0) {
            throw new IllegalArgumentException("this hindsight does not keep '" + field.name + "': add it to the pose");
        }
        int maxLag = Math.min(maxTicks, store.tick()) * PARTS;
        int lag = Math.min(store.get(viewer.id(), viewLag), maxLag);
        if (lag == 0
                || !store.exists(entity)
                || !ring.isIn(store.layout.shapeOf(Layout.slot(entity)))
                || viewer.world().owner(entity) == viewer
                || !isStarted(store, entity, store.find(entity, ring))) {
            return present;
        }
        return recall(store, entity, field, lane, Math.min(lag + bandLag(viewer, entity, lag), maxLag));
    }

    /** Returns how much further behind than the rest of their view a player saw an entity, in parts of a tick. */
    private int bandLag(Player viewer, int entity, int lag) {
        Store store = WorldAccess.store(viewer.world());
        BandDelay delay = store.attachment(BandDelay.KEY);
        if (!delay.applies()) {
            return 0;
        }
        FieldInfo position = delay.scope().position();
        if (position == null || !position.isIn(store.layout.shapeOf(Layout.slot(entity)))) {
            return delay.parts(0, 0, lag);
        }
        return delay.parts(distance(viewer, entity, position, lag), distance(viewer, entity, position, 0), lag);
    }

    /** Returns how far from a player's viewpoint an entity was. */
    private int distance(Player viewer, int entity, FieldInfo position, int lag) {
        Store store = WorldAccess.store(viewer.world());
        BandDelay delay = store.attachment(BandDelay.KEY);
        return delay.scope()
                .distance(
                        recall(store, entity, position, 0, lag),
                        recall(store, entity, position, 1, lag),
                        position.lanes == 3 ? recall(store, entity, position, 2, lag) : 0,
                        delay.viewpoint.moveTo(viewer));
    }

    /** Returns a lane as it was so many parts of a tick ago, or as it is if it is not kept. The ring must be started. */
    private int recall(Store store, int entity, FieldInfo field, int lane, int lag) {
        int present = store.cells[store.find(entity, field) + lane];
        if (lag == 0 || offsetOf(field) < 0) {
            return present;
        }
        int offset = offsetOf(field) + lane;
        int at = store.find(entity, ring);
        int sample = (store.tick() - (lag + PARTS - 1) / PARTS) / strideTicks;
        int sinceSample = (store.tick() - sample * strideTicks) * PARTS;
        boolean newest = sinceSample <= strideTicks * PARTS;
        int from = store.cells[at + 1 + sample % SAMPLES * poseWidth + offset];
        int to = newest ? present : store.cells[at + 1 + (sample + 1) % SAMPLES * poseWidth + offset];
        int span = Math.min(sinceSample, strideTicks * PARTS);
        if (field.numbers.floating) {
            double start = field.scaled(from);
            return field.nearestCell(start + field.difference(start, field.scaled(to)) * (sinceSample - lag) / span);
        }
        int t = Fix.ratio(sinceSample - lag, span);
        return field.kind == FieldInfo.Kind.ANGLE
                ? Angle.wrap(from + Fix.mul(Angle.between(from, to), t))
                : Fix.lerp(from, to, t);
    }

    private void copyPose(Store store, int id, int cell) {
        int next = cell;
        for (FieldInfo field : fields) {
            int from = store.find(id, field);
            for (int lane = 0; lane < field.lanes; lane++) {
                store.write(id, next++, store.cells[from + lane]);
            }
        }
    }

    private static boolean isStarted(Store store, int id, int at) {
        return store.cells[at] == store.header(Layout.slot(id), RowShape.JUMPS) + 1;
    }

    /** Returns where a field is in a pose, or -1. */
    private int offsetOf(FieldInfo wanted) {
        int offset = 0;
        for (FieldInfo field : fields) {
            if (field == wanted) {
                return offset;
            }
            offset += field.lanes;
        }
        return -1;
    }
}
