package dev.isotick.internal.assets;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The text asset that a game's reader has in hand. Only the reader knows whether it is a map, and all that it passes on is the
 * text, so this is how a map that no build has read yet finds the files beside it.
 */
public final class TextBeingRead {
    private static final Object LOCK = new Object();
    private static @Nullable TextBeingRead current;

    /** Set once the text has turned out to be a map. */
    @Nullable
    String compact;

    private final String gameId;
    private final String name;
    private final String text;
    private final @Nullable MapCompiler chosen;
    private final Function<String, byte @Nullable []> files;

    TextBeingRead(
            String gameId,
            String name,
            String text,
            Function<String, byte @Nullable []> files,
            @Nullable MapCompiler chosen) {
        this.chosen = chosen;
        this.gameId = gameId;
        this.name = name;
        this.text = text;
        this.files = files;
        compact = CompactMap.is(text) ? text : null;
    }

    /** Returns the {@link CompactMap} of a text, which may be that already. */
    public static String asMap(String text) {
        if (CompactMap.is(text)) {
            return text;
        }
        MapCompiler compiler = MapCompiler.find();
        if (compiler == null) {
            throw new IllegalArgumentException(
                    "it is not a map that the build has read: give TileMap.parse an asset's whole text, and build with Maven");
        }
        synchronized (LOCK) {
            TextBeingRead asset = current != null && current.text.equals(text)
                    ? current
                    : new TextBeingRead("", "the map", text, name -> null, null);
            asset.compact = (asset.chosen == null ? compiler : asset.chosen)
                    .compile(asset.gameId, asset.name, text, asset.files);
            return asset.compact;
        }
    }

    <T> T giveTo(Function<String, T> reader) {
        synchronized (LOCK) {
            current = this;
            try {
                return reader.apply(text);
            } finally {
                current = null;
            }
        }
    }
}
