package dev.isotick.server;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.rules.Options;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Describes a room for {@link RunningServer#openRoom}. Unless told, it is private, and as its game has it. It is immutable. */
public final class NewRoom {
    private final Game game;
    private final Settings settings;
    private final Data options;
    private final boolean listed;
    private final List<PlannedSeat> plan;

    private NewRoom(Game game, Settings settings, Data options, boolean listed, List<PlannedSeat> plan) {
        this.plan = plan;
        this.game = game;
        this.settings = settings;
        this.options = options;
        this.listed = listed;
    }

    /** Starts to describe a room of one of the server's games. */
    public static NewRoom of(Game game) {
        return new NewRoom(game, game.settings(), game.options(), false, List.of());
    }

    /** Sets how it runs, starting from {@link Game#settings}. Its mode must be one of {@link Game#modes}. */
    public NewRoom settings(Settings chosen) {
        return new NewRoom(game, chosen, options, listed, plan);
    }

    /** Sets its options, starting from {@link Game#options}. Server-only ones may be set here. */
    public NewRoom options(Data chosen) {
        if (WorldAccess.shape(chosen) != WorldAccess.shape(options)) {
            throw new IllegalArgumentException("these are not options of this Game object: start from its options()");
        }
        return new NewRoom(game, settings, chosen.copy(), listed, plan);
    }

    /** Has the lobby show it. */
    public NewRoom listed() {
        return new NewRoom(game, settings, options, true, plan);
    }

    /** Keeps its next seat for an account. A room that expects anybody admits nobody else, and cannot be listed. */
    public NewRoom expect(String account) {
        return expect(account, -1);
    }

    /** Does the same, and tells rules that have {@code teams()} the seat's team. With no account, a computer gets the seat. */
    public NewRoom expect(String account, int team) {
        return new NewRoom(
                game,
                settings,
                options,
                listed,
                Stream.concat(plan.stream(), Stream.of(new PlannedSeat(account, team)))
                        .toList());
    }
    /** Returns it as {@code POST /admin/api/rooms} takes it. */
    Map<String, Object> toRequest() {
        Options declared = game.rulebook().options;
        return Map.of(
                "game",
                game.id(),
                "fingerprint",
                game.rulebook().fingerprintText(),
                "private",
                !listed,
                "plan",
                plan,
                "sync",
                settings.sync().id(),
                "settings",
                Stream.of(Setting.values()).collect(Collectors.toMap(Setting::name, settings::get)),
                "options",
                Stream.of(declared.shape.fields)
                        .collect(Collectors.toMap(field -> field.name, field -> declared.text(options, field))));
    }
}
