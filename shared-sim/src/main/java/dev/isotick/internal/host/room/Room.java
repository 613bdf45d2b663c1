package dev.isotick.internal.host.room;

import dev.isotick.game.Game;
import dev.isotick.game.GameAccess;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.match.Occupant;
import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.match.Roster;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.WorldAccess;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/** What every sync mode needs of a room: its peers, its seats, its clock, and the host's own actions. */
public final class Room {

    /** Keeps a clock that has summed sixtieths from falling a hair short of a tick. */
    private static final double ROUNDING_TICKS = 1e-3;

    private static final int MAX_HOST_ACTIONS = 1024;

    /** An offline view blends the last tick with the one before. */
    private static final int OFFLINE_HISTORY_TICKS = 2;

    public final Rulebook rules;
    public final Settings settings;

    public final Roster roster;
    public final GuestList guests;
    public final MessageRouter router;
    public final ChecksumLog checksums;
    public final Simulation simulation;
    public final RoomRecorder recorder;
    final RoomLimits limits;

    /** Players and spectators, connected or not, in order of arrival. */
    public final List<Peer> peers = new ArrayList<>();

    final RoomSignals signals;
    final Handshakes handshakes;
    final HeldSeats heldSeats;
    private final IdleWatch idleWatch;
    final DesyncSearches desyncSearches = new DesyncSearches(this);

    private final RoomKind kind;
    private final ArrayDeque<Data> hostActions = new ArrayDeque<>();

    private double clockTicks = ROUNDING_TICKS;
    private double nowMs;
    private double stepMs;

    /** Whether it was taken up from a recording, and stands still until the first player is back. */
    private boolean paused;

    public Room(
            Game game,
            Settings settings,
            Data options,
            List<PlannedSeat> plan,
            RoomLimits limits,
            boolean guardsSecrets,
            RoomKind kind,
            Origin origin,
            RecordingSink sink,
            IntSupplier entropy,
            RoomSignals signals) {
        this.limits = limits;
        this.rules = game.rulebook();
        this.settings = settings;
        this.signals = signals;
        this.kind = kind;
        roster = new Roster(game, settings, entropy);
        roster.plan(plan);
        int lateTicks = settings.sync() == Sync.STATE ? settings.get(Setting.LATE_WINDOW_TICKS) : 0;
        simulation = new Simulation(rules, kind == RoomKind.OFFLINE ? OFFLINE_HISTORY_TICKS : lateTicks);
        heldSeats = new HeldSeats(this);
        idleWatch = new IdleWatch(this, kind == RoomKind.PUBLIC);
        guests = new GuestList(this, origin.epoch(), entropy);
        checksums = new ChecksumLog(rules.ticksPerSecond);
        handshakes = new Handshakes(this, origin.epoch());
        router = new MessageRouter(this);

        // A saved room's players have had its key already, so to end it would hide nothing.
        simulation.store.authority.secretsAreRefused = guardsSecrets
                && origin.recording() == null
                && settings.sync() != Sync.STATE
                && !GameAccess.hasChosenMode(game);
        origin.start(simulation, entropy, options);
        clockTicks += simulation.tick();
        // Its recent ticks serve to find where a client that runs them went wrong.
        recorder = new RoomRecorder(this, sink, kind != RoomKind.OFFLINE && settings.sync() != Sync.STATE);
    }

    /** Takes back the players and guests that its origin had, if it was saved. */
    public void takeUp(Origin origin) {
        roster.adopt(simulation.world);
        if (origin.guests().length > 0) {
            guests.read(BitReader.of(origin.guests()), origin.savedProfile(rules.seating.profile))
                    .forEach(this::holdSeats);
        }
        if (origin.recording() != null) {
            recorder.restarted(origin.epoch());
        }
    }

    /** Returns the room's time, in ticks and parts of one. It stops while the room {@link #standsStill}. */
    public double clockTicks() {
        return clockTicks;
    }

    /** Stops the clock from passing a tick. */
    public void holdClockAt(int tick) {
        clockTicks -= Math.max(0, (int) clockTicks - tick);
    }

    public double nowMs() {
        return nowMs;
    }

    /** Returns how much time this poll added. */
    public double stepMs() {
        return stepMs;
    }

    public boolean isEmpty() {
        return kind != RoomKind.OFFLINE && guests.isEmpty();
    }

    /** Queues an action of the host's own, or returns false if too many are waiting. */
    public boolean queue(Data action) {
        rules.actionIndex(WorldAccess.shape(action));
        return hostActions.size() < MAX_HOST_ACTIONS && hostActions.add(action.copy());
    }

    public boolean hasQueuedActions() {
        return !hostActions.isEmpty();
    }

    /** Returns whether no tick is wanted: nobody is here to see one, and the world has no leave or action to apply. */
    public boolean standsStill() {
        return kind != RoomKind.OFFLINE
                && hostActions.isEmpty()
                && (peers.isEmpty() ? !roster.worldHoldsPeople() : paused);
    }

    /** Returns whether a poll would have nothing to do, however much time had passed. */
    public boolean isIdle() {
        return isEmpty()
                && standsStill()
                && handshakes.isEmpty()
                && desyncSearches.isEmpty()
                && router.dispatcher.isIdle()
                && recorder.isIdle();
    }

    public void accept(Transport transport) {
        handshakes.accept(transport, nowMs);
    }

    /** Has idle players make way. It runs the game's code, which may fail. */
    public void dismissIdlePlayers() {
        idleWatch.poll(nowMs);
    }

    /** Moves the clock on, takes in what has arrived, and notices who came and went. */
    public void receive(double timeMs) {
        stepMs = timeMs - nowMs;
        nowMs = timeMs;
        if (!standsStill()) {
            clockTicks += stepMs / rules.tickMs();
        }
        guests.expire(nowMs);
        for (int i = 0; i < peers.size(); i++) {
            peers.get(i).connection.receive(nowMs, settings.get(Setting.TIMEOUT_MS));
        }
        handshakes.receive(nowMs);
        for (int i = peers.size() - 1; i >= 0; i--) {
            Closure why = i < peers.size() ? peers.get(i).connection.closure() : null;
            if (why != null) {
                heldSeats.holdOrDismiss(peers.get(i), why);
            }
        }
        router.dispatcher.deliver(nowMs);
    }

    /** Makes the frame of the world's next tick: leaves and joins, the host's actions, then what each seat does. */
    public void fill(Frame frame) {
        recorder.begin();
        roster.openFrame(simulation, frame);
        for (int i = 0; i < Frame.MAX_ACTIONS_PER_SEAT && !hostActions.isEmpty(); i++) {
            frame.commands.add(new Command(Command.HOST, 0, hostActions.remove()));
        }
        roster.play(simulation, frame);
        noteJoins(frame);
        for (int i = 0; i < peers.size(); i++) {
            Guest guest = peers.get(i).guest();
            if (!guest.isSpectator() && guest.joinedTick == Guest.NOT_YET) {
                guest.joinedTick = simulation.tick() + 1;
                guests.changed = true;
            }
        }
    }

    /** Returns whether a peer can be sent the world: it is a spectator, or its join has been applied. */
    public boolean isIn(Peer peer) {
        // A guest's seats all join on one tick.
        return peer.seat() < 0 || roster.hasJoined(peer.seat(), peer.guest().seatStates[0]);
    }

    /** Sends the messages and acks that are due. */
    public void flush() {
        recorder.poll();
        desyncSearches.poll();
        for (int i = 0; i < peers.size(); i++) {
            peers.get(i).connection.flush();
        }
    }

    /** Ends a guest's stay, and frees their seat. */
    public void dismiss(Peer peer, Closure why) {
        peer.connection.flush();
        peer.connection.close(why);
        if (peers.remove(peer)) {
            paused &= peer.seat() < 0;
            guests.remove(peer.guest(), why);
            peer.eachSeat(seat -> router.dispatcher.failCallsTo(seat, "the player in that seat has left"));
            for (SeatState seatState : peer.guest().seatStates) {
                if (seatState.announced) {
                    signals.left(seatState.seat, why);
                }
            }
        }
    }

    public void close(Closure why) {
        // Everyone is told before any listener is, since one of those may throw.
        suspend(why);
        while (!peers.isEmpty()) {
            dismiss(peers.get(0), why);
        }
    }

    /** Lets every connection go, and keeps every place. */
    public void suspend(Closure why) {
        handshakes.close(why);
        for (Peer peer : peers) {
            peer.connection.flush();
            peer.connection.close(why);
        }
    }

    boolean isPaused() {
        return paused;
    }
    /** Takes in a new connection, in place of its guest's earlier one if there was any. The newest wins. */
    void seat(Peer peer, @Nullable Peer earlier) {
        if (earlier != null) {
            earlier.connection.close(CloseReason.REPLACED.because(""));
            peers.remove(earlier);
            peer.inheritMessages(earlier);
        }
        peers.add(peer);
        paused &= peer.seat() < 0;
        for (SeatState seatState : peer.guest().seatStates) {
            roster.seat(seatState.seat, seatState);
        }
        for (SeatState seatState : peer.guest().seatStates) {
            if (!peers.contains(peer)) {
                // A listener has sent them away.
                return;
            }
            seatState.announced = true;
            if (earlier == null) {
                signals.joined(seatState.seat, seatState.name());
            } else {
                signals.resumed(seatState.seat, true);
            }
        }
    }

    /** The host's commands open a frame, and no late input moves them, so their places hold through a rewind. */
    private void noteJoins(Frame frame) {
        for (int i = 0; i < frame.commands.size(); i++) {
            int seat = rules.seating.seatJoinedBy(frame.commands.get(i).data());
            Occupant joiner = roster.occupant(seat);
            if (joiner != null
                    && guests.accounts.joined(
                            seat, simulation.tick() + 1, i, joiner.identity().account())) {
                guests.changed = true;
            }
        }
    }

    /** A saved guest whose join was stored is as if their link were lost. Any other has only a reservation. */
    private void holdSeats(Guest guest) {
        Player first = simulation.world.player(guest.party.first());
        Store store = simulation.store;
        if (!first.present() || first.computer() || store.get(first.id(), rules.layout.joinedAt) != guest.joinedTick) {
            guest.joinedTick = Guest.NOT_YET;
            return;
        }
        for (SeatState seatState : guest.seatStates) {
            seatState.storedActions = store.get(Layout.playerId(seatState.seat), rules.layout.actions);
            seatState.inbox().numberActionsFrom(seatState.storedActions);
            seatState.announced = true;
            roster.restore(seatState.seat, seatState);
            // The list may have been saved without the seats' accounts.
            guests.accounts.joined(
                    seatState.seat, simulation.tick(), 0, seatState.identity().account());
        }
        Peer peer = Peer.absent(this, guest);
        // The world does not say whether a lost player's tab was hidden, so they get the benefit of the doubt.
        peer.hidden = first.presence() != Presence.HERE;
        peers.add(peer);
        paused = true;
    }
}
