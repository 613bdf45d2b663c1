package dev.isotick.internal.files;

import dev.isotick.game.Game;
import dev.isotick.internal.assets.GameAssets;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a page must have before it starts. Only a call of {@link #downloads} makes the code that fetches reachable, so
 * TeaVM leaves it out of a game that asks for no file.
 */
public final class Preload {
    /** Whoever waits for the files. */
    public interface Watcher {
        /** Returns the address of the game's folder, or of any file at its top. */
        String folder();

        void progress(int percent);

        void ready();

        void failed(String why);
    }

    private BiConsumer<GameAssets, Watcher> start = (gameAssets, watcher) -> watcher.ready();
    private @Nullable Downloads downloads;
    private boolean started;

    /** Returns the list to add a file to. */
    public Downloads downloads() {
        if (started) {
            throw new IllegalStateException("the page has started: ask for images and sounds before start()");
        }
        if (downloads == null) {
            downloads = new Downloads();
            start = downloads::advance;
        }
        return downloads;
    }

    /** Gets the files that were asked for and the game's assets. */
    public void run(Game game, Watcher watcher) {
        GameAssets gameAssets = game.rulebook().assets;
        gameAssets.order(name -> downloads().asset(name));
        started = true;
        start.accept(gameAssets, watcher);
    }
}
