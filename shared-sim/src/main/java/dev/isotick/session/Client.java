package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.Internal;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.internal.present.Stage;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.ClientSync;
import dev.isotick.internal.sync.Seat;
import dev.isotick.internal.sync.inputs.RollbackClient;
import dev.isotick.internal.sync.state.StateClient;
import dev.isotick.internal.time.Cadence;
import dev.isotick.internal.time.ClockSync;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import dev.isotick.world.World;
import org.jspecify.annotations.Nullable;

/** A player's session with a {@link Host}. */
public final class Client extends Session {
    private static final int CONNECT_MS = 10_000;

    private final Connection connection;
    private final ClockSync clock;
    private @Nullable Seat seat;
    private @Nullable ClientSync sync;
    private Cadence sends = new Cadence(30);
    private @Nullable World emptyWorld;
    private @Nullable Stage emptyStage;
    private boolean hidden;
    private boolean hostThinksHidden;

    /** Joins over a transport, with a ticket from {@link Host#reserve}. */
    public Client(Game game, Transport transport, String ticket, SessionListener listener) {
        super(game, listener);
        clock = new ClockSync(game.rulebook().tickMs());
        connection = new Connection(transport, Limits.CLIENT, new FromHost(), 0);
        // State can overtake the welcome that says how to read it.
        connection.stateIn = (in, sequence, nowMs) -> false;
        connection.messages.send(Control.HELLO
                .begin()
                .bits(game.rulebook().fingerprint(), 32)
                .text(ticket)
                .toBytes());
    }

    @Override
    public World world() {
        if (sync != null) {
            return sync.simulation().world;
        }
        emptyWorld = emptyWorld == null ? new World(new Store(game.rulebook().layout)) : emptyWorld;
        return emptyWorld;
    }

    @Override
    public int confirmedTick() {
        return sync == null ? 0 : sync.confirmedTick();
    }

    @Override
    public int seat() {
        return seat == null ? -1 : seat.index;
    }

    @Override
    public Settings settings() {
        return seat == null ? game.settings() : seat.settings;
    }

    @Override
    public double read(Meter meter) {
        return switch (meter) {
            case RTT_MS -> clock.rttMs();
            case BUFFER_TICKS -> clock.depth.meanTicks();
            case BUFFER_TARGET_TICKS -> seat == null ? 0 : seat.pacer.bufferTicks();
            case LEAD_TICKS -> seat == null ? 0 : seat.pacer.leadTicks();
            case SEEKS -> seat == null ? 0 : seat.pacer.seeks();
            case ROLLBACKS -> tally.rollbacks;
            case REPLAYED_TICKS -> tally.replayedTicks;
            case FAILED_PREDICTIONS -> tally.failedPredictions;
            case DESYNCS -> tally.desyncs;
            case RESYNCS -> tally.resyncs;
            case RENDER_DELAY_MS -> tally.renderDelayMs;
            default -> meter.read(connection);
        };
    }

    @Override
    public void setHidden(boolean isHidden) {
        hidden = isHidden;
        if (hidden) {
            pad.release();
        }
    }

    @Override
    public void leave() {
        connection.close(CloseReason.LEFT.because(""));
        noticeClosure();
    }

    @Internal
    @Override
    public Stage stage() {
        if (seat != null) {
            return seat.stage;
        }
        emptyStage = emptyStage == null ? new Stage(game.rulebook().layout, -1, 0, listener) : emptyStage;
        return emptyStage;
    }

    /** Changes one lasting field of the confirmed world, and says which; null if there is none to change. */
    @Internal
    public @Nullable Corruption corrupt() {
        @Nullable Corruption[] made = {null};
        if (state() == State.PLAYING && sync instanceof RollbackClient rollback) {
            rollback.tamper(simulation -> made[0] = Corruption.apply(simulation));
        }
        return made[0];
    }

    @Override
    void advance() {
        double nowMs = time.nowMs();
        if (time.leapt()) {
            clock.forgetPings();
        }
        connection.receive(nowMs, seat == null ? CONNECT_MS : seat.settings.get(Setting.TIMEOUT_MS));
        boolean sampled = false;
        try {
            sampled = sync != null && play(sync, nowMs);
        } catch (Malformed e) {
            connection.refuse(e);
        } catch (RuleFailure e) {
            connection.close(CloseReason.GAME_FAILED.because(String.valueOf(e.getMessage())));
        }
        // A send waits for a tick's input, so that the two do not beat against each other.
        if (time.leapt() || ((sampled || sends.overdue(nowMs)) && sends.due(nowMs))) {
            if (seat != null) {
                seat.outbox.closeBlock();
            }
            connection.sendTicks();
        }
        connection.flush();
        noticeClosure();
    }

    @Override
    void show() {
        if (sync != null) {
            sync.show(time.nowMs());
        }
    }

    private boolean play(ClientSync mode, double nowMs) {
        if (hidden != hostThinksHidden
                && connection.messages.send(
                        Control.HIDDEN.begin().bits(hidden ? 1 : 0, 1).toBytes())) {
            hostThinksHidden = hidden;
            mode.setHidden(hidden);
        }
        boolean sampled = mode.advance(nowMs, time.stepMs());
        if (mode.playing()) {
            beginPlaying();
        }
        return sampled;
    }

    private void noticeClosure() {
        Closure why = connection.closure();
        if (why != null) {
            if (seat != null) {
                seat.events.abandon();
            }
            end(why);
        }
    }

    private void welcome(BitReader in) {
        int index = in.count(game.seats() - 1, "the seat");
        Settings settings = Control.readSettings(in);
        sends = new Cadence(settings.get(Setting.INPUT_PACKETS_PER_SECOND));
        seat = new Seat(game.rulebook(), settings, index, connection, clock, pad, listener, tally);
        sync = settings.sync() == Sync.STATE ? new StateClient(seat) : new RollbackClient(seat);
    }

    private final class FromHost implements Connection.Endpoint {
        @Override
        public void message(byte[] message) {
            BitReader in = BitReader.of(message);
            Control kind = Control.read(in);
            if (sync != null) {
                sync.message(kind, in);
            } else if (kind == Control.WELCOME) {
                welcome(in);
            } else {
                throw kind.unexpected();
            }
        }

        @Override
        public void readClock(BitReader in, double nowMs) {
            clock.readPong(in, nowMs);
        }

        @Override
        public boolean writeClock(BitWriter out, double nowMs) {
            return clock.writePing(out, nowMs);
        }
    }
}
