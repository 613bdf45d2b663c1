package dev.isotick.internal.relay;

import static io.undertow.websockets.core.WebSocketFrameType.BINARY;
import static io.undertow.websockets.core.WebSocketFrameType.TEXT;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.config.RandomIds;
import dev.isotick.internal.room.Names;
import dev.isotick.internal.rooms.Refusal;
import dev.isotick.internal.rooms.RoomLog;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import io.undertow.websockets.core.WebSocketChannel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who sits where, and whom a message goes to. Everything is queued under the room's lock, so all seats see one order.
 *
 * <pre>
 * from a peer: its ticket as text, then [seat, OTHERS or ALL][bytes]
 * to a peer:   notices as text, and     [sender's seat][bytes]
 * </pre>
 */
public final class RelayRoom {
    private static final int OTHERS = 254;
    private static final int ALL = 255;

    private static final int TICKET_MS = 20_000;
    private static final int PRESENT_MS = 10_000;
    private static final int MAX_WAITING_SOCKETS = 64;
    private static final long EMPTY_MS = 1000L * Settings.builder().build().get(Setting.EMPTY_ROOM_SECONDS);

    /** Someone who is present. */
    public record Occupant(int seat, String name, long silentMs) {}

    private record Place(int seat, String name, long bookedMs) {}

    private final String id = RandomIds.room();
    private final RoomLog log = new RoomLog(id);
    private final int seats;
    private final boolean listed;
    private final LongSupplier clockMs;
    private final Map<String, Place> tickets = new HashMap<>();
    private final Deque<Peer> waiting = new ArrayDeque<>();
    private final Map<Peer, Place> seated = new LinkedHashMap<>();
    private long occupiedMs;
    private @Nullable Closure closure;

    RelayRoom(int seats, boolean listed, LongSupplier clockMs) {
        this.seats = seats;
        this.listed = listed;
        this.clockMs = clockMs;
        occupiedMs = clockMs.getAsLong();
    }

    public String id() {
        return id;
    }

    public int seats() {
        return seats;
    }

    public boolean listed() {
        return listed;
    }

    public synchronized int seatsTaken() {
        return tickets.size() + seated.size();
    }

    public synchronized List<Occupant> occupants() {
        return seated.entrySet().stream()
                .map(each -> new Occupant(
                        each.getValue().seat(),
                        each.getValue().name(),
                        each.getKey().silentMs()))
                .toList();
    }

    /** Keeps the lowest free seat, and returns the ticket to it. */
    public synchronized String book(String name) throws Refusal {
        if (closure != null) {
            throw Refusal.unknownRoom();
        }
        return reserve(name).orElseThrow(Refusal::roomFull);
    }

    /** Takes a new socket. On its I/O thread. */
    public synchronized void accept(WebSocketChannel channel) {
        Peer peer = new Peer(channel, clockMs, this::remove);
        channel.addCloseTask(closed -> peer.end(CloseReason.LOST.because("the socket closed")));
        channel.getReceiveSetter().set(new PeerReader(this, peer));
        channel.resumeReceives();
        if (closure != null) {
            peer.end(closure);
            return;
        }
        waiting.add(peer);
        if (waiting.size() > MAX_WAITING_SOCKETS) {
            // The oldest goes, so that idle sockets cannot shut out one that has a ticket.
            waiting.remove().end(CloseReason.BAD_TICKET.because("too many sockets have yet to present a ticket"));
        }
    }

    synchronized Optional<String> reserve(String name) {
        if (closure != null || seatsTaken() == seats) {
            return Optional.empty();
        }
        boolean[] taken = new boolean[seats];
        tickets.values().forEach(place -> taken[place.seat()] = true);
        seated.values().forEach(place -> taken[place.seat()] = true);
        int seat = 0;
        while (taken[seat]) {
            seat++;
        }
        String ticket = RandomIds.token();
        occupiedMs = clockMs.getAsLong();
        tickets.put(ticket, new Place(seat, Names.clean(name), occupiedMs));
        return Optional.of(ticket);
    }

    synchronized void admit(Peer peer, String ticket) {
        if (!waiting.remove(peer)) {
            peer.refuse("after the ticket, messages are binary, not text");
            return;
        }
        Place place = tickets.remove(ticket);
        if (place == null) {
            peer.end(CloseReason.BAD_TICKET.because("the ticket is unknown, used or expired"));
            return;
        }
        announce(Notices.joined(place.seat(), place.name()));
        seated.put(peer, place);
        Map<Integer, String> present = new TreeMap<>();
        seated.values().forEach(each -> present.put(each.seat(), each.name()));
        peer.send(TEXT, Notices.welcome(place.seat(), seats, present));
        log.joined(place.seat(), place.name());
    }

    synchronized void forward(Peer sender, byte[] message) {
        Place from = seated.get(sender);
        if (from == null) {
            sender.end(CloseReason.BAD_TICKET.because("the first message must be the ticket, as text"));
            return;
        }
        int to = message.length == 0 ? -1 : Byte.toUnsignedInt(message[0]);
        if (to < 0 || (to >= seats && to < OTHERS)) {
            sender.refuse("the first byte must be a seat below " + seats + ", " + OTHERS + " for the others or " + ALL
                    + " for all");
            return;
        }
        message[0] = (byte) from.seat();
        seated.forEach((peer, place) -> {
            if (to == ALL || to == place.seat() || (to == OTHERS && place.seat() != from.seat())) {
                peer.send(BINARY, message);
            }
        });
    }

    /** Does what is due, and returns false once the room has ended. */
    synchronized boolean sweep() {
        long nowMs = clockMs.getAsLong();
        tickets.values().removeIf(place -> nowMs - place.bookedMs() > TICKET_MS);
        while (!waiting.isEmpty() && nowMs - waiting.element().openedMs > PRESENT_MS) {
            waiting.remove().end(CloseReason.BAD_TICKET.because("no ticket came in " + PRESENT_MS / 1000 + " s"));
        }
        seated.keySet().forEach(peer -> peer.keepAlive(nowMs));
        if (seatsTaken() > 0) {
            occupiedMs = nowMs;
        } else if (nowMs - occupiedMs > EMPTY_MS) {
            close(CloseReason.ROOM_CLOSED.because("it stood empty"));
        }
        return closure == null;
    }

    synchronized void close(Closure why) {
        closure = why;
        waiting.forEach(peer -> peer.end(why));
        seated.keySet().forEach(peer -> peer.end(why));
    }

    private synchronized void remove(Peer peer, Closure why) {
        waiting.remove(peer);
        Place place = seated.remove(peer);
        if (place != null) {
            announce(Notices.left(place.seat(), why));
            log.left(place.seat(), why);
        }
    }

    private void announce(byte[] notice) {
        seated.keySet().forEach(peer -> peer.send(TEXT, notice));
    }
}
