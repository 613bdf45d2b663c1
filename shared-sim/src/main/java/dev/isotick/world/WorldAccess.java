package dev.isotick.world;

import dev.isotick.internal.Internal;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;

/** What the engine's other packages may use of this one, and games may not. */
@Internal
public final class WorldAccess {
    private WorldAccess() {}

    public static FieldInfo[] members(Component component) {
        return component.members();
    }

    public static Data newData(RowShape shape) {
        return new Data(shape);
    }

    public static int[] cells(Data data) {
        return data.cells();
    }

    public static RowShape shape(Data data) {
        return data.shape();
    }

    public static <E extends Enum<E>> E constant(EnumField<E> field, int ordinal) {
        return field.constant(ordinal);
    }

    public static FieldInfo info(Field<?> field) {
        return field.info();
    }

    public static RowShape shape(Prefab prefab) {
        return prefab.shape();
    }

    public static void forEachSimulated(Query query, World world, EntityRule rule) {
        query.forEachSimulated(world, rule);
    }

    public static RowShape[] shapes(Query query) {
        return query.shapes();
    }

    public static Layout layout(Schema schema) {
        return schema.layout();
    }

    public static RowShape payload(Schema schema, String name, Component... components) {
        return schema.payload(name, components);
    }

    public static World newWorld(Store store) {
        return new World(store);
    }

    public static Store store(World world) {
        return world.store();
    }
}
