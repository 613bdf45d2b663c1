package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.server.ids.RoomCode;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.world.Data;
import java.util.stream.Stream;

/** How the lobby's routes describe games and rooms. */
final class LobbyJson {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private LobbyJson() {}

    /** Returns a game, with what a visitor may choose for a room of it. */
    static ObjectNode game(RoomType type) {
        Game game = type.game;
        ObjectNode entry = NODES.objectNode()
                .put("id", game.id())
                .put("title", game.title())
                .put("description", game.description());
        if (!type.isGame()) {
            return entry.put("seats", game.seats()).put("sync", type.id()).put("page", false);
        }
        game.modes().stream().map(Sync::id).forEach(entry.putArray("modes")::add);
        Options options = game.rulebook().options;
        Stream.of(options.shape.fields)
                .filter(field -> !options.isServerOnly(field))
                .map(field -> choice(field, options.text(game.options(), field)))
                .forEach(entry.putArray("options")::add);
        return putRates(game.settings(), entry)
                .put("fingerprint", type.fingerprint())
                .put("sync", game.settings().sync().id())
                .put("seats", game.seats())
                .put("fewestSeats", game.rulebook().fewestSeats)
                .put("bots", game.settings().get(Setting.COMPUTERS))
                .put("playersPerConnection", game.playersPerConnection())
                .put("hasComputer", game.hasComputer())
                .put("maxRate", RoomChoices.maxRate(game));
    }

    static ObjectNode room(HostedRoom room) {
        ObjectNode entry = about(room, "id")
                .put("title", room.type.game.title())
                .put("seats", room.settings.get(Setting.SEATS))
                .put("players", room.seatsTaken())
                .put("bots", room.settings.get(Setting.COMPUTERS))
                .put("private", !room.spec.listed());
        if (room.type.isGame()) {
            Options options = room.type.game.rulebook().options;
            Data chosen = room.type.options(room.spec);
            ObjectNode values =
                    putRates(room.settings, entry).put("locked", room.locked()).putObject("options");
            Stream.of(options.shape.fields)
                    .filter(field -> !options.isServerOnly(field) || field.audience == FieldInfo.Audience.EVERYONE)
                    .forEach(field -> values.set(field.name, value(field, options.text(chosen, field))));
        }
        return entry;
    }

    /** Returns what every answer about a room starts with. */
    static ObjectNode about(HostedRoom room, String idKey) {
        ObjectNode entry = NODES.objectNode()
                .put(idKey, room.id())
                .put("code", RoomCode.of(room.id(), room.spec.listed()))
                .put("game", room.type.id())
                .put("sync", room.spec.sync());
        return room.type.isGame() ? entry : entry.put("page", false);
    }

    private static ObjectNode putRates(Settings settings, ObjectNode entry) {
        return entry.put("sendsPerSecond", settings.get(Setting.SENDS_PER_SECOND))
                .put("inputsPerSecond", settings.get(Setting.INPUT_PACKETS_PER_SECOND));
    }

    private static ObjectNode choice(FieldInfo field, String usual) {
        ObjectNode option = NODES.objectNode().put("name", field.name).set("default", value(field, usual));
        switch (field.kind) {
            case INT -> option.put("type", "number").put("min", field.min).put("max", field.max);
            case BOOL -> option.put("type", "flag");
            case ENUM ->
                Stream.of(field.choices)
                        .map(Enum::name)
                        .forEach(option.put("type", "choice").putArray("choices")::add);
            default -> option.put("type", "text").put("maxLength", field.lanes - 1);
        }
        return option;
    }

    private static JsonNode value(FieldInfo field, String text) {
        return switch (field.kind) {
            case INT -> NODES.numberNode(Integer.parseInt(text));
            case BOOL -> NODES.booleanNode(Boolean.parseBoolean(text));
            default -> NODES.textNode(text);
        };
    }
}
