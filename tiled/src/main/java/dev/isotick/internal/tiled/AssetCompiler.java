package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.internal.assets.MapCompiler;
import dev.isotick.internal.bits.Hash;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a map that has come straight to a game, as in a test or from an IDE, with no build between. */
public final class AssetCompiler implements MapCompiler {
    /** Only the build sees the whole project, so what it made of this same text comes first. */
    @Override
    public String compile(String gameId, String name, String text, Function<String, byte @Nullable []> files) {
        try (InputStream in = AssetCompiler.class.getResourceAsStream("/isotick/games/" + gameId + "/" + name)) {
            String built = in == null ? "" : new String(in.readAllBytes(), StandardCharsets.UTF_8);
            return CompactMap.is(built) && CompactMap.sourceHash(built) == Hash.add(0, text)
                    ? built
                    : MapReader.read(files::apply, name, text).compact();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
