package dev.isotick.world;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Sequences;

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

    /** Returns an element. */
    public int get(World world, int holder, int index) {
        return world.store.cells[element(world, holder, index)];
    }

    /** Replaces an element. */
    public void set(World world, int holder, int index, int value) {
        world.store.write(holder, element(world, holder, index), info.clamp(value));
    }

    /** Appends an element. The list must not be full. */
    public void add(World world, int holder, int value) {
        int at = world.store.find(holder, info);
        world.store.write(holder, Sequences.next(info, world.store.cells, at), info.clamp(value));
        world.store.write(holder, at, world.store.cells[at] + 1);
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

    /** Removes every element. */
    public void clear(World world, int holder) {
        for (int lane = size(world, holder); lane >= 0; lane--) {
            write(world, holder, lane, 0);
        }
    }

    private int element(World world, int holder, int index) {
        return Sequences.element(info, world.store.cells, world.store.find(holder, info), index);
    }
}
