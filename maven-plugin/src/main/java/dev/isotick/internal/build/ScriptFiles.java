package dev.isotick.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.aayushatharva.brotli4j.Brotli4jLoader;
import com.aayushatharva.brotli4j.encoder.Encoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A page's scripts in its folder: {@code game.js} and {@code game.PART.js}, each with its source map and its Brotli. */
final class ScriptFiles {
    static final String MAIN = "game.js";

    private static final Pattern OURS = Pattern.compile("game(\\.state|\\.extras)?\\.js(\\.map|\\.br)?");

    private ScriptFiles() {}

    static String nameOf(String part) {
        return "game." + part + ".js";
    }

    /** Replaces those of an earlier build. Where Brotli has no library for this system, the server uses gzip. */
    static void write(Path folder, Map<String, Minifier.Script> scripts, boolean compress) throws IOException {
        try (Stream<Path> files = Files.list(Files.createDirectories(folder))) {
            for (Path file : files.toList()) {
                if (OURS.matcher(file.getFileName().toString()).matches()) {
                    Files.delete(file);
                }
            }
        }
        for (Map.Entry<String, Minifier.Script> script : scripts.entrySet()) {
            String name = script.getKey();
            byte[] code = (script.getValue().code() + "\n//# sourceMappingURL=" + name + ".map").getBytes(UTF_8);
            Files.write(folder.resolve(name), code);
            Files.writeString(folder.resolve(name + ".map"), script.getValue().sourceMap());
            if (compress && Brotli4jLoader.isAvailable()) {
                Files.write(
                        folder.resolve(name + ".br"), Encoder.compress(code, new Encoder.Parameters().setQuality(11)));
            }
        }
    }
}
