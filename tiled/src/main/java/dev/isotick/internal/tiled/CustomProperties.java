package dev.isotick.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.assets.CompactMap;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Reads custom properties, with the defaults that the map's Tiled project gives their classes. */
final class CustomProperties {
    private static final int MAX_DEPTH = 16;
    private static final int MAX_VALUES = 1_000_000;

    /** One property, as {@code MapProperties} holds it. */
    record Value(String type, String text, int whole, boolean fitsFix, float number, Map<String, Value> members) {
        static Value of(String type, String text, int whole) {
            return new Value(type, text, whole, true, 0, Map.of());
        }
    }

    private final Documents documents;
    /** Each class's members, as a list of properties. */
    private final Map<String, List<Piece>> classes = new HashMap<>();

    private final Map<String, Map<String, Value>> defaults = new HashMap<>();
    private final Map<Map<String, Value>, Integer> written = new HashMap<>();
    private int members;

    /** The project is the nearest to the map, in its folder or above. */
    CustomProperties(Documents documents, Piece map) throws IOException {
        this.documents = documents;
        List<String> projects = List.of();
        for (String folder = map.file(); projects.isEmpty() && !folder.isEmpty(); ) {
            folder = ProjectFiles.folderOf(folder.substring(0, folder.length() - 1));
            projects = documents.files.projectsIn(folder);
        }
        if (projects.size() > 1) {
            map.fault("could belong to any of " + projects + ": keep one Tiled project in that folder");
        }
        Piece project = projects.isEmpty() ? null : documents.open(map, projects.get(0), "project", projects.get(0));
        if (project != null) {
            readObjectTypes(project);
            project.list("propertyTypes").forEach(type -> classes.put(type.text("name", ""), type.list("members")));
        }
    }

    /** Returns the defaults of a class, which are none if the project does not know it. */
    Map<String, Value> ofClass(String name) {
        return defaults.computeIfAbsent(name, unused -> read(classes.getOrDefault(name, List.of())));
    }

    Map<String, Value> own(Piece owner) {
        if (owner.json().path("properties").isObject()) {
            owner.fault("has properties in the form before Tiled 1.2: save the map with a newer Tiled");
            return Map.of();
        }
        return read(owner.list("properties"));
    }

    /** Returns several sets as one, each over those before it. */
    static Map<String, Value> merged(List<Map<String, Value>> sets) {
        Map<String, Value> all = new TreeMap<>();
        sets.forEach(all::putAll);
        return all;
    }

    void write(Map<String, Value> values, CompactMap.Writer out) {
        if (out.isFirst(written, values)) {
            spell(values, out);
        }
    }

    private static void spell(Map<String, Value> values, CompactMap.Writer out) {
        out.whole(values.size());
        values.forEach((name, value) -> {
            out.text(name)
                    .text(value.type)
                    .text(value.text)
                    .whole(value.whole)
                    .flag(value.fitsFix)
                    .whole(Float.floatToIntBits(value.number));
            spell(value.members, out);
        });
    }

    /** Before Tiled 1.9, a project kept its classes in a file of their own. */
    private void readObjectTypes(Piece project) {
        String path =
                project.text("objectTypesFile", "").isEmpty() ? null : documents.pathOf(project, "objectTypesFile");
        Piece file = path == null ? null : documents.open(project, path, "objecttypes", path);
        for (JsonNode type : file == null
                ? List.<JsonNode>of()
                : file.json().isArray() ? file.json() : file.json().path("objecttypes")) {
            type.path("properties").forEach(property -> {
                if (property.has("default")) {
                    ((ObjectNode) property).set("value", property.get("default"));
                }
            });
            classes.put(
                    type.path("name").asText(),
                    Objects.requireNonNull(file)
                            .with("the class '" + type.path("name").asText() + "'", type)
                            .list("properties"));
        }
    }

    private Map<String, Value> read(List<Piece> properties) {
        Map<String, Value> values = new TreeMap<>();
        for (Piece property : properties) {
            String name = property.text("name", "");
            values.put(
                    name,
                    value(property.with("the property '" + name + "' of " + property.label(), property.json()), 0));
        }
        return values;
    }

    private Value value(Piece property, int depth) {
        String type = property.text("type", "string");
        if (depth > MAX_DEPTH || (depth > 0 && ++members > MAX_VALUES)) {
            property.fault("has too many classes or lists within it: see whether a class has itself as a member");
            return Value.of("string", "", 0);
        }
        return switch (type) {
            case "string", "color" -> Value.of(type, property.text("value", ""), 0);
            case "file" -> Value.of(type, fromMap(property), 0);
            case "int", "object" ->
                Value.of(type, "", (int) property.whole("value", Integer.MIN_VALUE, Integer.MAX_VALUE, 0));
            case "bool" -> Value.of(type, "", property.flag("value", false) ? 1 : 0);
            case "float" -> {
                long fix = property.fix("value", 1, 0);
                yield new Value(type, "", (int) fix, fix == (int) fix, (float) property.number("value", 0), Map.of());
            }
            case "class" -> new Value(type, "", 0, true, 0, membersOf(property, depth));
            case "list" -> {
                Map<String, Value> items = new LinkedHashMap<>();
                property.list("value").forEach(item -> items.put(String.valueOf(items.size()), value(item, depth + 1)));
                yield new Value(type, "", 0, true, 0, items);
            }
            default -> {
                property.fault("has the unknown type '" + type + "': choose another in Tiled");
                yield Value.of("string", "", 0);
            }
        };
    }

    /** A member that the project does not describe has whatever type its value suggests. */
    private Map<String, Value> membersOf(Piece property, int depth) {
        JsonNode given = property.json().path("value");
        Map<String, Value> all = new TreeMap<>();
        for (Piece member :
                classes.getOrDefault(property.text("propertytype", property.text("propertyType", "")), List.of())) {
            String name = member.text("name", "");
            boolean set = given.has(name) && member.json().isObject();
            all.put(
                    name,
                    value(
                            set
                                    ? property.with(
                                            property.label(),
                                            member.json()
                                                    .<ObjectNode>deepCopy()
                                                    .set(
                                                            "value",
                                                            over(member.json().path("value"), given.get(name))))
                                    : member,
                            depth + 1));
        }
        for (Map.Entry<String, JsonNode> member : given.properties()) {
            JsonNode value = member.getValue();
            String type = value.isObject()
                    ? "class"
                    : value.isArray()
                            ? "list"
                            : value.isBoolean()
                                    ? "bool"
                                    : !value.isNumber()
                                            ? "string"
                                            : value.asDouble() == (int) value.asDouble() ? "int" : "float";
            all.computeIfAbsent(
                    member.getKey(),
                    unused -> value(
                            property.with(
                                    property.label(),
                                    JsonNodeFactory.instance
                                            .objectNode()
                                            .put("type", type)
                                            .set("value", value)),
                            depth + 1));
        }
        return all;
    }

    /** A class within a class keeps those of its outer default's members that are not set. */
    private static JsonNode over(JsonNode usual, JsonNode given) {
        if (!usual.isObject() || !given.isObject()) {
            return given;
        }
        ObjectNode both = usual.deepCopy();
        given.properties()
                .forEach(member -> both.set(member.getKey(), over(usual.path(member.getKey()), member.getValue())));
        return both;
    }

    /** A tileset or a template names files from its own folder. Nothing opens them, so they may be anywhere. */
    private String fromMap(Piece property) {
        String name = property.text("value", "").replace('\\', '/');
        String path = name.isEmpty() || property.file().equals(documents.mapPath)
                ? null
                : ProjectFiles.resolve(property.file(), name);
        return path == null ? name : ProjectFiles.relative(documents.mapPath, path);
    }
}
