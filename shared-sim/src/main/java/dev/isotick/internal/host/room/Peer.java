package dev.isotick.internal.host.room;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.host.input.Inboxes;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.messages.MessageFrame;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.time.ClockReply;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** One client's connection, as the host sees it. It outlives its transport for as long as its seat is held. */
public final class Peer implements Connection.Endpoint, ByteCounts.Recipient {
    /** The least time between two words of what is stored. */
    static final int STORED_GAP_MS = 500;

    private static final int MAX_BLOCKS_PER_POLL = 64;

    /** Small beside what a connection may have waiting, so that the backlog which ended one does not end the next. */
    private static final int MAX_INHERITED_MESSAGES = 64;

    public final Connection connection;

    /** Whether its tab is hidden, so that it neither plays nor needs to be sent the match. */
    public boolean hidden;

    /** Whether it has been lost for too long to play through what it missed. */
    public boolean outdated;

    /** Whether it lacks a world that the tick stream would apply to. */
    public boolean needsSnapshot = true;

    /** Whether it is being sent the match. */
    public boolean following;

    public double lastSnapshotMs = Double.NEGATIVE_INFINITY;

    /** How often the host went back for an input of its that came late. */
    public int rewinds;

    /** In {@code state} mode, what it may be sent now. */
    public double budgetBytesPerSecond;

    /** In {@code lockstep} mode, for how long the room has lately stood still for it. */
    public double owedMs;

    /** In {@code lockstep} mode, whether the room waits for it. */
    public boolean awaited;

    /** In {@code lockstep} mode, the seats that it was last told the room is waiting for. */
    public List<Integer> toldWaitingFor = List.of();

    final double arrivedMs;
    /** The sum of what it was last told is stored. */
    int toldStored;

    double toldStoredMs = Double.NEGATIVE_INFINITY;

    /** When its transport was found to be gone; NaN while it has one. */
    double lostMs = Double.NaN;

    final Room room;
    private final int number;
    private final ClockReply clock = new ClockReply();
    private @Nullable Guest guest;

    private @Nullable MessageBudget messageBudget;
    private Resume.Answer lastAnswer = Resume.Answer.START_AFRESH;

    /** Whether its client has missed what cannot be sent again, so that this connection must not be carried on. */
    boolean broken;

    private int desyncs;

    Peer(Room room, int number, Transport transport, double nowMs) {
        this.room = room;
        this.number = number;
        this.arrivedMs = nowMs;
        connection = new Connection(transport, Limits.HOST, this, nowMs);
    }

    /** Returns the stand-in for a guest whose connection was to an earlier process. */
    static Peer absent(Room room, Guest guest) {
        Peer peer = new Peer(room, 0, new InProcessTransport(), 0);
        peer.connection.close(CloseReason.MOVING.because("the room was taken up from its recording"));
        peer.admit(guest);
        peer.broken = true;
        return peer;
    }

    public Party party() {
        return guest().party;
    }

    /** Returns its first seat, or -1 for a spectator. */
    public int seat() {
        return party().first();
    }

    public boolean isConnected() {
        return connection.closure() == null;
    }

    /** Returns whether its input can be expected now. */
    public boolean isPlaying() {
        return seat() >= 0 && !hidden && isConnected();
    }

    @Override
    public double bytesOut() {
        return connection.bytesOut();
    }

    @Override
    public boolean getsTicks() {
        return following && isConnected();
    }

    /** Returns what its guest has sent. */
    public Inboxes inboxes() {
        return guest().inboxes;
    }

    public int desyncs() {
        return desyncs;
    }

    /** Takes the inputs that have arrived. Ticks up to {@code closedTick} can no longer change. */
    public void readInputs(int closedTick) {
        try {
            for (int i = 0; i < MAX_BLOCKS_PER_POLL; i++) {
                BitReader block = connection.streamIn.next();
                if (block == null) {
                    return;
                }
                if (seat() < 0) {
                    throw new Malformed("a spectator has no input");
                }
                inboxes().read(block, closedTick, room.clockTicks());
            }
        } catch (Malformed e) {
            broken = true;
            connection.refuse(e);
        }
    }

    /** Queues a reliable message, or cuts a client that has left too many unread. */
    public void send(byte[] message) {
        if (!connection.messages.send(message)) {
            overflow("too many messages are waiting for it");
        }
    }

    /** Adds a block to its tick stream, or cuts a client that is too far behind. */
    public void stream(BitWriter block) {
        if (!connection.streamOut.append(block)) {
            overflow("too many ticks are waiting for it");
        }
    }

    @Override
    public void message(byte[] message) {
        BitReader in = BitReader.of(message);
        Control kind = Control.read(in);
        if (!isConnected()) {
            return;
        }
        if ((kind == Control.HELLO) == isAdmitted()) {
            throw kind.unexpected();
        }
        switch (kind) {
            case HELLO -> room.handshakes.hello(this, in);
            case HIDDEN -> setHidden(in.flag());
            case SKIP -> stopFollowing();
            case DESYNC -> desynced(new DesyncSearch(in));
            case DIFFERENCES -> room.desyncSearches.answered(this, in);
            case MESSAGE -> {
                guest().messages++;
                room.router.forward(this, MessageFrame.read(in, room.rules), message.length);
            }
            default -> throw kind.unexpected();
        }
    }

    @Override
    public void note(BitReader in, int length) {
        if (isAdmitted()) {
            room.router.forward(this, MessageFrame.readNote(in, room.rules), length);
        }
    }

    @Override
    public void greeting(BitReader in, double nowMs) {
        Resume request = Resume.read(in);
        if (isAdmitted()) {
            connection.greet(lastAnswer.write(""));
        } else {
            room.handshakes.resume(this, request, nowMs);
        }
    }

    @Override
    public void readClock(BitReader in, double nowMs) {
        clock.readPing(in, nowMs);
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return guest != null && clock.writePong(out, nowMs, room.clockTicks(), guest.inboxes.depth());
    }

    /** Returns the name of one of its players, counted from 0; or with 0, of a spectator. */
    String name(int player) {
        return seat() < 0
                ? Names.of(guest().typedName, -1, 0)
                : guest().seatStates[player].name();
    }

    /** Does something for each of its seats. */
    public void eachSeat(IntConsumer action) {
        for (SeatState seatState : guest().seatStates) {
            action.accept(seatState.seat);
        }
    }

    int number() {
        return number;
    }

    boolean isAdmitted() {
        return guest != null;
    }

    Guest guest() {
        return Objects.requireNonNull(guest);
    }

    MessageBudget messageBudget() {
        return Objects.requireNonNull(messageBudget);
    }

    /** Lets it in. What an earlier connection of the same guest sent still counts. */
    void admit(Guest who) {
        guest = who;
        messageBudget = who.peer == null ? new MessageBudget(room.rules, room.limits) : who.peer.messageBudget();
        who.peer = this;
        who.inboxes.restart(connection.rejections);
        int[] actions = new int[who.seatStates.length];
        for (int player = 0; player < actions.length; player++) {
            actions[player] = who.inboxes.of(player).actionsReceived();
        }
        send(new Welcome(who.party, actions, number, room.settings).write());
    }

    boolean canContinue(int connectionNumber) {
        return connectionNumber == number && !broken;
    }

    /** Returns whether its tab was hidden and has stopped answering, as when a phone freezes it. */
    boolean isAsleep() {
        Closure why = connection.closure();
        return hidden && why != null && why.reason() != CloseReason.PAGE_CLOSED;
    }

    /** Returns whether a computer should play its seats. A client needs a snapshot to take them back. */
    boolean wantsStandIn() {
        return isAsleep() && room.settings.get(Setting.RESYNC_ON_RESUME) == 1;
    }
    /** Takes over the newest of the game's messages that its guest's last connection was never sent. */
    void inheritMessages(Peer earlier) {
        List<byte[]> unsent = earlier.connection.messages.unacknowledged(false);
        unsent.removeIf(message -> MessageFrame.toCarryOver(message, room.rules) == null);
        unsent.subList(Math.max(0, unsent.size() - MAX_INHERITED_MESSAGES), unsent.size())
                .forEach(this::send);
    }

    void continueOn(Transport transport, double nowMs) {
        // The greeting may be one that the client has given up on, so the old transport is told to try again.
        connection.close(CloseReason.LOST.because("the connection went on over another transport"));
        messageBudget().allowBacklog(nowMs, connection.silentMs(nowMs));
        connection.reopen(transport, nowMs);
        lastAnswer = outdated ? Resume.Answer.EXPECT_SNAPSHOT : Resume.Answer.CARRY_ON;
        connection.greet(lastAnswer.write(""));
        lostMs = Double.NaN;
        eachSeat(seat -> room.signals.resumed(seat, outdated));
        outdated = false;
    }

    void stopFollowing() {
        following = false;
        needsSnapshot = true;
    }

    private void setHidden(boolean isHidden) {
        if (isHidden != hidden) {
            eachSeat(seat -> room.signals.away(seat, isHidden));
        }
        hidden = isHidden;
        if (hidden) {
            stopFollowing();
        }
    }

    /** Each repair allows one report, so a client cannot flood the log. */
    private void desynced(DesyncSearch search) {
        if (!needsSnapshot) {
            needsSnapshot = true;
            desyncs++;
            room.signals.desynced(seat(), search.noticedTick());
            room.desyncSearches.open(this, search);
        }
    }

    private void overflow(String why) {
        broken = true;
        connection.close(CloseReason.TOO_SLOW.because(why));
    }
}
