package dev.isotick.world;

import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The entities of some prefabs, in an order that depends on state alone. It is safe to spawn and despawn while walking
 * them; a new entity may or may not be visited, but every peer agrees on which.
 */
public class Query {
    private final Layout layout;
    private final Predicate<RowShape> test;
    private volatile RowShape @Nullable [] shapes;

    Query(Layout layout, Predicate<RowShape> test) {
        this.layout = layout;
        this.test = test;
    }

    /** Returns the first entity, or {@link World#NONE}. */
    public final int first(World world) {
        return next(world, World.NONE);
    }

    /** Returns the entity after one, which need not still exist, or {@link World#NONE}. */
    public final int next(World world, int entity) {
        int from = Layout.slot(entity) + 1;
        for (RowShape shape : shapes()) {
            int slot = world.store.nextLive(Math.max(from, shape.firstSlot), shape.endSlot);
            if (slot < shape.endSlot) {
                return world.store.idAt(slot);
            }
        }
        return World.NONE;
    }

    /** Runs a rule on each entity. */
    public final void forEach(World world, EntityRule rule) {
        Store store = world.store;
        for (RowShape shape : shapes()) {
            int end = shape.endSlot;
            for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                rule.run(world, store.idAt(slot));
            }
        }
    }

    /** Runs a rule on each entity that this side simulates: all of them, or on a client with part of the world, its own. */
    final void forEachSimulated(World world, EntityRule rule) {
        Store store = world.store;
        if (!store.authority.isPartial()) {
            forEach(world, rule);
            return;
        }
        for (RowShape shape : shapes()) {
            int end = shape.role == RowShape.Role.PLAYER_PREFAB ? shape.endSlot : 0;
            for (int slot = store.nextLive(shape.firstSlot, end); slot < end; slot = store.nextLive(slot + 1, end)) {
                if (store.authority.predicts(slot)) {
                    rule.run(world, store.idAt(slot));
                }
            }
        }
    }

    /** Returns the first entity that a player owns, or {@link World#NONE}. */
    public final int ownedBy(Player player) {
        int entity = first(player.world);
        while (entity != World.NONE && player.world.owner(entity) != player) {
            entity = next(player.world, entity);
        }
        return entity;
    }

    /** Returns how many entities there are. */
    public final int count(World world) {
        int count = 0;
        for (RowShape shape : shapes()) {
            count += world.store.count(shape);
        }
        return count;
    }

    /** Returns whether an id names a live entity of these prefabs. */
    public final boolean contains(World world, int entity) {
        int slot = Layout.slot(entity);
        for (RowShape shape : shapes()) {
            if (slot >= shape.firstSlot && slot < shape.endSlot) {
                return world.store.exists(entity);
            }
        }
        return false;
    }

    /** Returns the matching prefabs in slot order. Asking freezes the schema, since a later prefab might match. */
    final RowShape[] shapes() {
        RowShape[] known = shapes;
        if (known == null) {
            List<RowShape> matching = new ArrayList<>();
            for (RowShape shape : layout.freeze().shapes) {
                if (shape.isPrefab() && test.test(shape)) {
                    matching.add(shape);
                }
            }
            known = matching.toArray(new RowShape[0]);
            shapes = known;
        }
        return known;
    }
}
