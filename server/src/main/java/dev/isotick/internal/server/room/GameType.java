package dev.isotick.internal.server.room;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.SavedReport;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Reported;
import dev.isotick.world.Data;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rooms that simulate one game. */
public final class GameType extends RoomType {
    private final Config config;
    private final boolean keepsReports;
    private final BiConsumer<RoomSpec, Host> setUp;

    /** Takes whether anything will handle the game's reports, and what is given each host before it runs. */
    public GameType(Game game, Config config, boolean keepsReports, BiConsumer<RoomSpec, Host> setUp) {
        super(game);
        this.config = config;
        this.keepsReports = keepsReports;
        this.setUp = setUp;
        if (!game.modes().contains(game.settings().sync())) {
            throw new IllegalArgumentException("'" + game.id() + "' runs in "
                    + game.settings().sync().id() + " by default, but may run only in " + modesOf(game)
                    + ". Only state hides fields and entities from clients. Change its setDefaults, or its setModes");
        }
    }

    /** Returns the modes that a game's author allows, in words. */
    public static String modesOf(Game game) {
        return game.modes().stream().map(Sync::id).collect(Collectors.joining(" or "));
    }

    @Override
    public boolean isGame() {
        return true;
    }

    @Override
    public int rules() {
        return game.rulebook().hash();
    }

    @Override
    public String fingerprint() {
        return game.rulebook().fingerprintText();
    }

    @Override
    public Settings settings(RoomSpec room) {
        Settings.Builder settings = Settings.builder()
                .sync(Stream.of(Sync.values())
                        .filter(mode -> mode.id().equalsIgnoreCase(room.sync()))
                        .findFirst()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "its mode must be rollback, lockstep or state, not " + RoomLog.quoted(room.sync()))));
        // One that was added since the room was saved has its default.
        for (Setting setting : Setting.values()) {
            Optional.ofNullable(room.settings().get(setting.name())).ifPresent(value -> settings.set(setting, value));
        }
        return settings.build().forGame(game);
    }

    @Override
    public RoomSpec describe(Settings settings, Data chosen, boolean listed) {
        Options options = game.rulebook().options;
        return RoomSpec.unopened(
                id(),
                rules(),
                settings.sync().id(),
                Stream.of(Setting.values()).collect(Collectors.toMap(Setting::name, settings.forGame(game)::get)),
                Stream.of(options.shape.fields)
                        .collect(Collectors.toMap(field -> field.name, field -> options.text(chosen, field))),
                listed);
    }

    @Override
    protected long estimatedBytes(Settings settings) {
        return Host.estimatedBytes(game, settings);
    }

    @Override
    protected RoomProgram start(RoomJournal journal, Origin origin, Executor roomThread) {
        RoomSpec room = journal.lease().room();
        Settings settings = settings(room);
        Data options = options(room);
        journal.setOpening(Chunk.opening(
                Header.of(game.rulebook(), settings, options, room.id(), room.startedAt()), game.rulebook()));
        Host.Builder builder = Host.builder(game);
        Host host = (room.listed() ? builder.amongStrangers() : builder)
                .roomId(room.id())
                .settings(settings)
                .options(options)
                .limits(config.limits.forRooms())
                .guardSecrets()
                .takeUp(origin)
                .recordTo(config.storage.record ? journal : RecordingSink.NONE)
                .build();
        if (keepsReports) {
            host.listen(new HostListener() {
                @Override
                public void reported(Reported report) {
                    journal.report(SavedReport.of(report));
                }
            });
        }
        host.listen(new RoomLog(room.label()));
        setUp.accept(room, host);
        return new GameProgram(host);
    }
}
