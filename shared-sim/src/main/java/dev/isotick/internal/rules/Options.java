package dev.isotick.internal.rules;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Sequences;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;

/** What a room's creator may choose. Each option is a field of the world, set before tick 0, and is typed as a text. */
public final class Options {
    // These keep a recording's header, and a room's entry in the lobby, small.
    public static final int MAX_OPTIONS = 16;
    public static final int MAX_TEXT_LENGTH = 64;

    public final RowShape shape;

    private final List<FieldInfo> serverOnly = new ArrayList<>();

    private int count;

    private final Layout layout;

    Options(Layout layout) {
        this.layout = layout;
        shape = layout.shape("isotick-options", RowShape.Role.PAYLOAD);
    }

    public void add(FieldInfo field) {
        if (field.kind != FieldInfo.Kind.INT
                && field.kind != FieldInfo.Kind.BOOL
                && field.kind != FieldInfo.Kind.ENUM
                && field.kind != FieldInfo.Kind.TEXT) {
            throw new IllegalArgumentException(
                    "'" + field.name + "' cannot be an option: only whole numbers, flags, choices and texts can");
        }
        if (++count > MAX_OPTIONS || field.lanes > 1 + MAX_TEXT_LENGTH) {
            throw new IllegalArgumentException("'" + field.name + "' cannot be an option: a game has at most "
                    + MAX_OPTIONS + ", and a text is at most " + MAX_TEXT_LENGTH + " long");
        }
        layout.world.add(field);
        shape.add(field);
    }

    public void addServerOnly(FieldInfo field) {
        add(field);
        serverOnly.add(field);
    }

    /** Returns whether only the server's own code may set an option. */
    public boolean isServerOnly(FieldInfo field) {
        return serverOnly.contains(field);
    }

    /** Returns an option by its name, or refuses the name. */
    public FieldInfo find(String name) {
        StringBuilder names = new StringBuilder();
        for (FieldInfo field : shape.fields) {
            if (field.name.equals(name)) {
                return field;
            }
            names.append(names.length() == 0 ? "It has " : ", ").append(field.name);
        }
        throw new IllegalArgumentException(
                "the game has no option '" + name + "'. " + (names.length() == 0 ? "It has none" : names));
    }

    /** Sets one from what was typed, or refuses that with words that say what it may be. */
    public void set(Data options, String name, String text) {
        FieldInfo field = find(name);
        int at = field.offsetIn(shape);
        if (field.kind != FieldInfo.Kind.TEXT) {
            WorldAccess.cells(options)[at] = parse(field, text);
        } else if (CodePoints.of(text).length < field.lanes) {
            System.arraycopy(Sequences.cells(field, text), 0, WorldAccess.cells(options), at, field.lanes);
        } else {
            throw new IllegalArgumentException(
                    "the option '" + name + "' must be at most " + (field.lanes - 1) + " characters");
        }
    }

    /** Sets one from what came in a request or an address, which may not name a server-only option. */
    public void setAsVisitor(Data options, String name, String text) {
        if (isServerOnly(find(name))) {
            throw new IllegalArgumentException("only the server may set the option '" + name + "': leave it out");
        }
        set(options, name, text);
    }

    /** Returns one as it would be typed. */
    public String text(Data options, FieldInfo field) {
        int at = field.offsetIn(shape);
        return field.kind == FieldInfo.Kind.TEXT
                ? Sequences.text(WorldAccess.cells(options), at)
                : word(field, WorldAccess.cells(options)[at]);
    }

    public void apply(Data options, Store store) {
        if (WorldAccess.shape(options) != shape) {
            throw new IllegalArgumentException("these are not options of this Game object: start from its options()");
        }
        store.copyIn(World.GLOBAL, shape.fields, shape, WorldAccess.cells(options));
    }

    private static int parse(FieldInfo field, String text) {
        StringBuilder allowed = new StringBuilder();
        if (field.kind == FieldInfo.Kind.INT) {
            try {
                if (field.clamp(Integer.parseInt(text)) == Integer.parseInt(text)) {
                    return Integer.parseInt(text);
                }
            } catch (NumberFormatException e) {
                allowed.append("a whole number from ");
            }
            allowed.append(field.min).append(" to ").append(field.max);
        }
        for (int value = 0; field.kind != FieldInfo.Kind.INT && value <= field.max; value++) {
            if (word(field, value).equalsIgnoreCase(text)) {
                return value;
            }
            allowed.append(value == 0 ? "" : value < field.max ? ", " : " or ").append(word(field, value));
        }
        throw new IllegalArgumentException(
                "the option '" + field.name + "' must be " + allowed + ", not '" + text + "'");
    }

    private static String word(FieldInfo field, int value) {
        return switch (field.kind) {
            case BOOL -> String.valueOf(value != 0);
            case ENUM -> field.choices[value].name();
            default -> String.valueOf(value);
        };
    }
}
