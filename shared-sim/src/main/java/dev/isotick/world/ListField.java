package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Sequences;
import dev.isotick.math.Dice;

/** A list of ints, such as cards or entity ids, up to a declared capacity. */
public final class ListField extends Field<ListField> {
    ListField(FieldInfo info) {
        super(info);
    }

    /** Clamps every element to a range, both ends included. */
    public ListField range(int min, int max) {
        info.range(min, max);
        return this;
    }

    /** Returns how many elements it can hold. */
    public int capacity() {
        return info.lanes - 1;
    }

    /** Returns how many elements a holder has. */
    public int size(World world, int holder) {
        return read(world, holder, 0);
    }

    /** Returns how many elements a player has. */
    public int size(Player player) {
        return size(player.world, player.id());
    }

    /** Returns how many elements the world's own list has. */
    public int size(World world) {
        return size(world, World.GLOBAL);
    }

    /** Returns an element. */
    public int get(World world, int holder, int index) {
        return world.store.cells[element(world, holder, index)];
    }

    /** Returns an element of a player's list. */
    public int get(Player player, int index) {
        return get(player.world, player.id(), index);
    }

    /** Returns an element of the world's own list. */
    public int get(World world, int index) {
        return get(world, World.GLOBAL, index);
    }

    /** Replaces an element. */
    public void set(World world, int holder, int index, int value) {
        world.store.write(holder, element(world, holder, index), info.clamp(value));
    }

    /** Replaces an element of a player's list. */
    public void set(Player player, int index, int value) {
        set(player.world, player.id(), index, value);
    }

    /** Replaces an element of the world's own list. */
    public void set(World world, int index, int value) {
        set(world, World.GLOBAL, index, value);
    }

    /** Appends an element. The list must not be full. */
    public void add(World world, int holder, int value) {
        int at = world.store.find(holder, info);
        world.store.write(holder, Sequences.next(info, world.store.cells, at), info.clamp(value));
        world.store.write(holder, at, world.store.cells[at] + 1);
    }

    /** Appends to a player's list. */
    public void add(Player player, int value) {
        add(player.world, player.id(), value);
    }

    /** Appends to the world's own list. */
    public void add(World world, int value) {
        add(world, World.GLOBAL, value);
    }

    /** Removes an element and returns it. Those after it move up. */
    public int remove(World world, int holder, int index) {
        int removed = get(world, holder, index);
        int size = size(world, holder);
        for (int lane = index + 1; lane <= size; lane++) {
            write(world, holder, lane, lane == size ? 0 : read(world, holder, lane + 1));
        }
        write(world, holder, 0, size - 1);
        return removed;
    }

    /** Removes an element of a player's list, and returns it. */
    public int remove(Player player, int index) {
        return remove(player.world, player.id(), index);
    }

    /** Removes an element of the world's own list, and returns it. */
    public int remove(World world, int index) {
        return remove(world, World.GLOBAL, index);
    }

    /** Removes every element. */
    public void clear(World world, int holder) {
        for (int lane = size(world, holder); lane >= 0; lane--) {
            write(world, holder, lane, 0);
        }
    }

    /** Empties a player's list. */
    public void clear(Player player) {
        clear(player.world, player.id());
    }

    /** Empties the world's own list. */
    public void clear(World world) {
        clear(world, World.GLOBAL);
    }

    /** Puts a holder's elements in an order that is as likely as any other. For cards, use {@link World#secret}. */
    public void shuffle(World world, int holder, Dice dice) {
        for (int last = size(world, holder) - 1; last > 0; last--) {
            int other = dice.below(last + 1);
            int moved = get(world, holder, other);
            set(world, holder, other, get(world, holder, last));
            set(world, holder, last, moved);
        }
    }

    private int element(World world, int holder, int index) {
        return Sequences.element(info, world.store.cells, world.store.find(holder, info), index);
    }
}
