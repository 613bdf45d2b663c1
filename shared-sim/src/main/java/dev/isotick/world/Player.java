package dev.isotick.world;

import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Sequences;

/** A seat in one world, and whoever sits in it. A world has one object for each seat, so {@code ==} compares them. */
public final class Player {
    final World world;
    private final int index;

    Player(World world, int index) {
        this.world = world;
        this.index = index;
    }

    /** Returns the seat's number, from 0; -1 for {@link World#nobody}. */
    public int index() {
        return index;
    }

    /** Returns the holder of this player's fields. */
    public int id() {
        return index < 0 ? World.NONE : Layout.playerId(index);
    }

    /** Returns the world that this seat is in. */
    public World world() {
        return world;
    }

    /** Returns whether the seat is taken. */
    public boolean present() {
        return world.store.get(id(), world.store.layout.present) != 0;
    }

    /** Returns whether the computer plays this seat. */
    public boolean computer() {
        return world.store.get(id(), world.store.layout.computer) != 0;
    }

    /** Returns the name that the player joined with. */
    public String name() {
        return Sequences.text(world.store.cells, world.store.find(id(), world.store.layout.name));
    }
}
