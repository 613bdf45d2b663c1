package dev.isotick.game;

import dev.isotick.internal.rules.Step;
import dev.isotick.internal.store.Layout;

/** A system that was just declared, for setting its options. */
public final class GameSystem {
    private final Layout layout;
    private final Step step;

    GameSystem(Layout layout, Step step) {
        this.layout = layout;
        this.step = step;
    }

    /** Has it run only where the whole world is known. A client that holds part of the world skips it. */
    public GameSystem hostOnly() {
        layout.requireOpen();
        step.hostOnly = true;
        return this;
    }
}
