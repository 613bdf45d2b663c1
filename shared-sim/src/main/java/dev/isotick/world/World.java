package dev.isotick.world;

import dev.isotick.internal.dice.OpenDice;
import dev.isotick.internal.dice.SecretDice;
import dev.isotick.internal.store.Allocator;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;

/** Everything that is true of a match at one tick. Rules may change it; everything else may only read it. */
public final class World {
    /** The id of no entity. */
    public static final int NONE = 0;

    /** The holder of the fields that belong to the whole world. */
    public static final int GLOBAL = Layout.WORLD_ID;

    final Store store;
    private final Player nobody;
    private final Player[] seats;

    World(Store store) {
        this.store = store;
        nobody = new Player(this, -1);
        seats = new Player[store.layout.seats];
        for (int seat = 0; seat < seats.length; seat++) {
            seats[seat] = new Player(this, seat);
        }
    }

    /** Returns the tick that is running, or that ran last. A match is set up on tick 0. */
    public int tick() {
        return store.tick();
    }

    /** Returns whether an id names a live entity. */
    public boolean exists(int entity) {
        return Allocator.isEntity(store, entity);
    }

    /** Removes an entity, if it is still there. */
    public void despawn(int entity) {
        Allocator.despawn(store, entity);
    }

    /** Returns an entity's owner, or {@link #nobody}. */
    public Player owner(int entity) {
        return player(exists(entity) ? store.header(Layout.slot(entity), RowShape.OWNER) - 1 : -1);
    }

    /** Hands an entity to a player, or to {@link #nobody}. */
    public void setOwner(int entity, Player owner) {
        // A client hears of a handover from the host. It could not predict what follows from one.
        if (!store.authority.isPartial()) {
            writeHeader(entity, RowShape.OWNER, owner.seat() + 1);
        }
    }

    /** Says that an entity did not travel to where this tick puts it, so that nothing is drawn in between. */
    public void teleport(int entity) {
        if (exists(entity)) {
            writeHeader(entity, RowShape.JUMPS, store.header(Layout.slot(entity), RowShape.JUMPS) + 1);
        }
    }

    /** Returns how many ticks ago an entity was spawned. */
    public int age(int entity) {
        return exists(entity) ? tick() + 1 - store.header(Layout.slot(entity), RowShape.STAMP) : 0;
    }

    /** Returns how many entities there are. */
    public int entityCount() {
        int count = 0;
        for (RowShape shape : store.layout.shapes) {
            count += shape.isPrefab() ? store.count(shape) : 0;
        }
        return count;
    }

    /** Returns how many seats the game declared, taken or not. */
    public int seats() {
        return seats.length;
    }

    /** Returns the player in a seat, who may not be {@link Player#present}; {@link #nobody} if there is no such seat. */
    public Player player(int seat) {
        return seat >= 0 && seat < seats.length ? seats[seat] : nobody;
    }

    /** Returns a new list of the players who are present, in seat order. */
    public List<Player> players() {
        List<Player> present = new ArrayList<>();
        for (Player player : seats) {
            if (player.present()) {
                present.add(player);
            }
        }
        return present;
    }

    /** Returns the player who is never present, whose fields and inputs all read as zero. */
    public Player nobody() {
        return nobody;
    }

    /** Shuts the room to new players, or opens it again. Spectators, and players who resume, still get in. */
    public void setLocked(boolean locked) {
        store.set(GLOBAL, store.layout.locked, locked ? 1 : 0);
    }

    /** Returns whether the room is shut to new players. */
    public boolean locked() {
        return store.get(GLOBAL, store.layout.locked) != 0;
    }

    /** Ends the match. This tick runs to its end, no rule runs after it, and the room closes a second later. */
    public void end() {
        store.set(GLOBAL, store.layout.ended, 1);
    }

    /** Returns whether the match has ended. */
    public boolean ended() {
        return store.get(GLOBAL, store.layout.ended) != 0;
    }

    /** Returns the open random numbers that belong to no entity. */
    public Dice random() {
        return random(GLOBAL);
    }

    /**
     * Returns an entity's open random numbers. They do not depend on what others draw, so they are predicted well. Any
     * client can work them out in advance.
     */
    public Dice random(int entity) {
        return store.attachment(OpenDice.KEY).of(entity);
    }

    /**
     * Returns random numbers that cannot be worked out without the whole world in hand, for shuffles and loot. Rules
     * that a client predicts may not use them. Only {@code state} mode keeps them from clients, so a game that uses them
     * must choose its mode.
     */
    public Dice secret() {
        if (store.authority.ruleIsShared) {
            throw new IllegalStateException(
                    "a client cannot know secrets: make this system hostOnly(), or this action unpredicted()");
        }
        if (store.authority.secretsAreRefused) {
            throw new IllegalStateException("rollback and lockstep show world.secret() to every client:"
                    + " choose a mode, as with setDefaults(Settings.builder().sync(Sync.STATE))");
        }
        return store.attachment(SecretDice.KEY);
    }

    /** Returns a hash of all state. Equal worlds have equal checksums on every platform. */
    public int checksum() {
        return store.checksum();
    }

    Store store() {
        return store;
    }

    private void writeHeader(int entity, int cell, int value) {
        store.requireOpen();
        if (exists(entity)) {
            store.write(entity, store.layout.row(Layout.slot(entity)) + cell, value);
        }
    }
}
