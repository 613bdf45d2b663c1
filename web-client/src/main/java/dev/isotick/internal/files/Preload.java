package dev.isotick.internal.files;

import dev.isotick.game.Game;
import dev.isotick.internal.assets.Shelf;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a page must have before it starts. Only a call of {@link #downloads} makes the code that fetches reachable, so
 * TeaVM leaves it out of a game that asks for no file.
 */
public final class Preload {
    private interface Start {
        void run(Shelf shelf, Runnable ready, Consumer<String> failed);
    }

    private Start start = (shelf, ready, failed) -> ready.run();
    private @Nullable Downloads downloads;
    private boolean started;

    /** Returns the list to add a file to. */
    public Downloads downloads() {
        if (started) {
            throw new IllegalStateException("the page has started: ask for images and sounds before start()");
        }
        if (downloads == null) {
            downloads = new Downloads();
            start = downloads::start;
        }
        return downloads;
    }

    /** Gets the files that were asked for and the game's assets. Then it calls {@code ready}, or else says why not. */
    public void run(Game game, Runnable ready, Consumer<String> failed) {
        Shelf shelf = game.rulebook().assets;
        shelf.order(name -> downloads().asset(name));
        started = true;
        start.run(shelf, ready, failed);
    }
}
