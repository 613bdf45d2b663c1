package dev.isotick.internal.store;

/**
 * Which rows the running rule may change. A client that holds part of the world predicts its own seats' rows, and its
 * writes to others are dropped. Scenery is written only while its scene is built, on every side.
 */
public final class Authority {
    /** Whether the running rule is one that such a client runs too. */
    public boolean ruleIsShared;

    /** Whether every client would know a secret, in a game whose author never said that they may. */
    public boolean secretsAreRefused;

    public boolean buildingScene;
    /** In a partial world, the tick of the newest news of the rows that it does not predict. */
    public int knownTick;

    private final Store store;
    private boolean partial;

    /** The seats that are predicted in a partial world. */
    private Party party = Party.NOBODY;

    Authority(Store store) {
        this.store = store;
    }

    /** Makes this the world of a client that holds only part of it. */
    public void limitTo(Party own) {
        partial = true;
        party = own;
    }

    public boolean isPartial() {
        return partial;
    }

    public boolean simulates(int seat) {
        return !partial || party.has(seat);
    }

    /** Returns whether this side works a row out for itself. */
    public boolean owns(int slot) {
        return !partial || predicts(slot);
    }

    public boolean predicts(int slot) {
        return isPredicted(store.layout.shapeOf(slot), store.cells, store.layout.row(slot), party);
    }

    /** Returns whether a party's client predicts a row. */
    public static boolean isPredicted(RowShape shape, int[] cells, int row, Party party) {
        return shape.role != RowShape.Role.HOST_PREFAB
                && shape.role != RowShape.Role.SCENE_PREFAB
                && isOwned(shape, cells, row, party);
    }

    /** Returns whether a row is that of a party's seat, or of an entity that one of them owns. */
    public static boolean isOwned(RowShape shape, int[] cells, int row, Party party) {
        return party.has(shape.isPrefab() ? cells[row + RowShape.OWNER] - 1 : Layout.seatOf(cells[row + RowShape.ID]));
    }

    /** Returns whether an event's subject is a party's player, or an entity that one owns or that came from its pool. */
    public static boolean isAbout(Store store, int subject, Party party) {
        int slot = Layout.slot(subject);
        if (store.exists(subject)) {
            return isOwned(store.layout.shapeOf(slot), store.cells, store.layout.row(slot), party);
        }
        return slot < store.layout.slots && party.has(Allocator.poolOf(store.layout, slot));
    }

    boolean mayWrite(int slot) {
        if (!partial && !store.layout.hasScenery && !buildingScene) {
            return true;
        }
        requireRightTime(store.layout.shapeOf(slot));
        return !partial || buildingScene || predicts(slot);
    }

    boolean maySpawn(RowShape shape, int owner) {
        requireRightTime(shape);
        return !partial || buildingScene || (shape.role == RowShape.Role.PLAYER_PREFAB && party.has(owner));
    }

    private void requireRightTime(RowShape shape) {
        if ((shape.role == RowShape.Role.SCENE_PREFAB) != buildingScene) {
            throw new IllegalStateException(
                    buildingScene
                            ? "a scene can build only scene prefabs, and '" + shape.name + "' is not one"
                            : "'" + shape.name
                                    + "' is scenery, which only its scene can change: declare it with prefab(...)");
        }
    }
}
