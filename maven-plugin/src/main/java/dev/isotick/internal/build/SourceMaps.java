package dev.isotick.internal.build;

import java.util.ArrayList;
import dev.isotick.internal.determinism.Classes;
import java.nio.file.Files;
import java.io.IOException;
import java.io.InputStream;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.net.URLClassLoader;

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
}
