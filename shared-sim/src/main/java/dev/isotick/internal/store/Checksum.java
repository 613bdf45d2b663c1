package dev.isotick.internal.store;

import dev.isotick.internal.bits.Hash;
import java.util.function.Function;
import java.util.function.IntConsumer;

/** A hash of all state: the sum of a hash of each row, so that it costs what changed since it was last taken. */
final class Checksum {
    static final Function<Store, Checksum> KEY = Checksum::new;

    private final Store store;
    private final Changes changes;
    private final IntConsumer rehash = this::rehash;
    private final int[] rowHashes;
    private int sum;

    private Checksum(Store store) {
        this.store = store;
        changes = new Changes(store);
        rowHashes = new int[store.layout.slots];
    }

    int value() {
        changes.drain(rehash);
        return sum;
    }

    private void rehash(int slot) {
        int[] cells = store.cells;
        int hash = slot;
        for (int cell = store.layout.row(slot), end = cell + store.rowWidth(slot); cell < end; cell++) {
            hash = Hash.add(hash, cells[cell]);
        }
        hash = Hash.finish(hash);
        sum += hash - rowHashes[slot];
        rowHashes[slot] = hash;
    }
}
