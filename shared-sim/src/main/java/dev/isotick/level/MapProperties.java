package dev.isotick.level;

import dev.isotick.internal.json.Json;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The custom properties of a map, layer, tile or object. Asking for one as the wrong type throws, with its name. */
public final class MapProperties {
    static final MapProperties NONE = empty("");

    private static final List<String> TEXTS = List.of("string", "color", "file");
    private static final List<String> WHOLES = List.of("int", "object");
    private static final List<String> NUMBERS = List.of("float", "int");
    private static final List<String> FLAGS = List.of("bool");

    private final String owner;
    private final Map<String, Value> values = new HashMap<>();

    private MapProperties(String owner) {
        this.owner = owner;
    }

    static MapProperties empty(String owner) {
        return new MapProperties(owner);
    }

    static MapProperties of(MapPart part) {
        part.refuse(
                part.json().has("properties") && !part.json().get("properties").isList(),
                "has properties in the form before Tiled 1.2",
                "save the map with a newer Tiled");
        MapProperties all = empty(part.label());
        for (Json json : part.json().list("properties")) {
            String name = json.get("name").text();
            String type = json.text("type", "string");
            Json value = json.get("value");
            switch (type) {
                case "string", "color", "file" -> all.values.put(name, new Value(type, value.text(), 0));
                case "int", "object" ->
                    all.values.put(name, new Value(type, "", value.whole(Integer.MIN_VALUE, Integer.MAX_VALUE)));
                case "float" -> all.values.put(name, new Value(type, "", value.fix(1)));
                case "bool" -> all.values.put(name, new Value(type, "", value.flag() ? 1 : 0));
                default ->
                    part.refuse(true, "has the property '" + name + "' of the type " + type, "use plain properties");
            }
        }
        return all;
    }

    /** Returns these as the defaults of others. */
    MapProperties under(MapProperties others) {
        MapProperties both = empty(others.owner);
        both.values.putAll(values);
        both.values.putAll(others.values);
        return both;
    }

    /** Returns whether a property is set. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** Returns a bool; false if it is not set. */
    public boolean flag(String name) {
        return has(name) && get(name, FLAGS).number() != 0;
    }

    /** Returns an int, or the id of the object that the property refers to. It must be set. */
    public int whole(String name) {
        return get(name, WHOLES).number();
    }

    /** Returns the same, or a fallback if it is not set. */
    public int whole(String name, int fallback) {
        return has(name) ? whole(name) : fallback;
    }

    /** Returns a float or an int as fixed point. It must be set. */
    public int fix(String name) {
        Value value = get(name, NUMBERS);
        if (value.type().equals("float")) {
            return value.number();
        }
        if (value.number() != (short) value.number()) {
            throw new IllegalArgumentException(
                    describe(name) + " is " + value.number() + ", but fixed point ends at 32,767");
        }
        return Fix.of(value.number());
    }

    /** Returns the same, or a fallback if it is not set. */
    public int fix(String name, @Fixed int fallback) {
        return has(name) ? fix(name) : fallback;
    }

    /** Returns a string, a file's path or a colour, as Tiled wrote it. It must be set. */
    public String text(String name) {
        return get(name, TEXTS).text();
    }

    /** Returns the same, or a fallback if it is not set. */
    public String text(String name, String fallback) {
        return has(name) ? text(name) : fallback;
    }

    private Value get(String name, List<String> types) {
        Value value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException(describe(name) + " is not set");
        }
        if (!types.contains(value.type())) {
            throw new IllegalArgumentException(
                    describe(name) + " has the type " + value.type() + ", not " + types.get(0));
        }
        return value;
    }

    private String describe(String name) {
        return "the property '" + name + "' of " + owner;
    }

    private record Value(String type, String text, int number) {}
}
