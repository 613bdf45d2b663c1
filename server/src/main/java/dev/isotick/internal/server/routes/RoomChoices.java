package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a request may choose about a room. All that it leaves out is as the game's author has it. */
final class RoomChoices {
    private static final int MIN_RATE = 5;
    private static final int MAX_RATE = 60;
    private static final Map<String, Setting> SETTINGS = Map.of(
            "seats", Setting.SEATS,
            "bots", Setting.COMPUTERS,
            "sendsPerSecond", Setting.SENDS_PER_SECOND,
            "inputsPerSecond", Setting.INPUT_PACKETS_PER_SECOND);
    private static final List<String> OF_A_NEW_ROOM =
            List.of("sync", "seats", "bots", "private", "sendsPerSecond", "inputsPerSecond");
    private static final List<String> OF_A_GAME = List.of(
            "sync",
            "bots",
            "options",
            "sendsPerSecond",
            "inputsPerSecond",
            "fingerprint",
            "settings",
            "spectate",
            "players");

    private RoomChoices() {}

    /** Returns the keys that describe a room, and some others. */
    static List<String> keys(List<String> others) {
        return Stream.of(List.of("game"), others, OF_A_NEW_ROOM, List.of("options", "fingerprint"))
                .flatMap(List::stream)
                .toList();
    }

    /** Returns the room that a request describes. The server's own may also set any setting, and server-only options. */
    static RoomSpec read(RoomType type, JsonBody body, boolean forServer) {
        checkApplies(type, body);
        Game game = type.game;
        Settings.Builder wanted = game.settings().toBuilder();
        body.text("sync")
                .ifPresent(sync -> wanted.sync(game.modes().stream()
                        .filter(mode -> mode.id().equals(sync))
                        .findFirst()
                        .orElseThrow(() -> Refusal.badRequest(
                                "For " + game.id() + ", 'sync' must be " + GameType.modesOf(game) + "."))));
        Optional<Integer> seats = body.number("seats", game.rulebook().fewestSeats, game.seats());
        seats.ifPresent(count -> wanted.set(Setting.SEATS, count));
        body.number("bots", 0, seats.orElse(game.seats())).ifPresent(count -> wanted.set(Setting.COMPUTERS, count));
        body.number("sendsPerSecond", MIN_RATE, maxRate(game))
                .ifPresent(rate -> wanted.set(Setting.SENDS_PER_SECOND, rate));
        body.number("inputsPerSecond", MIN_RATE, maxRate(game))
                .ifPresent(rate -> wanted.set(Setting.INPUT_PACKETS_PER_SECOND, rate));
        try {
            body.texts("settings").forEach((name, text) -> wanted.set(setting(name), number(name, text)));
            Settings settings = wanted.build().forGame(game);
            return type.describe(settings, options(game, game.options(), body, forServer), !body.flag("private"))
                    .planned(plan(type, settings, body));
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest(e.getMessage() + ".");
        }
    }

    /** Returns the request for a room like one that is open, as far as a visitor could have made it. */
    static ObjectNode write(HostedRoom room) {
        Game game = room.type.game;
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("game", game.id());
        if (!room.spec.listed()) {
            json.put("private", true);
        }
        Settings usual = game.settings().forGame(game);
        if (room.settings.sync() != usual.sync() && game.modes().contains(room.settings.sync())) {
            json.put("sync", room.spec.sync());
            usual = usual.toBuilder().sync(room.settings.sync()).build();
        }
        for (Map.Entry<String, Setting> each : new TreeMap<>(SETTINGS).entrySet()) {
            int value = room.settings.get(each.getValue());
            if (value != usual.get(each.getValue())
                    && (!each.getKey().endsWith("PerSecond") || value <= maxRate(game))) {
                json.put(each.getKey(), value);
            }
        }
        Options options = game.rulebook().options;
        Data chosen = room.type.options(room.spec);
        for (FieldInfo field : options.shape.fields) {
            String text = options.text(chosen, field);
            if (!options.isServerOnly(field) && !text.equals(options.text(game.options(), field))) {
                json.withObjectProperty("options").put(field.name, text);
            }
        }
        return json;
    }
    /** Refuses a request for a room by its id that also asks for something which that room is not. */
    static void checkAgainst(HostedRoom room, JsonBody body) {
        checkApplies(room.type, body);
        body.refuse(OF_A_NEW_ROOM, "a room that is open already");
        body.refuse(List.of("again"), "a room that is open already");
        Data has = room.type.options(room.spec);
        if (!Arrays.equals(
                WorldAccess.cells(options(room.type.game, has.copy(), body, false)), WorldAccess.cells(has))) {
            throw new Refusal(409, "other-options", "That room has other options than those asked for.");
        }
    }

    /** There is no news to send more often than the game ticks, unless its author says so. */
    static int maxRate(Game game) {
        int usual = Math.max(
                game.settings().get(Setting.SENDS_PER_SECOND), game.settings().get(Setting.INPUT_PACKETS_PER_SECOND));
        return Math.max(usual, Math.min(MAX_RATE, game.ticksPerSecond()));
    }

    /** Only the server's own route takes the key. */
    private static List<PlannedSeat> plan(RoomType type, Settings settings, JsonBody body) {
        List<PlannedSeat> plan =
                Arrays.asList(body.object("plan", PlannedSeat[].class).orElse(new PlannedSeat[0]));
        int seats = settings.get(Setting.SEATS);
        if (!plan.isEmpty() && (!type.isGame() || !body.flag("private") || plan.size() > seats)) {
            throw Refusal.badRequest("A room for named players must be a game's, be private, and have seats for all "
                    + plan.size() + ".");
        }
        if (!plan.stream()
                .allMatch(seat -> seat != null && seat.account() != null && seat.team() >= -1 && seat.team() < seats)) {
            throw Refusal.badRequest(
                    "Each seat of a 'plan' needs an 'account', and a 'team' from -1 to " + (seats - 1) + ".");
        }
        return plan;
    }

    private static void checkApplies(RoomType type, JsonBody body) {
        if (!type.isGame()) {
            body.refuse(OF_A_GAME, "a relay room, which simulates nothing");
        }
    }

    private static Data options(Game game, Data chosen, JsonBody body, boolean forServer) {
        Options options = game.rulebook().options;
        try {
            body.texts("options").forEach((name, text) -> {
                if (forServer) {
                    options.set(chosen, name, text);
                } else {
                    options.setAsVisitor(chosen, name, text);
                }
            });
            return chosen;
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest("For " + game.id() + ", " + e.getMessage() + ".");
        }
    }

    private static Setting setting(String name) {
        return Stream.of(Setting.values())
                .filter(setting -> setting.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest("There is no setting '" + name + "'."));
    }

    private static int number(String name, String text) {
        if (!text.matches("[0-9]{1,9}")) {
            throw Refusal.badRequest("The setting '" + name + "' must be a whole number, not '" + text + "'.");
        }
        return Integer.parseInt(text);
    }
}
