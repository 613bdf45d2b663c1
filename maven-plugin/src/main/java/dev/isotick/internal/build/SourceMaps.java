package dev.isotick.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.determinism.Classes;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Puts the Java itself into a source map, so that a browser's debugger can show it. */
final class SourceMaps {
    private static final ObjectMapper JSON = new ObjectMapper();

    private SourceMaps() {}

    /** Takes the project's sources, and those of each library that has a jar of them beside it, as Isotick's do. */
    static void embedSources(Path file, Project project) throws IOException {
        List<Path> roots = new ArrayList<>(project.sourceRoots());
        project.libraries().stream()
                .map(jar -> jar.resolveSibling(jar.getFileName().toString().replaceFirst("(\\.jar)?$", "-sources.jar")))
                .filter(Files::exists)
                .forEach(roots::add);
        ObjectNode map = (ObjectNode) JSON.readTree(file.toFile());
        map.put("mappings", carryOver(map.path("mappings").asText()));
        ArrayNode contents = map.putArray("sourcesContent");
        try (URLClassLoader sources = Classes.loader(roots, ClassLoader.getPlatformClassLoader())) {
            for (JsonNode name : map.path("sources")) {
                try (InputStream in = sources.getResourceAsStream(name.asText())) {
                    contents.add(in == null ? null : new String(in.readAllBytes(), UTF_8));
                }
            }
        }
        JSON.writeValue(file.toFile(), map);
    }

    /**
     * TeaVM marks only where the Java line changes, but most tools look no further back than the start of the script's
     * line. So each line on which a mapping goes on starts with it again.
     */
    static String carryOver(String mappings) {
        StringJoiner lines = new StringJoiner(";");
        boolean mapped = false;
        for (String line : mappings.split(";", -1)) {
            // A is a step of 0: at the line's start, or to the same source, line and column.
            lines.add(!mapped || line.startsWith("A") ? line : line.isEmpty() ? "AAAA" : "AAAA," + line);
            if (!line.isEmpty()) {
                // A segment of one number ends a mapping. Each number ends with one of these digits.
                mapped = line.substring(line.lastIndexOf(',') + 1)
                                .replaceAll("[^A-Za-f]", "")
                                .length()
                        > 1;
            }
        }
        return lines.toString();
    }
}
