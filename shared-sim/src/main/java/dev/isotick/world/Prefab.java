package dev.isotick.world;

import dev.isotick.internal.store.Allocator;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import java.util.function.Consumer;

/**
 * A kind of entity: a name, a set of fields, and a limit on how many there can be.
 *
 * <p>A spawn past the limit gives {@link World#NONE}, whose fields read as zero and ignore writes, so a rule need not
 * check. So does a spawn that a client with part of the world does not predict. Only on tick 0, and for scenery, does
 * passing the limit throw.
 */
public final class Prefab extends Query {
    final RowShape shape;

    Prefab(RowShape shape) {
        super(shape.layout, other -> other == shape);
        this.shape = shape;
    }

    /** Returns the name that it was declared with. */
    public String name() {
        return shape.name;
    }

    RowShape shape() {
        return shape;
    }

    /** Sets how many can exist at once: 256 unless told, or for a player prefab, 32 for each seat. */
    public Prefab limit(int entities) {
        shape.layout.requireOpen();
        if (entities < 1 || entities > Layout.SLOT_MASK) {
            throw new IllegalArgumentException(
                    "the limit of '" + shape.name + "' must be 1 to " + Layout.SLOT_MASK + ", not " + entities);
        }
        shape.limit = entities;
        return this;
    }

    /** Sets what its entities start with, over what the fields themselves say: {@code e -> e.set(radius, 0.5f)}. */
    public Prefab initially(Consumer<Data> values) {
        shape.layout.onceFrozen(() -> {
            Data blank = new Data(shape);
            values.accept(blank);
            System.arraycopy(blank.cells(), 0, shape.blank, 0, shape.width);
        });
        return this;
    }

    /** Returns how many can exist at once; for a player prefab, how many for each seat. */
    public int limit() {
        return shape.limit;
    }

    /** Makes an entity that nobody owns, and returns its id, or {@link World#NONE} if there is no room. */
    public int spawn(World world) {
        return spawn(world, world.nobody());
    }

    /** Makes an entity that a player owns, and returns its id, or {@link World#NONE} if there is no room. */
    public int spawn(World world, Player owner) {
        return Allocator.spawn(world.store, shape, owner.seat());
    }

    /** Returns whether the limit allows one more that nobody owns. */
    public boolean hasRoom(World world) {
        return hasRoom(world, world.nobody());
    }

    /** Returns whether the limit allows a player one more. */
    public boolean hasRoom(World world, Player owner) {
        return Allocator.hasRoom(world.store, shape, owner.seat());
    }
}
