package dev.isotick.internal.store;

/** Hears of a row's change just before it happens: once, and not again until it re-arms that slot. */
interface Watcher {
    void changing(int slot);

    /** The whole world was replaced, and every slot is armed. */
    void replaced();
}
