package dev.isotick.connect;

import dev.isotick.game.Game;
import dev.isotick.game.Sync;
import dev.isotick.internal.Part;
import dev.isotick.internal.time.SteadyClock;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Offline;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Gets one player into a match and keeps them there: it joins, picks a transport, resumes after a loss, takes a new
 * seat if the old one is gone, and says why when it stops. Tell it what to {@link #play}, then {@link #poll} it and use
 * its {@link #session}. One thread at a time may use it.
 */
public final class Connector {

    /** A slow admit handler must not pass for a link that is slower still. */
    private static final int MAX_GUESSED_RTT_MS = 2500;

    final Game game;
    final Platform platform;
    final SeatMemory memory;

    /** Its {@link Matchmaking}, if it has one. A page that makes none does not download that. */
    @Nullable
    DoubleConsumer alsoPoll;

    private final ConnectorListener listener;
    private final SteadyClock time = new SteadyClock(1500);

    /** What the sessions before this one counted, by meter. */
    private final double[] earlier = new double[Meter.values().length];

    private Conditions conditions = new Conditions();
    private PlayRequest request = PlayRequest.of("");
    private @Nullable SeatRequest seeking;

    /** An offline match that waits for its code. */
    private @Nullable PlayRequest starting;

    private @Nullable Session session;

    /** Null unless the session is a client's. */
    private @Nullable Dialer dialer;

    /** Whether the session's end has yet to be dealt with. */
    private boolean inMatch;

    private boolean wasPlaying;

    /** Why the player's last seat is gone, until they have been told. */
    private @Nullable CloseReason lostSeat;

    private @Nullable Supplier<Platform.@Nullable Reply> naming;
    private @Nullable StopReason stop;
    private boolean hidden;
    private boolean suspended;

    /** Makes one that does nothing yet. The game's assets must be loaded before it plays. */
    public Connector(Game game, Platform platform, ConnectorListener listener) {
        this.game = game;
        this.platform = platform;
        this.listener = listener;
        memory = new SeatMemory(platform, game.id());
    }

    /** Makes the links of the matches to come worse. The conditions stay live: change them at any time. */
    public Connector worsenedBy(Conditions faults) {
        conditions = faults;
        return this;
    }

    /**
     * Starts to join. A player who is in a match leaves it only once their new place is sure.
     *
     * @throws IllegalArgumentException if the request asks for what the game does not have
     */
    public Connector play(PlayRequest wanted) {
        // This throws for an option that the game does not have.
        wanted.optionsFor(game);
        Place own = inMatch && wanted.spectating == request.spectating ? place() : null;
        seeking =
                wanted.offline ? null : new SeatRequest(game, platform, memory, wanted, own == null ? "" : own.room());
        stop = null;
        lostSeat = null;
        starting = wanted.offline ? wanted : null;
        if (!inMatch) {
            request = wanted;
        }
        startOffline();
        return this;
    }

    /** Plays as before: in the same room if that goes on, or else in the next, with all who ask for it from that room. */
    public void playAgain() {
        play(request);
    }

    /** Sets the player's name for the matches to come, and for this one if they came with none. */
    public void name(String name) {
        request = request.name(name);
        Place place = place();
        if (inMatch && place != null) {
            naming = platform.call("api/name", Place.claim(memory.introduce(request), place.room(), place.token()));
        }
    }

    /**
     * Does what is due, and polls the session. Call it on every frame, and when a packet or a reply arrives.
     *
     * @param nowMs the time in milliseconds, from any origin
     */
    public void poll(double nowMs) {
        if (suspended) {
            return;
        }
        time.advance(nowMs);
        if (alsoPoll != null) {
            alsoPoll.accept(nowMs);
        }
        startOffline();
        // A seat that was lost while the player was away is not replaced until they are back to use it.
        if (seeking != null && !(hidden && lostSeat != null)) {
            seek(seeking);
        }
        Platform.Reply named = naming == null ? null : naming.get();
        if (named != null) {
            naming = null;
            if (!named.text("error").isEmpty()) {
                listener.notice(named.text("message"));
            }
        }
        if (session != null && inMatch) {
            follow(session, nowMs);
        }
    }

    /** Says whether the player can see the match. The server holds a hidden player's seat for longer. */
    public void setHidden(boolean isHidden) {
        if (isHidden && !hidden) {
            keepSeatForDevice();
        }
        hidden = isHidden;
    }

    /** Says that the device has a network again, or another one, so that a lost link is replaced at once. */
    public void networkChanged() {
        if (session instanceof Client client && dialer != null) {
            client.networkChanged();
            dialer.trustPlace();
        }
    }

    /** Lets go of the network but not of the seat, as a page does when it is left. It does nothing until {@link #wake}. */
    public void suspend() {
        suspended = true;
        keepSeatForDevice();
        if (session instanceof Client client && dialer != null) {
            client.disconnect();
            dialer.hangUp();
        }
    }

    /** Goes on after {@link #suspend}. */
    public void wake() {
        suspended = false;
        networkChanged();
    }

    /** Gives the seat up, and stops. */
    public void leave() {
        leaveMatch();
        if (stop == null) {
            stop(StopReason.of(CloseReason.LEFT.because("")));
        }
    }

    /** Returns where it is. It is {@code CLOSED} only once it has {@linkplain #stopReason stopped}. */
    public Session.State state() {
        if (stop != null) {
            return Session.State.CLOSED;
        }
        if (inMatch
                && session != null
                && (session.state() == Session.State.PLAYING || session.state() == Session.State.RECONNECTING)) {
            return session.state();
        }
        return lostSeat == null ? Session.State.CONNECTING : Session.State.RECONNECTING;
    }

    /** Returns why it has stopped, or null if it has not. */
    public @Nullable StopReason stopReason() {
        return stop;
    }

    /** Returns the newest session, which may be over; or null before the first. */
    public @Nullable Session session() {
        return session;
    }

    /** Returns the newest session's place; null offline, and before the first. */
    public @Nullable Place place() {
        return dialer == null ? null : dialer.place;
    }

    /** Returns what {@link #playAgain} would ask for. */
    public PlayRequest request() {
        return request;
    }

    /** Returns the name of the newest link's transport, or nothing if there has been none. */
    public String transport() {
        return dialer == null || dialer.link == null ? "" : dialer.link.name();
    }

    /** Returns a count over all of its sessions. A new seat in place of a lost one counts as a reconnect. */
    public double total(Meter meter) {
        return earlier[meter.ordinal()] + (session == null ? 0 : session.read(meter));
    }

    private void startOffline() {
        PlayRequest wanted = starting;
        if (wanted != null && platform.hasPart(Part.EXTRAS)) {
            starting = null;
            begin(wanted, null, offline(this, wanted));
        }
    }

    @Part(Part.EXTRAS)
    private static Session offline(Connector to, PlayRequest wanted) {
        Arrival arrival = Arrival.of(wanted.name).players(wanted.players);
        return new Offline(to.game, to.game.settings(), arrival, to.platform.randomSeed(), to.listener)
                .options(wanted.optionsFor(to.game));
    }

    private void seek(SeatRequest asked) {
        asked.poll(time.nowMs());
        Place place = asked.place;
        StopReason refusal = asked.refusal;
        if (place != null && asked.request.transport == TransportChoice.WEBTRANSPORT) {
            String lack = LinkRace.whyNoWebTransport(platform, place);
            refusal = lack == null ? null : new StopReason(StopReason.NO_WEBTRANSPORT, lack, "");
        }
        if (refusal == null && (place == null || !hasModeOf(place))) {
            return;
        }
        seeking = null;
        if (refusal != null && inMatch) {
            listener.declined(refusal);
            return;
        }
        lostSeat = lostSeat == null ? asked.lostSeat : lostSeat;
        if (refusal != null) {
            stop(
                    lostSeat == null
                            ? refusal
                            : new StopReason(refusal.code(), lostSeat.words() + " " + refusal.message(), ""));
        } else if (place != null) {
            enter(place, asked);
        }
    }

    private boolean hasModeOf(Place place) {
        return !place.reply.text("sync").equals(Sync.STATE.id()) || platform.hasPart(Part.STATE);
    }

    private void enter(Place place, SeatRequest asked) {
        double rttMs = Math.min(MAX_GUESSED_RTT_MS, asked.callMs);
        Dialer next = new Dialer(platform, place, asked.request.transport, rttMs, conditions, listener);
        // First, since the new place may be kept under the same key.
        leaveMatch();
        memory.keepForTab(place.room(), asked.request.spectating, place.token());
        begin(
                asked.request.room(place.room()).again(place.reply.text("again")),
                next,
                new Client(game, next, rttMs, platform.randomSeed(), listener)
                        .runningOn(platform.describe())
                        .timedBy(platform::stopwatchMs));
    }

    private void begin(PlayRequest granted, @Nullable Dialer nextDialer, Session next) {
        leaveMatch();
        for (Meter meter : Meter.values()) {
            earlier[meter.ordinal()] = total(meter);
        }
        request = granted;
        dialer = nextDialer;
        session = next;
        inMatch = true;
        wasPlaying = false;
        listener.began(next);
    }

    private void follow(Session current, double nowMs) {
        Dialer dialling = dialer;
        if (dialling != null) {
            dialling.poll(time.nowMs());
        }
        current.setHidden(hidden);
        current.poll(nowMs);
        if (current != session || !inMatch) {
            // A listener has left it.
            return;
        }
        Closure why = current.closure();
        boolean playing = current.state() == Session.State.PLAYING;
        if (why != null) {
            ended(why);
        } else if (dialling != null && playing && !wasPlaying) {
            arrived(dialling);
        } else if (dialling != null && !playing) {
            // An attempt that has just begun need not wait for the next frame, which a hidden tab does not get.
            dialling.poll(time.nowMs());
            if (dialling.linksAreBlocked()) {
                leaveMatch();
                stop(blocked());
            }
        }
        wasPlaying = playing;
    }

    private void arrived(Dialer dialling) {
        dialling.trustPlace();
        keepSeatForDevice();
        CloseReason lost = lostSeat;
        lostSeat = null;
        if (lost != null) {
            earlier[Meter.RECONNECTS.ordinal()]++;
            listener.notice(lost.words() + " You have joined afresh.");
        }
    }

    private void ended(Closure why) {
        CloseReason reason = why.reason();
        // After these a reload can still get the seat, or must still be refused it.
        closeMatch(!reason.isTransient() && reason != CloseReason.OTHER_VERSION && reason != CloseReason.KICKED);
        if (seeking != null) {
            request = seeking.request;
        } else if (reason == CloseReason.SENT_ON) {
            seeking = new SeatRequest(game, platform, memory, request.sentOn(why.detail()), "");
        } else if (reason == CloseReason.GRACE_OVER
                || reason == CloseReason.SEAT_NEEDED
                || reason == CloseReason.UNKNOWN_SEAT) {
            lostSeat = reason;
            seeking = new SeatRequest(game, platform, memory, request.again(""), "");
        } else {
            boolean roomIsGone = reason == CloseReason.ENDED
                    || reason == CloseReason.ROOM_CLOSED
                    || reason == CloseReason.GAME_FAILED;
            request = roomIsGone ? request.room("").again(request.again) : request;
            stop(StopReason.of(why));
        }
    }

    private void leaveMatch() {
        if (inMatch && session != null) {
            // A leave that cannot be sent keeps the token, or the seat that is held for it would be a ghost.
            closeMatch(session.state() == Session.State.PLAYING);
            session.leave();
        }
    }

    private void closeMatch(boolean seatIsGone) {
        inMatch = false;
        if (dialer != null) {
            dialer.hangUp();
            if (seatIsGone) {
                memory.forget(dialer.place, request.spectating);
            }
        }
    }

    private void keepSeatForDevice() {
        if (inMatch && dialer != null && !request.spectating) {
            memory.keepForDevice(dialer.place);
        }
    }

    private StopReason blocked() {
        String kind = request.transport == TransportChoice.WEBTRANSPORT ? "WebTransport" : "WebSocket";
        return new StopReason(
                StopReason.SOCKET_BLOCKED,
                "The server answers, but something on the way blocks " + kind + ", which the game needs.",
                "It may be a proxy or a firewall. Another network may work.");
    }

    private void stop(StopReason why) {
        starting = null;
        seeking = null;
        lostSeat = null;
        stop = why;
        listener.stopped(why);
    }
}
