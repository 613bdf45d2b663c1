package dev.isotick.internal.server.room.relay;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.server.config.LimitFlags;
import dev.isotick.internal.server.room.RoomLog;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.store.RoomJournal;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.world.Data;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.LongSupplier;

/** Relay rooms. They are described by a game with no rules, so that all which comes before a room treats them alike. */
public final class RelayType extends RoomType {
    public static final String ID = "relay";

    private static final int USUAL_SEATS = 8;
    private static final int MAX_SEATS = 32;

    private final LimitFlags limits;
    private final LongSupplier clockMs;

    public RelayType(LimitFlags limits, LongSupplier clockMs) {
        super(new NoRules());
        this.limits = limits;
        this.clockMs = clockMs;
    }

    @Override
    public boolean isGame() {
        return false;
    }

    @Override
    public int rules() {
        return 0;
    }

    @Override
    public String fingerprint() {
        return "";
    }

    @Override
    public Settings settings(RoomSpec room) {
        int seats = room.settings().getOrDefault(Setting.SEATS.name(), USUAL_SEATS);
        return game.settings().toBuilder().set(Setting.SEATS, seats).build().forGame(game);
    }

    @Override
    public RoomSpec describe(Settings settings, Data options, boolean listed) {
        return RoomSpec.unopened(
                ID, rules(), ID, Map.of(Setting.SEATS.name(), settings.get(Setting.SEATS)), Map.of(), listed);
    }

    /** What it keeps for those who resume is bounded, and seldom near its bound. */
    @Override
    protected long estimatedBytes(Settings settings) {
        return 1024L * settings.get(Setting.SEATS);
    }

    @Override
    protected RoomProgram start(RoomJournal journal, Origin origin, Executor roomThread) {
        RoomSpec room = journal.lease().room();
        return new Relay(
                settings(room), limits, origin, journal::keepGuests, new RoomLog(room.label()), roomThread, clockMs);
    }

    private static final class NoRules extends Game {
        NoRules() {
            super(ID);
            describe("Relay", "Forwards bytes between clients that bring their own game.");
            setSeats(MAX_SEATS);
            setDefaults(Settings.builder().set(Setting.SEATS, USUAL_SEATS));
        }
    }
}
