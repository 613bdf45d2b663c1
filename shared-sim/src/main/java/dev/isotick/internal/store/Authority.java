package dev.isotick.internal.store;

/**
 * Which rows the running rule may change. A client that holds part of the world predicts its own seat's rows, and its
 * writes to others are dropped. Scenery is written only while its scene is built, on every side.
 */
public final class Authority {
    /** Whether the running rule is one that such a client runs too. */
    public boolean ruleIsShared;

    public boolean buildingScene;

    private final Store store;
    private boolean partial;

    /** The seat that is predicted in a partial world; -1 for a spectator's. */
    private int seat = -1;

    Authority(Store store) {
        this.store = store;
    }

    /** Makes this the world of a client that holds only part of it. */
    public void limitTo(int ownSeat) {
        partial = true;
        seat = ownSeat;
    }

    public boolean isPartial() {
        return partial;
    }

    public boolean simulates(int otherSeat) {
        return !partial || otherSeat == seat;
    }

    public boolean predicts(int slot) {
        return isPredicted(store.layout.shapeOf(slot), store.cells, store.layout.row(slot), seat);
    }

    /** Returns whether a seat's client predicts a row. */
    public static boolean isPredicted(Shape shape, int[] cells, int row, int seat) {
        return shape.role != Shape.Role.HOST_PREFAB
                && shape.role != Shape.Role.SCENE_PREFAB
                && isOwned(shape, cells, row, seat);
    }

    /** Returns whether a row is a seat's own, or of an entity that it owns. */
    public static boolean isOwned(Shape shape, int[] cells, int row, int seat) {
        return seat >= 0
                && (shape.isPrefab()
                        ? cells[row + Shape.OWNER] == seat + 1
                        : cells[row + Shape.ID] == Layout.playerId(seat));
    }

    /** Returns whether an event's subject is a seat's player, or an entity that it owns or that came from its pool. */
    public static boolean isAbout(Store store, int subject, int seat) {
        int slot = Layout.slot(subject);
        if (store.exists(subject)) {
            return isOwned(store.layout.shapeOf(slot), store.cells, store.layout.row(slot), seat);
        }
        return seat >= 0 && slot < store.layout.slots && Allocator.poolOf(store.layout, slot) == seat;
    }

    boolean mayWrite(int slot) {
        if (!partial && !store.layout.hasScenery && !buildingScene) {
            return true;
        }
        requireRightTime(store.layout.shapeOf(slot));
        return !partial || buildingScene || predicts(slot);
    }

    boolean maySpawn(Shape shape, int owner) {
        requireRightTime(shape);
        return !partial || buildingScene || (shape.role == Shape.Role.PLAYER_PREFAB && owner == seat);
    }

    private void requireRightTime(Shape shape) {
        if ((shape.role == Shape.Role.SCENE_PREFAB) != buildingScene) {
            throw new IllegalStateException(
                    buildingScene
                            ? "a scene can build only scene prefabs, and '" + shape.name + "' is not one"
                            : "'" + shape.name
                                    + "' is scenery, which only its scene can change: declare it with prefab(...)");
        }
    }
}
