package dev.isotick.internal.server.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.limits.Refusal;
import io.undertow.util.StatusCodes;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeSet;

/** {@code /assets/HASH/NAME}. An address changes whenever its content does, so browsers may keep each for ever. */
public final class StaticFiles {
    static final String FOR_EVER = "public, max-age=31536000, immutable";

    private final Map<String, StaticFile> byAddress = new HashMap<>();

    /** Returns a file from under {@code isotick/} on the class path. */
    private static Optional<byte[]> find(String path) throws IOException {
        try (InputStream in = StaticFiles.class.getResourceAsStream("/isotick/" + path)) {
            return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
        }
    }

    static byte[] read(String path) throws IOException {
        return find(path).orElseThrow(() -> missing(path));
    }

    static IOException missing(String path) {
        return new IOException("isotick/" + path + " is not on the class path: build with 'mvn package'");
    }

    /** Starts to serve a file, and returns its address, relative to the pages. */
    String publish(String name, byte[] content) {
        StaticFile asset = new StaticFile(name, content);
        String address = "assets/" + asset.hash + "/" + name;
        byAddress.put(address, asset);
        return address;
    }

    /** Publishes files side by side, under a hash of them all, and returns their folder's address. */
    public String publishFolder(SortedMap<String, byte[]> files) {
        String hash = hashOf(files);
        String folder = "assets/" + hash + "/";
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String name = file.getKey();
            byAddress.put(
                    folder + name, new StaticFile(name, file.getValue(), files.get(name + StaticFile.BROTLI), hash));
        }
        return folder;
    }

    static String hashOf(SortedMap<String, byte[]> files) {
        StringBuilder listing = new StringBuilder();
        files.forEach((name, content) ->
                listing.append(StaticFile.hashOf(content)).append(name).append('\0'));
        return StaticFile.hashOf(listing.toString().getBytes(UTF_8));
    }

    /** Publishes a bundle, with its source map beside it. */
    String publishBundle(String path) throws IOException {
        String address = publish(path.substring(path.lastIndexOf('/') + 1), read(path));
        Optional<byte[]> map = find(path + ".map");
        if (map.isPresent()) {
            byAddress.put(address + ".map", new StaticFile(path + ".map", map.get()));
        }
        return address;
    }

    /** Returns a hash of every address. Each of those holds a hash of its file. */
    public String hash() {
        return StaticFile.hashOf(
                String.join(" ", new TreeSet<>(byAddress.keySet())).getBytes(UTF_8));
    }

    public HttpAnswer answer(HttpCall call) {
        StaticFile asset = byAddress.get(call.path().substring(1));
        if (asset == null) {
            throw new Refusal(404, "not-found", "There is no such file. The page may be out of date: reload it.");
        }
        return asset.answer(call, StatusCodes.OK, FOR_EVER);
    }
}
