package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.client.view.LastTick;
import dev.isotick.internal.client.view.PendingEvents;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A recorded match, run again by the same rules. It starts paused on the first tick, with a spectator's view. Its pad
 * does nothing. If the rules throw, or a tick cannot be read, it closes as {@link CloseReason#GAME_FAILED}.
 */
public final class Replay extends Session {
    private static final int MAX_SPEED = 16;

    /** A long frame slows the match and does not skip it ahead, or a slow device would fall further behind with each. */
    private static final int MAX_STEP_MS = 100;

    /** So far back, a seek undoes ticks, and need not run from a keyframe. */
    private static final int UNDO_TICKS = 128;

    private static final SessionListener DEAF = new SessionListener() {};

    private final Playback playback;
    private final Simulation simulation;
    private final Settings settings;
    private final PendingEvents events;
    private final LastTick everything;
    private final LastTick inScope;
    private Stage stage;
    private int stageSeat = -1;
    private Party party = Party.NOBODY;

    /** The moment that is shown: past the tick before the newest, and no later than the newest. */
    private double position;

    private double speed;
    private boolean hidden;
    private boolean skipped;

    /**
     * Opens a recording. One that is cut off or damaged plays as far as it is sound.
     *
     * @throws IllegalArgumentException if it is no recording, has no sound tick, or was made by other rules
     */
    public Replay(Game game, byte[] recording, SessionListener listener) {
        super(game, listener);
        simulation = new Simulation(game.rulebook(), UNDO_TICKS);
        try {
            playback = new Playback(Recording.read(recording), simulation);
            playback.rewind(0);
        } catch (Malformed e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
        settings = settingsOf(playback.recording.header());
        events = new PendingEvents(simulation.rules, party, listener);
        stage = new Stage(simulation.rules.layout, party, 0, listener);
        stage.replaying = true;
        everything = new LastTick(simulation, ScopeRule.EVERYTHING);
        inScope = settings.sync() == Sync.STATE ? new LastTick(simulation, simulation.rules.scope) : everything;
        position = tick();
    }

    /** Returns the earliest tick that it can show. */
    public int firstTick() {
        return playback.recording.firstTick();
    }

    /** Returns the latest tick that it can show. */
    public int lastTick() {
        return playback.recording.lastTick();
    }

    /** Returns why the recording stops short of its room's end, or nothing if it is whole. */
    public String flaw() {
        return playback.recording.flaw();
    }

    /** Returns how many times faster than life it is playing; 0 while paused, as it is once it reaches the end. */
    public double speed() {
        return speed;
    }

    /** Plays at up to 16 times life's speed, or with 0, pauses on the newest tick. */
    public void setSpeed(double newSpeed) {
        if (!(newSpeed >= 0 && newSpeed <= MAX_SPEED)) {
            throw new IllegalArgumentException("a replay's speed must be 0 to " + MAX_SPEED);
        }
        speed = newSpeed;
    }

    /**
     * Goes to a tick, or to the nearer end. It crosses a gap in the recording, and never stops inside one. Nothing that
     * happens on the way is heard. It runs from the last keyframe, at most.
     */
    public void seek(int tick) {
        int from = tick();
        int to = Math.max(firstTick(), Math.min(tick, lastTick()));
        if (to == from || state() == State.CLOSED) {
            return;
        }
        try {
            if (to < from && to >= simulation.history().oldestTick()) {
                simulation.history().rewind(to);
            } else {
                playback.seek(to);
            }
            if (from < to && tick() < to) {
                playback.step();
            }
        } catch (Malformed e) {
            fail(e);
        }
        position = tick();
        stats.checksums.clear();
        playerWatcher.look(world(), party, DEAF);
        skipped = true;
    }

    /** Shows what was in a seat's scope. With -1, it shows the game's view for spectators, or failing that, everything. */
    public void follow(int newSeat) {
        if (newSeat < -1 || newSeat >= game.seats()) {
            throw new IllegalArgumentException("'" + game.id() + "' has no seat " + newSeat);
        }
        party = Party.of(newSeat);
    }

    /** Returns the checksum of the world at {@link #tick}. */
    public int checksum() {
        return simulation.store.checksum();
    }

    /**
     * Returns the first tick that it came upon whose checksum is not the recorded one, or -1. From such a tick to the
     * next keyframe, what it shows is not what happened.
     */
    public int firstMismatch() {
        return playback.firstMismatch();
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
    public List<Integer> waitingFor() {
        return new ArrayList<>();
    }

    @Override
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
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
    boolean post(MessageFrame frame) {
        return false;
    }

    @Override
    void advance() {
        beginPlaying();
        position += hidden ? 0 : speed * Math.min(MAX_STEP_MS, time.stepMs()) / simulation.rules.tickMs();
        try {
            while (tick() < position && tick() < lastTick()) {
                step();
            }
        } catch (Malformed e) {
            fail(e);
            return;
        }
        speed = position >= lastTick() ? 0 : speed;
        position = speed == 0 ? tick() : position;
    }

    @Override
    void show() {
        int seat = seat();
        if (stageSeat != seat) {
            // A stage that shows nothing tells the listener that all it held is gone.
            stage.begin(position, time.nowMs());
            stage.end();
            stage = new Stage(simulation.rules.layout, party, 0, listener);
            stage.replaying = true;
            stageSeat = seat;
            skipped = true;
        }
        Function<World, Player> spectated = simulation.rules.spectated;
        int eyes = seat < 0 && spectated != null ? spectated.apply(world()).seat() : seat;
        (seat < 0 && spectated == null ? everything : inScope).show(stage, Party.of(eyes), position + 1, time.nowMs());
        if (skipped) {
            skipped = false;
            listener.skipped();
        }
    }

    private void step() {
        boolean gap = !playback.recording.has(tick() + 1);
        playback.step();
        if (gap) {
            position = tick();
            skipped = true;
            return;
        }
        events.record(tick(), simulation.events);
        events.announce(tick());
        if (ChecksumLog.due(tick())) {
            stats.checksums.add(tick(), checksum());
        }
    }

    private void fail(Malformed cause) {
        speed = 0;
        end(CloseReason.GAME_FAILED.because(String.valueOf(cause.getMessage())));
    }

    /** A mode or setting that this release lacks is passed over, since none of them changes what a tick does. */
    private static Settings settingsOf(Header header) {
        Settings.Builder settings = Settings.builder();
        for (Sync sync : Sync.values()) {
            if (sync.id().equals(header.sync())) {
                settings.sync(sync);
            }
        }
        for (Header.Entry entry : header.settings()) {
            for (Setting setting : Setting.values()) {
                if (setting.name().equals(entry.name())) {
                    settings.set(setting, entry.value());
                }
            }
        }
        return settings.build();
    }
}
