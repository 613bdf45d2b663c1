package dev.isotick.internal.server.pages;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code page.json}, with whatever it leaves unsaid filled in. */
final class PageConfig {
    static final String FILE = "page.json";
    private static final List<String> KEYS =
            List.of("title", "description", "accent", "background", "front", "languages", "without", "playground");
    private static final String PARTS = "toolbar|leave|network|invite|chat|notices|end-card";
    private static final String COLOR = "#\\p{XDigit}{3}|#\\p{XDigit}{6}";
    /** Accents and their backgrounds. A game that names none gets a pair by its title, so that sites differ. */
    private static final List<List<String>> PALETTES = List.of(
            List.of("#ffb454", "#1a130c"),
            List.of("#7ee081", "#0c1710"),
            List.of("#ff8fb1", "#1a0d14"),
            List.of("#b79cff", "#130f20"),
            List.of("#5fe0c8", "#0a1718"),
            List.of("#ff8a6b", "#1b0f0c"));

    private static final ObjectMapper JSON = new ObjectMapper()
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    final String title;
    final String description;
    final String accent;
    final String background;
    /** Whether {@code /} is the game's own page, and not the lobby. */
    final boolean gameIsFront;
    /** The first is for a browser that wants none of them. Empty, they are all that there are words for. */
    final List<String> languages;

    final List<String> without;
    final boolean playground;

    private final String path;
    private final JsonNode given;

    PageConfig(String path, byte @Nullable [] content, String usualTitle, String usualDescription) throws IOException {
        this.path = path;
        given = content == null ? JSON.createObjectNode() : readObject(path, content);
        for (Map.Entry<String, JsonNode> entry : given.properties()) {
            if (!KEYS.contains(entry.getKey())) {
                throw new IOException(
                        path + " has no key '" + entry.getKey() + "': it takes " + String.join(", ", KEYS));
            }
        }
        title = text("title", usualTitle, ".+", "a line of text");
        description = text("description", usualDescription, ".*", "a line of text");
        List<String> palette = PALETTES.get(Math.floorMod(title.hashCode(), PALETTES.size()));
        accent = text("accent", palette.get(0), COLOR, "a colour such as \"#ff8800\"");
        background = text("background", palette.get(1), COLOR, "a colour such as \"#101820\"");
        gameIsFront =
                text("front", "lobby", "lobby|game", "\"lobby\" or \"game\"").equals("game");
        languages = texts("languages", Languages.TAG, "languages such as \"en\" or \"pt-BR\"");
        without = texts("without", PARTS, PARTS.replace("|", ", "));
        if (given.has("playground") && !given.get("playground").isBoolean()) {
            throw wrong("playground", "true or false", given.get("playground"));
        }
        playground = given.path("playground").asBoolean();
    }

    /** Reads a file of an author's that holds one JSON object. */
    static JsonNode readObject(String path, byte[] content) throws IOException {
        try {
            JsonNode object = JSON.readTree(content);
            if (!object.isObject()) {
                throw new IOException(path + " must hold a JSON object, in { and }");
            }
            return object;
        } catch (JsonProcessingException e) {
            String line =
                    e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
            throw new IOException(path + " is not JSON in UTF-8" + line + ": " + e.getOriginalMessage(), e);
        }
    }

    private String text(String key, String usual, String pattern, String expected) throws IOException {
        return given.has(key) ? checked(key, given.get(key), pattern, expected) : usual;
    }

    private List<String> texts(String key, String pattern, String expected) throws IOException {
        if (given.has(key) && !given.get(key).isArray()) {
            throw wrong(key, "a list of " + expected, given.get(key));
        }
        List<String> all = new ArrayList<>();
        for (JsonNode each : given.path(key)) {
            all.add(checked(key, each, pattern, "a list of " + expected));
        }
        return all;
    }

    private String checked(String key, JsonNode value, String pattern, String expected) throws IOException {
        if (!value.isTextual() || !value.asText().matches(pattern)) {
            throw wrong(key, expected, value);
        }
        return value.asText();
    }

    private IOException wrong(String key, String expected, JsonNode value) {
        return new IOException(path + ": '" + key + "' must be " + expected + ", not " + value);
    }
}
