package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.client.view.LastTick;
import dev.isotick.internal.client.view.PendingEvents;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.match.LocalPlayer;
import dev.isotick.internal.match.MatchCore;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;

/** A match with no host and no network: those at one keyboard, and the computer players that the settings ask for. */
public final class Offline extends Session {
    /** With nobody to keep up with, a long frame slows the match and does not skip it ahead. */
    private static final int MAX_STEP_MS = 250;

    private final Settings settings;
    private final MatchCore core;
    private final Simulation simulation;
    private final Frame frame;
    private final PendingEvents events;
    private final Stage stage;
    private final LastTick lastTick;
    private final Dice entropy;
    private final String typedName;
    private final Party party;
    private Data options;
    private double position = 1;
    private boolean hidden;

    /** Sets up a match. The same seed and inputs give the same match. */
    public Offline(Game game, Settings settings, Arrival arrival, int seed, SessionListener listener) {
        super(game, listener);
        arrival.checkFor(game);
        this.settings = settings.forGame(game);
        entropy = Dice.seeded(seed);
        options = game.options();
        core = new MatchCore(game, this.settings, 2, entropy::bits);
        simulation = core.simulation;
        frame = new Frame(simulation.rules);

        // A game that is made for state mode shows here what it would show there, fog and all.
        lastTick =
                new LastTick(simulation, settings.sync() == Sync.STATE ? simulation.rules.scope : ScopeRule.EVERYTHING);
        Roster roster = core.roster;
        Party reserved = roster.reserve(arrival.players, "");
        if (reserved == null || arrival.players == 0) {
            throw new IllegalArgumentException("this match has " + roster.seats() + " seats, and cannot start with "
                    + arrival.players + " players");
        }
        party = reserved;
        typedName = arrival.name;
        for (int seat = 0; seat < party.size(); seat++) {
            roster.seat(
                    seat,
                    LocalPlayer.person(
                            seat,
                            Names.of(arrival.name, seat, seat),
                            pad(seat),
                            seat == 0 ? arrival.identity : Identity.GUEST));
        }
        events = new PendingEvents(simulation.rules, party, listener);
        stage = new Stage(simulation.rules.layout, party, 0, listener);
    }

    /** Sets the game's own options, starting from {@link Game#options}. Call it before the first poll. */
    public Offline options(Data chosen) {
        if (state() != State.CONNECTING) {
            throw new IllegalStateException("the match has started: set its options before the first poll");
        }
        options = chosen.copy();
        return this;
    }

    @Override
    public World world() {
        return simulation.world;
    }

    @Override
    public int confirmedTick() {
        return tick();
    }

    @Override
    Party party() {
        return party;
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
    Stage stage() {
        return stage;
    }

    @Override
    void advance() {
        position += hidden ? 0 : Math.min(MAX_STEP_MS, time.stepMs()) / simulation.rules.tickMs();
        try {
            if (state() == State.CONNECTING) {
                simulation.start(entropy::bits, options);
            }
            while (tick() + 1 <= position) {
                step();
            }
        } catch (RuleFailure e) {
            end(CloseReason.GAME_FAILED.because(String.valueOf(e.getMessage())));
            return;
        }
        beginPlaying();
        events.announce(tick());
        if (world().ended()) {
            end(CloseReason.ENDED.because(""));
        }
    }

    @Override
    public List<Integer> waitingFor() {
        return new ArrayList<>();
    }

    /** There is no host, and no other connection, to take a message. */
    @Override
    boolean post(MessageFrame frame) {
        if (frame.to() >= party.size() || frame.to() == MessageFrame.HOST) {
            return false;
        }
        if (frame.to() != MessageFrame.OTHERS) {
            int seat = frame.senderIn(party);
            dispatcher.receive(frame.from(seat, Names.of(typedName, seat, seat), 0));
        }
        return true;
    }

    @Override
    void show() {
        lastTick.show(stage, party, position, time.nowMs());
    }

    private void step() {
        core.fill(frame);
        simulation.step(frame);
        events.record(tick(), simulation.events);
        if (ChecksumLog.due(tick())) {
            stats.checksums.add(tick(), simulation.store.checksum());
        }
    }
}
