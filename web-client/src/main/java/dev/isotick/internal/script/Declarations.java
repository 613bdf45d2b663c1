package dev.isotick.internal.script;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.game.Axis;
import dev.isotick.game.Button;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Input;
import dev.isotick.game.Message;
import dev.isotick.internal.rules.Handler;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a module's TypeScript declarations: the part that every game shares, and its own names and types. */
public final class Declarations {
    private Declarations() {}

    /** The build calls this on the JVM. */
    public static String of(Game game) throws IOException {
        Layout layout = game.rulebook().layout;
        StringBuilder out = new StringBuilder(
                "// The client of '" + game.id() + "'. The build writes this file from the game's rules.\n");
        members(
                out,
                "Input",
                GameAccess.declared(game, Input.class).stream(),
                input -> quoted(input.name()) + ": "
                        + (input instanceof Button ? "boolean" : input instanceof Axis ? "number" : "Vec2"));
        members(out, "Options", fields(game.rulebook().options.shape), Declarations::member);
        members(out, "Globals", fields(layout.world), Declarations::member);
        members(out, "PlayerFields", fields(layout.player), Declarations::member);
        members(out, "Prefabs", layout.shapes.stream().filter(RowShape::isPrefab), Declarations::member);
        members(out, "Actions", actions(game).stream(), Declarations::member);
        members(
                out,
                "Events",
                GameAccess.declared(game, Event.class).stream().map(GameAccess::shape),
                Declarations::member);
        members(
                out,
                "Messages",
                GameAccess.declared(game, Message.class).stream().map(message -> GameAccess.kind(message).shape),
                Declarations::member);
        try (InputStream shared = Objects.requireNonNull(Declarations.class.getResourceAsStream("client.d.ts"))) {
            return out + "\n" + new String(shared.readAllBytes(), UTF_8);
        }
    }

    /** Returns the actions that a player may send. */
    static List<RowShape> actions(Game game) {
        List<RowShape> shapes = new ArrayList<>();
        for (Handler handler : game.rulebook().actions) {
            if (!handler.hostOnly) {
                shapes.add(handler.shape);
            }
        }
        return shapes;
    }

    private static <T> void members(StringBuilder out, String type, Stream<T> all, Function<T, String> member) {
        out.append("\nexport interface ").append(type).append(" {\n");
        all.forEach(each -> out.append("  ").append(member.apply(each)).append(";\n"));
        out.append("}\n");
    }

    private static Stream<FieldInfo> fields(RowShape shape) {
        return Stream.of(shape.fields).filter(Fields::isScripted);
    }

    private static String member(RowShape shape) {
        return quoted(shape.name) + ": "
                + fields(shape).map(Declarations::member).collect(Collectors.joining("; ", "{", "}"));
    }

    private static String member(FieldInfo field) {
        return quoted(field.name) + ": "
                + switch (field.kind) {
                    case FLOAT, RADIANS, FIXED, INT, ANGLE, ENTITY -> "number";
                    case BOOL -> "boolean";
                    case ENUM ->
                        Stream.of(field.choices)
                                .map(choice -> FieldJson.quoted(choice.name()))
                                .collect(Collectors.joining(" | "));
                    case FLOAT2, VEC2 -> "Vec2";
                    case FLOAT3, VEC3 -> "Vec3";
                    case ROTATION, QUAT -> "Quat";
                    case LIST -> "number[]";
                    case TEXT -> "string";
                };
    }

    private static String quoted(String name) {
        return name.matches("[A-Za-z_]\\w*") ? name : FieldJson.quoted(name);
    }
}
