package dev.isotick.internal.tiled;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** Opens the files that one map is made of, each once. */
final class Documents {
    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    final Problems problems = new Problems();
    final ProjectFiles files;
    final String mapPath;
    /** The path of each image from the map's folder. */
    final Set<String> images = new LinkedHashSet<>();

    private final Map<String, Optional<Piece>> opened = new HashMap<>();

    Documents(ProjectFiles files, String mapPath) {
        this.files = files;
        this.mapPath = mapPath;
    }

    /** Returns a file's contents, whichever format it is in; or null, once that has been noted as a problem. */
    @Nullable
    Piece parse(String path, String kind, byte[] content) {
        // Tiled takes any name for any format, so the first mark tells them apart.
        int first = 0;
        while (first < content.length && content[first] != '<' && content[first] != '{' && content[first] != '[') {
            first++;
        }
        try {
            JsonNode json =
                    first < content.length && content[first] == '<' ? XmlAsJson.read(content) : JSON.readTree(content);
            String found = json.path("type").asText(kind);
            if (json.isContainerNode() && found.equals(kind)) {
                return new Piece(path, "the " + kind, json, problems);
            }
            problems.add(path + ": this is " + (json.isContainerNode() ? "a " + found + ", " : "") + "not a " + kind);
        } catch (JsonProcessingException e) {
            problems.add(path + ": "
                    + (e.getLocation() == null
                            ? "it"
                            : "line " + e.getLocation().getLineNr()) + " is not JSON: " + e.getOriginalMessage());
        } catch (IOException | XMLStreamException e) {
            problems.add(path + ": it cannot be read as " + (e instanceof IOException ? "JSON" : "XML") + ": "
                    + String.valueOf(e.getMessage())
                            .replaceFirst("(?s)ParseError at \\[row,col]:\\[(\\d+).*?Message: ", "line $1: "));
        }
        return null;
    }

    /** Opens the file that a piece names under a key. */
    @Nullable
    Piece open(Piece user, String key, String kind) {
        String path = pathOf(user, key);
        return path == null ? null : open(user, path, kind, user.text(key, ""));
    }

    @Nullable
    Piece open(Piece user, String path, String kind, String asNamed) {
        return opened.computeIfAbsent(kind + " " + path, unused -> {
                    try {
                        byte[] content = files.read(path);
                        if (content == null) {
                            user.fault("needs the " + kind + " '" + asNamed
                                    + "', which is missing: put it there, or point to it again in Tiled");
                        }
                        return Optional.ofNullable(content == null ? null : parse(path, kind, content));
                    } catch (IOException e) {
                        user.fault("needs the " + kind + " '" + asNamed + "', which cannot be read: " + e.getMessage());
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** Returns the path of a piece's image from the map's folder, or "" if there is none to draw. */
    String image(Piece owner) {
        String path = owner.text("image", "").isEmpty() ? null : pathOf(owner, "image");
        try {
            String place = path == null ? null : files.placeOfImage(path);
            if (place != null) {
                images.add(ProjectFiles.relative(mapPath, place));
                return ProjectFiles.relative(mapPath, place);
            } else if (path != null) {
                owner.warn("has the image '" + owner.text("image", "") + "', which is missing, and so is not drawn");
            }
        } catch (IOException e) {
            owner.fault("has the image '" + owner.text("image", "") + "', which cannot be used: " + e.getMessage());
        }
        return "";
    }

    @Nullable
    String pathOf(Piece user, String key) {
        String path = ProjectFiles.resolve(user.file(), user.text(key, ""));
        if (path == null) {
            user.fault("names '" + user.text(key, "")
                    + "', which is outside the project: move that file in, and point to it again in Tiled");
        }
        return path;
    }
}
