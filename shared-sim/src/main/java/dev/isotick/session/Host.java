package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.host.room.Guest;
import dev.isotick.internal.host.room.GuestList;
import dev.isotick.internal.host.room.HeapEstimate;
import dev.isotick.internal.host.room.HostSync;
import dev.isotick.internal.host.room.OfflineSync;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.Peer;
import dev.isotick.internal.host.room.Room;
import dev.isotick.internal.host.room.RoomKind;
import dev.isotick.internal.host.room.RoomLimits;
import dev.isotick.internal.host.room.SeatState;
import dev.isotick.internal.host.sealed.SealingHost;
import dev.isotick.internal.host.state.StateHost;
import dev.isotick.internal.match.LocalPlayer;
import dev.isotick.internal.match.Occupant;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.rules.Identity;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.time.Cadence;
import dev.isotick.internal.time.SteadyClock;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One room: the world that counts, and the players connected to it.
 *
 * <p>Joining takes two steps. {@link #reserve} keeps a seat and gives a pass, which reaches the player by any means;
 * then their {@link Client} presents it over a transport that was passed to {@link #accept}.
 */
public final class Host {
    /** Past this, a gap between polls is a stall: the room's clock skips it, and does not race to catch up. */
    static final int STALL_MS = 250;

    /** How long a room stays open after its match has ended, so that every client sees the last tick. */
    private static final int LINGER_MS = 1000;

    final Room room;
    private final String roomId;
    private final Data options;
    private final Game game;
    private final HostListeners listeners = new HostListeners();

    private final HostSync sync;
    private final Cadence sends;
    private final Messages messages;
    private final SteadyClock time = new SteadyClock(STALL_MS);
    private @Nullable Closure closure;
    private double lastOccupiedMs;

    /** Whether it is inside {@link #poll}, where a listener's close must wait for the ticks to be done. */
    private boolean ticking;

    private @Nullable Closure closing;

    /** What only a room with clients needs is passed in, so that a page with an offline match does not carry it. */
    private Host(Builder builder, IntSupplier entropy, Function<Room, HostSync> newSync) {
        roomId = builder.roomId;
        game = builder.game;
        options = builder.options;

        room = new Room(
                game,
                builder.settings.forGame(game),
                options,
                builder.plan,
                builder.limits,
                builder.guardsSecrets,
                builder.kind,
                builder.origin,
                builder.sink,
                entropy,
                listeners);
        sync = newSync.apply(room);
        messages = new Messages(room.router.dispatcher);
        sends = new Cadence(room.settings.get(Setting.SENDS_PER_SECOND));
    }

    /** Starts to describe a room of a game. */
    public static Builder builder(Game game) {
        return new Builder(game);
    }

    /** Returns about how much heap a new host of a game holds, without making one. */
    static long estimatedBytes(Game game, Settings settings) {
        return HeapEstimate.bytes(game.rulebook(), settings);
    }

    /** Adds a listener for what happens in the room. */
    public void listen(HostListener listener) {
        listeners.add(listener);
    }

    /** Keeps a seat for 20 s, and returns the pass to it; null if the room is full, locked or closed. */
    public @Nullable Pass reserve(String name) {
        return book(Arrival.of(name));
    }

    /** Does the same for a spectator, who has no input and is never waited for. */
    public @Nullable Pass reserveSpectator(String name) {
        return book(Arrival.of(name).spectating());
    }

    /** Keeps a place for 20 s. An account that has a seat gets that one, and whoever is in it is replaced. */
    public Pass admit(Arrival arrival) throws RefusedException {
        Pass pass = book(arrival);
        if (pass == null) {
            CloseReason reason = arrival.players > 0 && locked() ? CloseReason.LOCKED : CloseReason.FULL;
            if (room.roster.isPlanned()) {
                reason = room.roster.expects(arrival.account()) ? CloseReason.FULL : CloseReason.NOT_EXPECTED;
            }
            throw new RefusedException((closure == null ? reason : closure.reason()).because(""));
        }
        return pass;
    }

    /** Returns a pass with a new ticket to the place that a token holds. A wrong token changes nothing. */
    public Pass resume(String token) throws RefusedException {
        Guest guest = closure == null ? room.guests.rebook(token, time.nowMs()) : null;
        if (guest == null) {
            throw new RefusedException(
                    closure == null
                            ? room.guests.refusal(token)
                            : closure.reason().because(""));
        }
        return new Pass(guest, token);
    }

    /**
     * Returns a pass to the place that a token holds, for somebody who has come anew, as after closing their tab. It is
     * null unless nobody is connected to that place, and the arrival has the same account and number of players.
     */
    public @Nullable Pass takeBack(String token, Arrival arrival) {
        Guest guest = closure == null
                ? room.guests.rebookIfHeld(token, arrival.players, arrival.identity, time.nowMs())
                : null;
        return guest == null ? null : new Pass(guest, token);
    }

    /** Returns whether a token holds a place that nobody is connected to. */
    boolean holdsSeatFor(String token) {
        return closure == null && room.guests.held(token) != null;
    }
    /** Gives a name to the holder of a token, who came with none. Returns false if nobody like that is here. */
    public boolean name(String token, String name) {
        return closure == null && room.guests.name(token, name);
    }
    /**
     * Frees a person's seat at once, with any other on their connection, and their token stops working. Returns false if
     * no person has that seat.
     */
    public boolean kick(int seat, String why) {
        return dismiss(seat, CloseReason.KICKED.because(why));
    }

    /** Does the same for any reason. */
    boolean dismiss(int seat, Closure why) {
        if (!(room.roster.occupant(seat) instanceof SeatState seatState)) {
            return false;
        }
        try {
            room.dismiss(seatState.peer(), why);
        } finally {
            room.recorder.keepGuests();
        }
        return true;
    }

    /** Returns the way for the host to send messages, and to receive those sent to it, to the others or to all. */
    public Messages messages() {
        return messages;
    }

    /**
     * Adds a check that sees each client's message before anyone else does, and returns why to refuse it, or null. A
     * message must pass them all, in the order in which they were added.
     */
    public void checkMessages(Function<Delivery, @Nullable String> check) {
        room.router.checks.add(frame -> check.apply(new Delivery(room.router.dispatcher, frame)));
    }

    /** Takes a new connection, which has 10 s to present a ticket. */
    public void accept(Transport transport) {
        room.accept(transport);
        if (closure != null) {
            letGo(closure);
        }
    }

    /**
     * Does what is due: takes in packets, runs ticks, sends. Call it at least as often as the game ticks.
     *
     * @param nowMs the time in milliseconds, from any origin
     */
    public void poll(double nowMs) {
        if (closure != null) {
            return;
        }
        double steadyMs = time.advance(nowMs);
        room.receive(steadyMs);
        if (closure != null) {
            // A listener has closed it.
            return;
        }
        lastOccupiedMs = room.isEmpty() ? lastOccupiedMs : steadyMs;
        if (steadyMs - lastOccupiedMs > 1000.0 * room.settings.get(Setting.EMPTY_ROOM_SECONDS)) {
            close(CloseReason.ROOM_CLOSED.because("it stood empty"));
            return;
        }
        if (room.recorder.overMs() >= LINGER_MS) {
            close(CloseReason.ENDED.because(""));
            return;
        }
        advance();
        if (closure != null) {
            return;
        }
        if (sends.due(steadyMs)) {
            sync.send(steadyMs);
        } else {
            sync.betweenSends();
        }
        room.flush();
    }

    /**
     * Queues an action of the host's own for the next tick. It is applied exactly once, unless the rules end the match
     * or fail first: a room with nobody in it, or one that is closing, runs the ticks that it takes. A tick applies up
     * to 8. A crash loses those whose tick is not yet stored.
     *
     * @return false if it was not taken: 1,024 are waiting already, the match is over, or the room has closed
     * @throws IllegalStateException if called from inside a tick, where it would run again on every replay
     */
    public boolean act(Data action) {
        if (room.simulation.running()) {
            throw new IllegalStateException("rules cannot queue an action: change the world directly");
        }
        return closure == null && !world().ended() && room.queue(action);
    }

    /**
     * Ends the room, and tells everyone in it why. For {@link CloseReason#MOVING} it ends only here: nobody loses their
     * place, and the recording is left open for another process to take up.
     */
    public void close(Closure why) {
        if (ticking) {
            closing = closing == null ? why : closing;
        } else if (closure == null) {
            closure = why;
            Closure ending = why.reason() == CloseReason.GAME_FAILED ? why : runLastTicks(why);
            closure = ending;
            room.recorder.finish(
                    ending.reason() != CloseReason.GAME_FAILED, ending.reason() == CloseReason.MOVING ? null : ending);
            try {
                letGo(ending);
                room.router.dispatcher.failAll(ending.reason().words());
            } finally {
                listeners.tell(listener -> listener.closed(ending));
            }
        }
    }

    /**
     * Returns whether it is open and has nothing to do, so that it need not be polled until another of its methods is
     * called. Time without polls does not count towards {@link Setting#EMPTY_ROOM_SECONDS}.
     */
    boolean isIdle() {
        return closure == null && room.isIdle();
    }

    /** Returns why the room ended, or null if it has not. */
    public @Nullable Closure closure() {
        return closure;
    }

    /** Returns the id that its server knows the room by, or nothing if it was given none. */
    public String roomId() {
        return roomId;
    }

    /** Returns the game. */
    public Game game() {
        return game;
    }

    /** Returns the room's settings. */
    public Settings settings() {
        return room.settings;
    }

    /** Returns a copy of the options that it was opened with. */
    public Data options() {
        return options.copy();
    }

    /** Returns whether the rules have shut it to new players, as of its newest final tick. */
    public boolean locked() {
        return room.recorder.isLocked();
    }

    /** Returns the world, read-only. */
    public World world() {
        return room.simulation.world;
    }

    /** Returns the newest tick that has run. */
    public int tick() {
        return world().tick();
    }

    /** Returns a new map from tick to checksum, for the last 30 s. */
    public Map<Integer, Integer> checksums() {
        return room.checksums.toMap();
    }

    /** Returns how many seats people hold or have reserved. */
    public int seatsTaken() {
        return room.roster.taken();
    }

    /** Returns how many spectators are here or on the way. */
    public int spectators() {
        return room.guests.spectators();
    }

    /** Returns how many spawns found their prefab at its limit, on the ticks that this host has made final. */
    int spawnMisses() {
        return room.recorder.spawnMisses();
    }

    /** Returns the seats whose input the next tick is overdue for. */
    public List<Integer> waitingFor() {
        List<Integer> seats = new ArrayList<>();
        for (Peer peer : room.peers) {
            if (sync.waitsFor(peer)) {
                peer.eachSeat(seats::add);
            }
        }
        return seats;
    }

    /** Returns the seats that share a connection with one, itself included; none if no person has it. */
    public List<Integer> seatsWith(int seat) {
        List<Integer> seats = new ArrayList<>();
        if (room.roster.occupant(seat) instanceof SeatState seatState) {
            seatState.peer().eachSeat(seats::add);
        }
        return seats;
    }
    /** Returns the person in a seat as they would arrive elsewhere, with their profile as it is now; or null. */
    public @Nullable Arrival personIn(int seat) {
        if (!(room.roster.occupant(seat) instanceof SeatState seatState)) {
            return null;
        }
        Party party = seatState.peer().party();
        Occupant first = Objects.requireNonNull(room.roster.occupant(party.first()));
        Data profile = room.roster.hasJoined(party.first(), first)
                ? room.rules.seating.profileOf(world().player(party.first()))
                : first.identity().profile();
        return new Arrival(
                first.name(), party.size(), new Identity(first.identity().account(), profile));
    }
    /** Returns the transport of the person in a seat, or null. */
    public @Nullable Transport transport(int seat) {
        return room.roster.occupant(seat) instanceof SeatState seatState
                        && seatState.peer().isConnected()
                ? seatState.peer().connection.transport()
                : null;
    }

    /** Returns a measurement of the person in a seat, or 0 if there is none. */
    public double read(int seat, Meter meter) {
        if (!(room.roster.occupant(seat) instanceof SeatState seatState)) {
            return 0;
        }
        Peer peer = seatState.peer();
        return switch (meter) {
            case BUFFER_TICKS -> peer.inboxes().depth().meanTicks();
            case FILLED_TICKS -> seatState.inbox().filledTicks();
            case DESYNCS -> peer.desyncs();
            case REWINDS -> peer.rewinds;
            case BUDGET_BYTES_PER_SECOND -> peer.budgetBytesPerSecond;
            default -> meter.read(peer.connection);
        };
    }

    /** Returns how many packets and inputs from the person in a seat were turned away, by the name of the cause. */
    public Map<String, Integer> rejections(int seat) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        if (room.roster.occupant(seat) instanceof SeatState seatState) {
            for (Rejection kind : Rejection.values()) {
                counts.put(kind.name(), seatState.peer().connection.rejections.count(kind));
            }
        }
        return counts;
    }

    private void letGo(Closure why) {
        if (why.reason() == CloseReason.MOVING) {
            room.suspend(why);
        } else {
            room.close(why);
        }
    }

    private void advance() {
        ticking = true;
        try {
            sync.advance();
            room.dismissIdlePlayers();
        } catch (RuleFailure e) {
            closing = fail(e);
        } finally {
            ticking = false;
        }
        if (closing != null) {
            close(closing);
        }
    }

    /** Applies the actions that are queued, and makes every tick final. Returns why the room closes after that. */
    private Closure runLastTicks(Closure why) {
        try {
            sync.settle();
            while (room.hasQueuedActions() && !world().ended()) {
                sync.runTick();
                sync.settle();
            }
            return why;
        } catch (RuleFailure e) {
            return fail(e);
        }
    }

    private Closure fail(RuleFailure failure) {
        listeners.tell(listener -> listener.failed(failure));
        return failure(failure);
    }

    static Closure failure(RuleFailure failure) {
        return CloseReason.GAME_FAILED.because(String.valueOf(failure.getMessage()));
    }

    private @Nullable Pass book(Arrival arrival) {
        arrival.checkFor(game);
        boolean planned = room.roster.isPlanned();
        if (closure != null || (planned && !room.roster.expects(arrival.account()))) {
            return null;
        }
        String account = planned ? arrival.account() : arrival.identity.signedIn();
        GuestList.Booking booking = arrival.players == 0 ? null : room.guests.reclaim(account, time.nowMs());
        if (booking == null && (arrival.players == 0 || planned || !locked())) {
            booking = room.guests.book(arrival.name, arrival.players, arrival.identity, time.nowMs());
        }
        room.recorder.keepGuests();
        return booking == null ? null : new Pass(booking.guest(), booking.token());
    }

    /** The options of a room. */
    public static final class Builder {
        private final Game game;
        private String roomId = "";
        private List<PlannedSeat> plan = List.of();
        private Settings settings;
        private Data options;

        private @Nullable IntSupplier entropy;
        private Origin origin = Origin.NEW;
        private RecordingSink sink = RecordingSink.NONE;
        private RoomLimits limits = RoomLimits.USUAL;
        private boolean guardsSecrets;
        private RoomKind kind = RoomKind.PRIVATE;

        private Builder(Game game) {
            this.game = game;
            this.settings = game.settings();
            this.options = game.options();
        }

        /** Sets what {@link Host#roomId} returns; nothing unless told. */
        public Builder roomId(String id) {
            roomId = id;
            return this;
        }

        /** Sets how it runs; as the game says, unless told. */
        public Builder settings(Settings newSettings) {
            settings = newSettings;
            return this;
        }

        /** Sets the game's own options, starting from {@link Game#options}. */
        public Builder options(Data chosen) {
            options = chosen.copy();
            return this;
        }

        /** Makes it a public room, in which a player who idles for {@link Setting#IDLE_SECONDS} loses their seat. */
        public Builder amongStrangers() {
            kind = RoomKind.PUBLIC;
            return this;
        }
        /** Makes it repeatable, for tests. Its tickets and secrets can then be guessed. */
        public Builder seed(int seed) {
            entropy = Dice.seeded(seed)::bits;
            return this;
        }

        /** Has it take only these players, each in their own seat. */
        Builder plan(List<PlannedSeat> seats) {
            plan = List.copyOf(seats);
            return this;
        }
        /** Sets what it takes from each connection. */
        Builder limits(RoomLimits newLimits) {
            limits = newLimits;
            return this;
        }

        /**
         * Has {@link World#secret} throw in a new room whose mode shows it to clients, unless the game's author has chosen
         * a mode. It is for the rooms that a server opens.
         */
        Builder guardSecrets() {
            guardsSecrets = true;
            return this;
        }

        /** Has it recorded. */
        Builder recordTo(RecordingSink newSink) {
            sink = newSink;
            return this;
        }

        /** Has it carry on a room that was saved. Building it then throws {@code Malformed} or {@code Origin.Diverged} if it cannot. */
        Builder takeUp(Origin saved) {
            origin = saved;
            return this;
        }

        /** Sets the match up, which runs the game's {@code onStart} rules and throws if they do. */
        public Host build() {
            return new Host(this, entropy == null ? new SecureRandom()::nextInt : entropy, room -> {
                room.takeUp(origin);
                return room.settings.sync() == Sync.STATE ? new StateHost(room) : new SealingHost(room);
            });
        }

        /** Does the same, once it has a seed, for players at this machine, who take the first seats. */
        Host buildOffline(List<LocalPlayer> players, Consumer<Simulation> afterTick) {
            kind = RoomKind.OFFLINE;
            return new Host(this, Objects.requireNonNull(entropy), room -> {
                for (int seat = 0; seat < players.size(); seat++) {
                    room.roster.seat(seat, players.get(seat));
                }
                return new OfflineSync(room, afterTick);
            });
        }
    }
}
