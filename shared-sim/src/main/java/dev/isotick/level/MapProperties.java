package dev.isotick.level;

import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** The custom properties of a map, layer, tile or object. Asking for one as the wrong type throws, with its name. */
public final class MapProperties {
    /** For a float, {@code whole} is its value in fixed point, if it fits. */
    record Value(String type, String text, int whole, boolean fitsFix, float number, Map<String, Value> members) {}

    private final String owner;
    private final Map<String, Value> values;

    MapProperties(String owner, Map<String, Value> values) {
        this.owner = owner;
        this.values = values;
    }

    /** Returns whether a property is set. */
    public boolean has(String name) {
        return values.containsKey(name);
    }

    /** Returns their names, in the order of the alphabet; or those of a {@link #list}, which are "0", "1" and so on. */
    public List<String> names() {
        return new ArrayList<>(values.keySet());
    }

    /** Returns a bool; false if it is not set. */
    public boolean flag(String name) {
        return has(name) && get(name, "bool").whole != 0;
    }

    /** Returns an int, or the id of the object that the property refers to. It must be set. */
    public int whole(String name) {
        return get(name, "int", "object").whole;
    }

    /** Returns the same, or a fallback if it is not set. */
    public int whole(String name, int fallback) {
        return has(name) ? whole(name) : fallback;
    }

    /** Returns a float or an int. It must be set. */
    public float number(String name) {
        Value value = get(name, "float", "int");
        return value.type.equals("int") ? (float) value.whole : value.number;
    }

    /** Returns the same, or a fallback if it is not set. */
    public float number(String name, float fallback) {
        return has(name) ? number(name) : fallback;
    }

    /** Returns a float or an int as fixed point. It must be set. */
    public int fix(String name) {
        Value value = get(name, "float", "int");
        boolean isInt = value.type.equals("int");
        if (isInt ? value.whole != (short) value.whole : !value.fitsFix) {
            throw new IllegalArgumentException(describe(name) + " is too large: fixed point ends at 32,767");
        }
        return isInt ? Fix.of(value.whole) : value.whole;
    }

    /** Returns the same, or a fallback if it is not set. */
    public int fix(String name, @Fixed int fallback) {
        return has(name) ? fix(name) : fallback;
    }

    /** Returns a string, a colour as Tiled wrote it, or a file's path from the map's folder. It must be set. */
    public String text(String name) {
        return get(name, "string", "color", "file").text;
    }

    /** Returns the same, or a fallback if it is not set. */
    public String text(String name, String fallback) {
        return has(name) ? text(name) : fallback;
    }

    /** Returns the members of a property whose type is a class, with their defaults. It must be set. */
    public MapProperties members(String name) {
        return new MapProperties(describe(name), get(name, "class").members);
    }

    /** Returns the items of a list, whose {@link #names} are in its order. It must be set. */
    public MapProperties list(String name) {
        return new MapProperties(describe(name), get(name, "list").members);
    }

    private Value get(String name, String... types) {
        Value value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException(describe(name) + " is not set");
        }
        if (!Arrays.asList(types).contains(value.type)) {
            throw new IllegalArgumentException(describe(name) + " has the type " + value.type + ", not " + types[0]);
        }
        return value;
    }

    private String describe(String name) {
        return "the property '" + name + "' of " + owner;
    }
}
