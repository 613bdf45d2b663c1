package dev.isotick.space;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;

/** Fields of either kind of number, read and written as {@link Numbers}' values. */
final class Vectors {
    private Vectors() {}

    static double value(World world, int entity, FieldInfo field, int axis) {
        Store store = WorldAccess.store(world);
        return field.numbers.value(store.cells[store.find(entity, field) + axis]);
    }

    static void add(World world, int entity, FieldInfo field, double x, double y) {
        Store store = WorldAccess.store(world);
        Numbers numbers = field.numbers;
        int at = store.find(entity, field);
        store.write(
                entity,
                at,
                numbers.cell(numbers.value(store.cells[at]) + x),
                numbers.cell(numbers.value(store.cells[at + 1]) + y));
    }
}
