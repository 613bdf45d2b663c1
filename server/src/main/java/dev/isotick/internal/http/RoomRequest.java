package dev.isotick.internal.http;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.guard.Refusal;
import java.util.Optional;
import java.util.stream.Collectors;

/** The settings that a request may choose for a room, and the values that its game allows. */
final class RoomRequest {
    static final String[] KEYS = {
        "game", "sync", "seats", "bots", "private", "options", "sendsPerSecond", "inputsPerSecond", "fingerprint"
    };

    private static final int MIN_RATE = 5;
    private static final int MAX_RATE = 60;

    private RoomRequest() {}

    /** Refuses a game whose usual rooms would show what it hides. */
    static void checkDefault(Game game) {
        if (!game.modes().contains(game.settings().sync())) {
            throw new IllegalArgumentException(
                    "'" + game.id() + "' runs in " + game.settings().sync().id()
                            + " by default, but may run only in " + modes(game)
                            + ". Only state hides fields and entities from clients. Change its setDefaults, or its setModes");
        }
    }

    static Settings settings(Game game, Body body) throws Refusal {
        Settings.Builder wanted = game.settings().toBuilder();
        Optional<String> sync = body.text("sync");
        if (sync.isPresent()) {
            wanted.sync(game.modes().stream()
                    .filter(mode -> mode.id().equals(sync.get()))
                    .findFirst()
                    .orElseThrow(
                            () -> Refusal.badRequest("For " + game.id() + ", 'sync' must be " + modes(game) + ".")));
        }
        Optional<Integer> seats = body.number("seats", 1, game.seats());
        seats.ifPresent(count -> wanted.set(Setting.SEATS, count));
        body.number("bots", 0, seats.orElse(game.seats())).ifPresent(count -> wanted.set(Setting.COMPUTERS, count));
        body.number("sendsPerSecond", MIN_RATE, maxRate(game))
                .ifPresent(rate -> wanted.set(Setting.SENDS_PER_SECOND, rate));
        body.number("inputsPerSecond", MIN_RATE, maxRate(game))
                .ifPresent(rate -> wanted.set(Setting.INPUT_PACKETS_PER_SECOND, rate));
        try {
            return wanted.build().forGame(game);
        } catch (IllegalArgumentException e) {
            throw Refusal.badRequest(e.getMessage() + ".");
        }
    }

    /** Adds what may be chosen to a game's entry. */
    static ObjectNode describeChoices(Game game, ObjectNode entry) {
        game.modes().stream().map(Sync::id).forEach(entry.putArray("modes")::add);
        entry.set("options", OptionsJson.choices(game));
        return describe(game.settings(), entry)
                .put("seats", game.seats())
                .put("playersPerConnection", game.playersPerConnection())
                .put("hasComputer", game.hasComputer())
                .put("maxRate", maxRate(game));
    }

    static ObjectNode describe(Settings settings, ObjectNode entry) {
        return entry.put("sync", settings.sync().id())
                .put("seats", settings.get(Setting.SEATS))
                .put("bots", settings.get(Setting.COMPUTERS))
                .put("sendsPerSecond", settings.get(Setting.SENDS_PER_SECOND))
                .put("inputsPerSecond", settings.get(Setting.INPUT_PACKETS_PER_SECOND));
    }

    /** There is no news to send more often than the game ticks, unless its author says so. */
    private static int maxRate(Game game) {
        int usual = Math.max(
                game.settings().get(Setting.SENDS_PER_SECOND), game.settings().get(Setting.INPUT_PACKETS_PER_SECOND));
        return Math.max(usual, Math.min(MAX_RATE, game.ticksPerSecond()));
    }

    private static String modes(Game game) {
        return game.modes().stream().map(Sync::id).collect(Collectors.joining(" or "));
    }
}
