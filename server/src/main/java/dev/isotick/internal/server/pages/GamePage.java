package dev.isotick.internal.server.pages;

import dev.isotick.game.Game;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * All the files that show one version of a game, with no server behind them.
 *
 * @param id a hash of them
 */
public record GamePage(String id, SortedMap<String, byte[]> files) {
    public static GamePage of(Game game) throws IOException {
        SortedMap<String, byte[]> files = StaticSite.of(game, null);
        return new GamePage(StaticFiles.hashOf(files), files);
    }

    static GamePage unzip(String id, byte[] zip) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (ZipInputStream in = new ZipInputStream(new ByteArrayInputStream(zip))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                files.put(entry.getName(), in.readAllBytes());
            }
        }
        return new GamePage(id, files);
    }
}
