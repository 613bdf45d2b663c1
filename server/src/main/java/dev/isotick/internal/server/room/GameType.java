package dev.isotick.internal.server.room;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.rules.Options;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.store.GamePage;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.store.SavedReport;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Reported;
import dev.isotick.session.SessionAccess;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rooms that simulate one game. */
public final class GameType extends RoomType {
    private final GamePage page;
    private final Config config;
    private final boolean keepsReports;
    private final BiConsumer<RoomSpec, Host> setUp;

    /** Takes whether anything will handle the game's reports, and what is given each host before it runs. */
    public GameType(Game game, GamePage page, Config config, boolean keepsReports, BiConsumer<RoomSpec, Host> setUp) {
        super(game);
        this.page = page;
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

    public GamePage page() {
        return page;
    }

    /** Returns a name that is the same for just these rules. */
    public String identity() {
        return id() + " " + Hash.hex(rules()) + Hash.hex(game.rulebook().code);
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
                        Stream.of(Setting.values())
                                .collect(Collectors.toMap(Setting::name, settings.forGame(game)::get)),
                        Stream.of(options.shape.fields)
                                .collect(Collectors.toMap(field -> field.name, field -> options.text(chosen, field))),
                        listed)
                .under(rules(), game.rulebook().code, deployedMs);
    }

    /** A mode that the author has withdrawn may be one that shows what the game now hides. */
    @Override
    public RoomSpec adapt(RoomSpec saved) {
        RoomSpec room = saved.under(rules(), game.rulebook().code, deployedMs);
        if (saved.isUnder(rules(), game.rulebook().code)) {
            return room;
        }
        Map<String, Integer> settings = new HashMap<>(saved.settings());
        settings.computeIfPresent(Setting.SEATS.name(), (name, seats) -> Math.min(seats, game.seats()));
        settings.computeIfPresent(Setting.COMPUTERS.name(), (name, computers) -> game.hasComputer() ? computers : 0);
        Map<String, String> options = new HashMap<>(saved.options());
        options.entrySet().removeIf(option -> !takes(option.getKey(), option.getValue()));
        boolean offered = game.modes().stream().anyMatch(mode -> mode.id().equals(saved.sync()));
        return room.with(offered ? saved.sync() : game.settings().sync().id(), settings, options);
    }

    @Override
    protected long estimatedBytes(Settings settings) {
        return SessionAccess.estimatedBytes(game, settings);
    }

    @Override
    protected RoomProgram start(RoomJournal journal, Origin origin, Executor roomThread) {
        RoomSpec saved = journal.lease().room();
        Recording recording = origin.recording();
        try {
            // The recording has the last word, since a crash can come between its write and the room's.
            if (recording == null
                    || (game.rulebook().hasHash(recording.header().rules())
                            && recording.buildInfo().code() == game.rulebook().code)) {
                return start(journal, adapt(saved), origin);
            }
        } catch (Origin.Diverged e) {
            if (recording == null || !game.rulebook().takesOver) {
                throw e;
            }
        }
        RoomUpgrade upgrade = new RoomUpgrade(game, recording, journal);
        RoomSpec room = adapt(saved.with(saved.sync(), saved.settings(), upgrade.renamed(saved.options())));
        journal.beginSegment(upgrade.tick(), !upgrade.sharesAlike(header(room)));
        return start(journal, room, origin.upgradedTo(upgrade.cells()));
    }

    private boolean takes(String option, String text) {
        try {
            game.rulebook().options.set(game.options(), option, text);
            return true;
        } catch (IllegalArgumentException e) {
            return false;
        }
    }

    private Header header(RoomSpec room) {
        return Header.of(game.rulebook(), settings(room), options(room), room.id(), room.startedAt());
    }

    private RoomProgram start(RoomJournal journal, RoomSpec room, Origin origin) {
        journal.setOpening(room, Chunk.opening(header(room), game.rulebook(), page.id()), page.id());
        Host.Builder builder =
                Host.builder(game).roomId(room.id()).settings(settings(room)).options(options(room));
        SessionAccess.plan(builder, room.plan());
        SessionAccess.limits(builder, config.limits.forRooms());
        SessionAccess.guardSecrets(builder);
        SessionAccess.takeUp(builder, origin);
        SessionAccess.recordTo(builder, config.storage.record ? journal : RecordingSink.NONE);
        Host host = (room.listed() ? builder.amongStrangers() : builder).build();
        host.listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                // The server itself takes a match's outcome.
                if (keepsReports
                        || (!GameAccess.queues(game).isEmpty()
                                && WorldAccess.shape(report.data()).name.equals(Rulebook.OUTCOME))) {
                    journal.report(SavedReport.of(report));
                }
            }
        });
        host.listen(new RoomLog(room.label()));
        setUp.accept(room, host);
        return new GameProgram(host);
    }
}
