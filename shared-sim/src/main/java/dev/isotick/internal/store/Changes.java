package dev.isotick.internal.store;

import dev.isotick.internal.bits.IntList;
import java.util.function.IntConsumer;

/** The slots that changed since their reader last looked. It lets derived structures cost what changed. */
public final class Changes implements Watcher {
    private final Store store;
    private final int bit;
    private final IntList slots = new IntList();
    private boolean everything = true;

    public Changes(Store store) {
        this.store = store;
        this.bit = store.watch(this);
    }

    /** Hands over each slot that may have changed, in no order that state decides. The first time, that is all. */
    public void drain(IntConsumer reader) {
        int count = everything ? store.layout.slots : slots.size();
        for (int i = 0; i < count; i++) {
            int slot = everything ? i : slots.get(i);
            store.arm(slot, bit);
            reader.accept(slot);
        }
        everything = false;
        slots.clear();
    }

    @Override
    public void changing(int slot) {
        slots.add(slot);
    }

    @Override
    public void replaced() {
        everything = true;
        slots.clear();
    }
}
