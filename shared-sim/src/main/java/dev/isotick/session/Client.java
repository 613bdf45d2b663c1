package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.client.ClientContext;
import dev.isotick.internal.client.sealed.SealedClient;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Store;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/** A player's or spectator's session with a {@link Host}. */
public final class Client extends Session {
    private static final int CONNECT_MS = 10_000;

    /** For how long past the grace it goes on trying, so that it can learn from the host what became of its seat. */
    private static final int PATIENCE_MS = 30_000;

    /** A connection that lasts this long has held. One that keeps breaking sooner gets longer and longer waits. */
    private static final int HELD_MS = 3000;

    /** A host sends at least five times a second to a tab that is showing. */
    private static final int SUSPECT_MS = 250;

    private final FromHost fromHost = new FromHost();
    private final int seed;
    private HostLink link;
    private @Nullable Reconnection reconnection;
    private @Nullable World emptyWorld;
    private @Nullable Stage emptyStage;
    private boolean hidden;

    /** Whether it is trying to reach its host, from losing a link until it plays over the next. */
    private boolean dialling;

    // What the links before this one carried.
    private double earlierBytesIn;
    private double earlierBytesOut;

    private double connectedMs;
    private double reconnectingMs;
    private int attempts;
    private int reconnects;
    private boolean skipped;

    /** Joins over a transport, with the ticket of a {@link Pass}. */
    public Client(Game game, Transport transport, String ticket, SessionListener listener) {
        super(game, listener);
        seed = ticket.hashCode();
        link = new HostLink(this, transport, ticket, 0);
    }

    /**
     * Joins over whichever transport a redial first opens, and gets its seat back the same way.
     *
     * @param rttMs a guess at the round trip, for its first time limits to follow
     */
    public Client(Game game, Redial dial, double rttMs, int seed, SessionListener listener) {
        super(game, listener);
        this.seed = seed;
        link = new HostLink(this, new InProcessTransport(), "", 0);
        link.connection.close(CloseReason.LOST.because(""));
        reconnection = new Reconnection(dial, fromHost, game.rulebook().fingerprint(), seed);
        reconnection.rttMs = rttMs;
        dialling = true;
    }
    /** Has it get its seat back when its connection is lost. Without this, it closes. */
    public Client reconnectWith(Redial redial) {
        reconnection = new Reconnection(redial, fromHost, game.rulebook().fingerprint(), seed);
        return this;
    }

    /** Says what it runs on, such as a browser's user agent. The host puts that in a report if it desyncs. */
    public Client runningOn(String platform) {
        stats.platform = platform;
        return this;
    }

    /** Gives it a clock to measure its ticks by, in milliseconds. If they are slow, it predicts less far. */
    public Client timedBy(DoubleSupplier stopwatchMs) {
        stats.stopwatchMs = stopwatchMs;
        return this;
    }

    @Override
    public World world() {
        if (link.sync != null) {
            return link.sync.simulation().world;
        }
        emptyWorld = emptyWorld == null ? WorldAccess.newWorld(new Store(game.rulebook().layout)) : emptyWorld;
        return emptyWorld;
    }

    @Override
    public int confirmedTick() {
        return link.sync == null ? 0 : link.sync.confirmedTick();
    }

    @Override
    Party party() {
        return link.seat == null ? Party.NOBODY : link.seat.party;
    }

    @Override
    public Settings settings() {
        return link.seat == null ? game.settings() : link.seat.settings;
    }

    @Override
    public List<Integer> waitingFor() {
        return state() == State.PLAYING ? new ArrayList<>(link.waitingFor) : new ArrayList<>();
    }

    @Override
    public double read(Meter meter) {
        ClientContext seat = link.seat;
        return switch (meter) {
            case RTT_MS -> link.clock.rttMs();
            case BYTES_IN -> earlierBytesIn + link.connection.bytesIn();
            case BYTES_OUT -> earlierBytesOut + link.connection.bytesOut();
            case BUFFER_TICKS -> link.clock.depth.meanTicks();
            case BUFFER_TARGET_TICKS -> seat == null ? 0 : seat.pacer.bufferTicks();
            case LEAD_TICKS -> seat == null ? 0 : seat.pacer.leadTicks();
            case INPUT_DELAY_TICKS -> seat == null ? 0 : Math.max(0, seat.outboxes.newestTick() - tick());
            case SEEKS -> seat == null ? 0 : seat.pacer.seeks();
            case ROLLBACKS -> stats.rollbacks;
            case REPLAYED_TICKS -> stats.replayedTicks;
            case FAILED_PREDICTIONS -> stats.failedPredictions;
            case DESYNCS -> stats.desyncs;
            case RESYNCS -> stats.resyncs;
            case RECONNECTS -> reconnects;
            case RENDER_DELAY_MS -> stats.renderDelayMs;
            default -> meter.read(link.connection);
        };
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
        link.connection.flush();
        finish(CloseReason.LEFT.because(""));
    }

    /** Lets go of the transport but not of the seat, as a page does when it may be about to reload. */
    public void disconnect() {
        Closure why = CloseReason.PAGE_CLOSED.because("");
        link.connection.close(why);
        if (reconnection != null) {
            reconnection.cancel(why);
        }
    }

    /** Says that the device has a network again, or another one. Unless its link is alive, it tries for a new one at once. */
    public void networkChanged() {
        if (reconnection != null) {
            reconnection.reset();
            if (link.connection.silentMs(time.nowMs()) > SUSPECT_MS) {
                link.connection.close(CloseReason.LOST.because("the network changed"));
            }
        }
    }

    @Override
    Stage stage() {
        if (link.seat != null) {
            return link.seat.stage;
        }
        emptyStage = emptyStage == null ? new Stage(game.rulebook().layout, Party.NOBODY, 0, listener) : emptyStage;
        return emptyStage;
    }

    /** Changes one lasting field of the confirmed world, and says which; null if there is none to change. */
    @Nullable
    Corruption corrupt() {
        @Nullable Corruption[] made = {null};
        if (state() == State.PLAYING && link.sync instanceof SealedClient sealed) {
            sealed.tamper(simulation -> made[0] = Corruption.apply(simulation));
        }
        return made[0];
    }

    @Override
    void advance() {
        if (link.connection.closure() != null && dialling) {
            reconnect();
        }
        if (link.connection.closure() == null) {
            link.poll(time, hidden, link.seat == null ? CONNECT_MS : link.seat.settings.get(Setting.TIMEOUT_MS));
        }
        Closure why = link.connection.closure();
        if (why != null) {
            noticeLoss(why);
        } else if (link.sync != null && link.sync.playing() && state() != State.PLAYING) {
            arrive();
        }
    }

    @Override
    void show() {
        if (link.sync != null) {
            link.sync.show(time.nowMs());
        }
    }

    @Override
    boolean post(MessageFrame frame) {
        // Between two links, a message waits behind the new one's HELLO.
        if ((link.seat == null && state() == State.CONNECTING) || state() == State.CLOSED) {
            return false;
        }
        if (frame.kind().reliable) {
            return link.connection.messages.send(frame.write());
        }
        if (link.seat != null) {
            link.connection.notes.send(frame.write());
        }
        return true;
    }

    private void arrive() {
        connectedMs = time.nowMs();
        dialling = false;
        if (beginPlaying()) {
            return;
        }
        reconnects++;
        listener.resumed(skipped);
    }

    private void noticeLoss(Closure why) {

        // A ticket can run out while a tab is frozen. The token gets another, or learns that the place is gone.
        if (reconnection == null || !(why.reason().isTransient() || why.reason() == CloseReason.BAD_TICKET)) {
            finish(why);
        } else if (!dialling && state() != State.CLOSED) {
            dialling = true;
            reconnection.rttMs = link.clock.rttMs();
            if (time.nowMs() - connectedMs > HELD_MS) {
                reconnection.reset();
            }
            reconnectingMs = 0;
            attempts = 0;
            skipped = false;

            beginReconnecting(why);
        }
    }

    private void reconnect() {
        // A phone in a pocket may have no network for as long as it stays there.
        reconnectingMs += hidden ? 0 : time.stepMs();
        if (reconnectingMs > 1000.0 * settings().get(Setting.GRACE_SECONDS) + PATIENCE_MS) {
            finish(CloseReason.LOST.because("the host could not be reached"));
        } else if (Objects.requireNonNull(reconnection).poll(time.nowMs(), link.number)
                && state() == State.RECONNECTING) {
            listener.reconnecting(++attempts);
        }
    }

    private void finish(Closure why) {
        link.connection.close(why);
        if (reconnection != null) {
            reconnection.cancel(why);
        }
        if (link.seat != null && state() != State.CLOSED) {
            link.seat.events.abandon();
        }
        end(why);
    }

    private final class FromHost implements Reconnection.Outcome {
        @Override
        public void answered(Transport transport, String ticket, Resume.Answer answer) {
            skipped |= answer != Resume.Answer.CARRY_ON;
            if (answer != Resume.Answer.START_AFRESH) {
                link.carryOn(transport, answer == Resume.Answer.EXPECT_SNAPSHOT, time.nowMs());
                return;
            }
            earlierBytesIn += link.connection.bytesIn();
            earlierBytesOut += link.connection.bytesOut();
            if (link.seat != null) {
                link.seat.events.abandon();
                stats.resyncs++;
            }
            HostLink earlier = link;
            link = new HostLink(Client.this, transport, ticket, time.nowMs());
            link.inheritMessages(earlier);
        }

        @Override
        public void refused(Closure why) {
            finish(why);
        }
    }
}
