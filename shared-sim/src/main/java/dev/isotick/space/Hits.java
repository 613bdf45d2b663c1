package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Store;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * The entities that a query found, in an order that depends on state alone. Close it, as with try-with-resources, and
 * the next query reuses it and allocates nothing.
 */
public final class Hits implements AutoCloseable {
    @SuppressWarnings("UnnecessaryLambda") // It is a key, so it must be one object.
    private static final Function<Store, List<Hits>> SPARE = store -> new ArrayList<>();

    /** Slots while a query fills it, and ids once it is finished. */
    final IntList found = new IntList();

    private final Store store;
    private boolean closed;

    private Hits(Store store) {
        this.store = store;
    }

    static Hits open(Store store) {
        List<Hits> spare = store.attachment(SPARE);
        Hits hits = spare.isEmpty() ? new Hits(store) : spare.remove(spare.size() - 1);
        hits.closed = false;
        return hits;
    }

    Hits finish() {
        found.sort();
        return inIds();
    }

    Hits inIds() {
        for (int i = 0; i < found.size(); i++) {
            found.set(i, store.idAt(found.get(i)));
        }
        return this;
    }

    /** Returns the first of the accepted entities with the least measure, or {@link World#NONE}. */
    int least(IntToDoubleFunction measure, IntPredicate accept) {
        int best = World.NONE;
        double least = 0;
        for (int i = 0; i < size(); i++) {
            double value = measure.applyAsDouble(get(i));
            if ((best == World.NONE || value < least) && accept.test(get(i))) {
                best = get(i);
                least = value;
            }
        }
        return best;
    }

    /** Returns how many were found. */
    public int size() {
        return found.size();
    }

    /** Returns an entity's id. */
    public int get(int index) {
        if (index < 0 || index >= size()) {
            throw new IndexOutOfBoundsException(
                    closed ? "these hits are closed" : "no hit " + index + " among " + size());
        }
        return found.get(index);
    }

    @Override
    public void close() {
        if (!closed) {
            closed = true;
            found.clear();
            store.attachment(SPARE).add(this);
        }
    }
}
