package dev.isotick.internal.assets;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a map as Tiled saves it. The one that there is lives in a module of its own, which no page has. */
public interface MapCompiler {
    /**
     * Returns its {@link CompactMap}, or throws with every problem.
     *
     * @param files gives the other files of the game's folder, by their paths there
     */
    String compile(String gameId, String name, String text, Function<String, byte @Nullable []> files);

    /** In a page, the compiler puts null in this method's place. */
    static @Nullable MapCompiler find() {
        try {
            return Class.forName("dev.isotick.internal.tiled.AssetCompiler")
                    .asSubclass(MapCompiler.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            return null;
        }
    }
}
