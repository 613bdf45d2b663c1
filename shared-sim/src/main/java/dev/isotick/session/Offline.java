package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.client.view.LastTick;
import dev.isotick.internal.client.view.PendingEvents;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.match.LocalPlayer;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match with no network: those at one keyboard, and the computer players that the settings ask for. It is a
 * {@link Host} whose seats are played straight from the pads.
 */
public final class Offline extends Session {
    /** With nobody to keep up with, a long frame slows the match and does not skip it ahead. */
    private static final int MAX_STEP_MS = Host.STALL_MS - 1;

    private final Host.Builder builder;
    private final Settings settings;
    private final Party party;
    private final List<LocalPlayer> players = new ArrayList<>();
    private final PendingEvents events;
    private final Stage stage;

    /** The host's time, which stands still while the match is hidden. */
    private double hostMs;

    private boolean hidden;

    // Both are made by the first poll.
    private @Nullable Host host;
    private @Nullable LastTick lastTick;

    /** The world of a match that has not started. */
    private @Nullable World blank;

    /** Sets up a match. The same seed and inputs give the same match. */
    public Offline(Game game, Settings settings, Arrival arrival, int seed, SessionListener listener) {
        super(game, listener);
        arrival.checkFor(game);
        this.settings = settings.forGame(game);
        int seats = this.settings.get(Setting.SEATS);
        if (arrival.players == 0 || arrival.players > seats) {
            throw new IllegalArgumentException(
                    "this match has " + seats + " seats, and cannot start with " + arrival.players + " players");
        }
        builder = Host.builder(game).settings(settings).seed(seed);

        Party seated = Party.NOBODY;
        for (int seat = 0; seat < arrival.players; seat++) {
            seated = seated.with(seat);
            players.add(LocalPlayer.person(
                    seat,
                    Names.of(arrival.name, seat, seat),
                    pad(seat),
                    seat == 0 ? arrival.identity : Identity.GUEST));
        }
        party = seated;
        events = new PendingEvents(game.rulebook(), party, listener);
        stage = new Stage(game.rulebook().layout, party, 0, listener);
    }

    /** Sets the game's own options, starting from {@link Game#options}. Call it before the first poll. */
    public Offline options(Data chosen) {
        if (state() != State.CONNECTING) {
            throw new IllegalStateException("the match has started: set its options before the first poll");
        }
        builder.options(chosen);
        return this;
    }

    @Override
    public World world() {
        if (host != null) {
            return host.world();
        }
        blank = blank == null ? new Simulation(game.rulebook(), 0).world : blank;
        return blank;
    }

    @Override
    public int confirmedTick() {
        return tick();
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public double read(Meter meter) {
        return 0;
    }

    @Override
    public List<Integer> waitingFor() {
        return new ArrayList<>();
    }

    @Override
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
        if (hidden) {
            releasePads();
        }
    }

    @Override
    public void leave() {
        end(CloseReason.LEFT.because(""));
    }

    @Override
    Party party() {
        return party;
    }

    @Override
    Stage stage() {
        return stage;
    }

    @Override
    void advance() {
        Host running;
        try {
            running = host == null ? start() : host;
        } catch (RuleFailure e) {
            end(Host.failure(e));
            return;
        }
        hostMs += hidden ? 0 : Math.min(MAX_STEP_MS, time.stepMs());
        running.poll(hostMs);
        Closure why = running.closure();
        if (why != null) {
            end(why);
            return;
        }
        beginPlaying();
        events.announce(tick());
        if (world().ended()) {
            end(CloseReason.ENDED.because(""));
        }
    }

    /** No server code listens at this host, and there is no other connection, so only the players here take messages. */
    @Override
    boolean post(MessageFrame frame) {
        if (frame.to() >= party.size() || frame.to() == MessageFrame.HOST) {
            return false;
        }
        if (frame.to() != MessageFrame.OTHERS) {
            int seat = frame.senderIn(party);
            dispatcher.receive(frame.from(seat, players.get(seat).name(), 0));
        }
        return true;
    }

    @Override
    void show() {
        if (host != null && lastTick != null) {
            lastTick.show(stage, party, host.room.clockTicks() + 1, time.nowMs());
        }
    }

    private Host start() {
        Host started = builder.buildOffline(players, this::afterTick);
        Simulation simulation = started.room.simulation;
        // A game that is made for state mode shows here what it would show there, fog and all.
        lastTick =
                new LastTick(simulation, settings.sync() == Sync.STATE ? simulation.rules.scope : ScopeRule.EVERYTHING);
        host = started;
        blank = null;
        return started;
    }

    private void afterTick(Simulation simulation) {
        events.record(simulation.tick(), simulation.events);
        if (ChecksumLog.due(simulation.tick())) {
            stats.checksums.add(simulation.tick(), simulation.store.checksum());
        }
    }
}
