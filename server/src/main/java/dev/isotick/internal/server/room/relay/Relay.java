package dev.isotick.internal.server.room.relay;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.Passes;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.server.config.LimitFlags;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.net.websocket.WebSocketFrame;
import dev.isotick.internal.server.net.websocket.WebSocketLink;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.session.Arrival;
import dev.isotick.session.HostListener;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Who sits where, and whom a message goes to. It all happens on the room's thread, so all seats see one order.
 *
 * <pre>
 * from a peer: its ticket as text, with a count if it is resuming; then [seat, OTHERS or ALL][bytes]
 * to a peer:   notices as text, and     [sender's seat][bytes]
 * </pre>
 */
public final class Relay implements RoomProgram {
    private static final int OTHERS = 254;
    private static final int ALL = 255;
    private static final Pattern GREETING = Pattern.compile("(\\S+)(?: (\\d{1,15}))?");
    private static final int MAX_WAITING_SOCKETS = 64;
    private static final int CHECK_MS = 250;

    /** Someone who has joined. */
    public record Member(
            int seat, String name, String presence, long silentMs, long bytesInPerSecond, long bytesOutPerSecond) {}

    private final Settings settings;
    private final LimitFlags limits;
    private final Consumer<byte[]> saveSeats;
    private final HostListener log;
    private final Executor thread;
    private final LongSupplier clockMs;
    private final Passes<RelaySeat> passes;

    /** Every open socket, oldest first. One with no seat has yet to show a ticket. */
    private final List<RelaySocket> sockets = new ArrayList<>();

    private double checkedMs;
    private @Nullable Closure closure;

    Relay(
            Settings settings,
            LimitFlags limits,
            Origin origin,
            Consumer<byte[]> saveSeats,
            HostListener log,
            Executor thread,
            LongSupplier clockMs) {
        this.settings = settings;
        this.limits = limits;
        this.saveSeats = saveSeats;
        this.log = log;
        this.thread = thread;
        this.clockMs = clockMs;
        passes = new Passes<>(origin.epoch(), new SecureRandom()::nextInt);
        for (SavedSeats.Entry saved : SavedSeats.read(origin.guests()).seats()) {
            RelaySeat seat = new RelaySeat(saved.seat(), saved.name());
            seat.joined = saved.joined();
            seat.lostMs = clockMs.getAsLong();
            passes.restore(seat, saved.tokenHash(), (double) seat.lostMs);
        }
    }

    public List<Member> members() {
        return joined().stream().map(seat -> seat.describe(clockMs.getAsLong())).toList();
    }

    /** Keeps the lowest free seat. */
    @Override
    public Keys admit(Arrival arrival) {
        int number = IntStream.range(0, settings.get(Setting.SEATS))
                .filter(free -> passes.holders.stream().noneMatch(seat -> seat.number == free))
                .findFirst()
                .orElseThrow(() -> Refusal.of(CloseReason.FULL));
        RelaySeat seat = new RelaySeat(number, Names.of(arrival.name(), number, 0));
        String token = passes.issue(seat, (double) clockMs.getAsLong());
        save();
        return new Keys(Objects.requireNonNull(seat.ticket), token, seat.number);
    }

    @Override
    public Keys resume(String token) {
        RelaySeat seat = passes.rebook(token, (double) clockMs.getAsLong());
        if (seat == null) {
            throw Refusal.of(passes.refusal(token));
        }
        return new Keys(Objects.requireNonNull(seat.ticket), token, seat.number);
    }

    @Override
    public void accept(PlayerLink link) {
        if (closure != null || !(link instanceof WebSocketLink webSocket)) {
            link.close(closure != null ? closure : CloseReason.BAD_PACKET.because("a relay takes only WebSockets"));
            return;
        }
        RelaySocket socket = new RelaySocket(webSocket, limits, clockMs);
        sockets.add(socket);
        List<RelaySocket> waiting =
                sockets.stream().filter(each -> each.seat == null).toList();
        if (waiting.size() > MAX_WAITING_SOCKETS) {
            // The oldest goes, so that idle sockets cannot shut out one that has a ticket.
            waiting.get(0).link.close(CloseReason.BAD_TICKET.because("too many sockets have yet to present a ticket"));
        }
        read(socket);
    }

    @Override
    public boolean kick(int number, String why) {
        Optional<RelaySeat> found =
                joined().stream().filter(seat -> seat.number == number).findFirst();
        found.ifPresent(seat -> {
            seat.unplug(CloseReason.KICKED.because(why));
            free(seat, CloseReason.KICKED.because(why));
        });
        removeClosed();
        return found.isPresent();
    }

    @Override
    public Optional<String> accountIn(int number) {
        return joined().stream()
                .filter(seat -> seat.number == number)
                .findFirst()
                .map(seat -> "");
    }

    @Override
    public void poll(double nowMs) {
        if (nowMs - checkedMs >= CHECK_MS) {
            checkedMs = nowMs;
            checkTimers();
        }
    }

    /** Pings, and gives up on the tickets, sockets and seats whose time is up. */
    public void checkTimers() {
        long nowMs = clockMs.getAsLong();
        for (RelaySocket socket : List.copyOf(sockets)) {
            socket.checkTimers(nowMs);
            // A link that goes unread for long takes its room to have hung.
            read(socket);
        }
        for (RelaySeat seat : List.copyOf(passes.holders)) {
            if (seat.expireTicket((double) nowMs) && !seat.joined) {
                passes.remove(seat, CloseReason.GRACE_OVER.because(""));
                save();
            } else if (seat.joined
                    && seat.socket == null
                    && nowMs - seat.lostMs > 1000L * settings.get(Setting.GRACE_SECONDS)) {
                free(seat, CloseReason.GRACE_OVER.because(""));
            }
        }
        removeClosed();
    }

    @Override
    public void close(Closure why) {
        if (closure == null) {
            closure = why;
            sockets.forEach(socket -> socket.link.close(why));
            sockets.clear();
        }
    }

    @Override
    public @Nullable Closure closure() {
        return closure;
    }

    @Override
    public int seatsTaken() {
        return passes.holders.size();
    }

    @Override
    public boolean locked() {
        return false;
    }

    @Override
    public boolean isIdle() {
        return passes.holders.isEmpty() && sockets.isEmpty();
    }

    /** Acts on all that a socket has brought, and comes back to it when it brings more. */
    private void read(RelaySocket socket) {
        for (WebSocketFrame message = socket.nextMessage(); message != null; message = socket.nextMessage()) {
            if (message.opcode() == WebSocketFrame.TEXT) {
                greet(socket, new String(message.payload(), UTF_8));
            } else {
                forward(socket, message.payload());
            }
        }
        socket.link.whenReadable(() -> thread.execute(() -> read(socket)));
        removeClosed();
    }

    private void greet(RelaySocket socket, String greeting) {
        if (socket.seat != null) {
            socket.refuse("after the ticket, messages are binary, not text");
            return;
        }
        Matcher parts = GREETING.matcher(greeting);
        RelaySeat seat = parts.matches() ? passes.holderOf(parts.group(1)) : null;
        if (seat == null) {
            socket.link.close(CloseReason.BAD_TICKET.because("the ticket is unknown, used or expired"));
            return;
        }
        long count = seat.joined && parts.group(2) != null ? Long.parseLong(parts.group(2)) : -1;
        if (!seat.joined) {
            announce(seat, RelayNotices.joined(seat.number, seat.name));
            log.joined(seat.number, seat.name);
        } else if (seat.socket == null) {
            announce(seat, RelayNotices.back(seat.number));
            log.resumed(seat.number, false);
        }
        seat.plugIn(socket);
        save();
        if (seat.canReplayAfter(count)) {
            socket.send(WebSocketFrame.TEXT, RelayNotices.resumed(seat.number, seat.received));
            seat.replayAfter(count, socket);
        } else {
            welcome(seat, socket);
        }
    }

    /** Starts a player afresh: who is here, and which of them are lost just now. */
    private void welcome(RelaySeat seat, RelaySocket socket) {
        seat.startCounting();
        socket.send(WebSocketFrame.TEXT, RelayNotices.welcome(seat.number, settings.get(Setting.SEATS), joined()));
        for (RelaySeat other : joined()) {
            if (other.socket == null) {
                seat.send(WebSocketFrame.TEXT, RelayNotices.lost(other.number));
            }
        }
    }

    private void forward(RelaySocket sender, byte[] message) {
        RelaySeat from = sender.seat;
        if (from == null) {
            sender.link.close(CloseReason.BAD_TICKET.because("the first message must be the ticket, as text"));
            return;
        }
        int seats = settings.get(Setting.SEATS);
        int to = message.length == 0 ? -1 : Byte.toUnsignedInt(message[0]);
        if (to < 0 || (to >= seats && to < OTHERS)) {
            sender.refuse("the first byte must be a seat below " + seats + ", " + OTHERS + " for the others or " + ALL
                    + " for all");
            return;
        }
        message[0] = (byte) from.number;
        from.received++;
        long nowMs = clockMs.getAsLong();
        from.bytesIn.add(message.length, (double) nowMs);
        for (RelaySeat seat : passes.holders) {
            if (seat.joined && (to == ALL || to == seat.number || (to == OTHERS && seat != from))) {
                seat.send(WebSocketFrame.BINARY, message);
                seat.bytesOut.add(seat.socket == null ? 0 : message.length, (double) nowMs);
            }
        }
    }

    /** A socket is taken out only here, so that a cut in the middle of a broadcast does not change who is being sent to. */
    private void removeClosed() {
        for (int i = 0; i < sockets.size(); i++) {
            Closure why = sockets.get(i).link.closure();
            if (why != null) {
                RelaySeat seat = sockets.remove(i).seat;
                if (seat != null) {
                    holdOrFree(seat, why);
                }
                // The notice of it may have been one too many for an earlier socket.
                i = -1;
            }
        }
    }

    private void holdOrFree(RelaySeat seat, Closure why) {
        seat.unplug(why);
        if (why.reason().isTransient()) {
            seat.lostMs = clockMs.getAsLong();
            announce(seat, RelayNotices.lost(seat.number));
            log.lost(seat.number, why);
        } else {
            free(seat, why);
        }
    }

    private void free(RelaySeat seat, Closure why) {
        passes.remove(seat, why);
        save();
        announce(seat, RelayNotices.left(seat.number, why));
        log.left(seat.number, why);
    }

    private void announce(RelaySeat about, byte[] notice) {
        joined().stream().filter(seat -> seat != about).forEach(seat -> seat.send(WebSocketFrame.TEXT, notice));
    }

    private List<RelaySeat> joined() {
        return passes.holders.stream()
                .filter(seat -> seat.joined)
                .sorted(Comparator.comparingInt(seat -> seat.number))
                .toList();
    }

    private void save() {
        saveSeats.accept(SavedSeats.of(passes.holders).write());
    }
}
