package dev.isotick.internal.host.room;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.control.Resume;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The connections that have yet to show a ticket.
 *
 * <p>One that opens with {@code HELLO} starts afresh, in a new seat or in one that its guest already has. One that opens
 * with a {@link Resume} is only a new transport for a connection that both ends still hold, with all that was in flight.
 */
final class Handshakes {
    private static final int MAX_STRANGERS = 16;
    private static final Closure BAD_TICKET = CloseReason.BAD_TICKET.because("the ticket is unknown, used or expired");

    private final Room room;
    private final int fingerprint;

    /** Oldest first. */
    private final List<Peer> strangers = new ArrayList<>();

    private int connections;

    Handshakes(Room room, int epoch) {
        connections = epoch << Control.EPOCH_SHIFT;
        this.room = room;
        fingerprint = room.rules.fingerprint();
    }

    void accept(Transport transport, double nowMs) {
        if (strangers.size() >= MAX_STRANGERS + room.roster.seats()) {
            // The oldest goes, so that sockets which never speak cannot keep a real player out.
            strangers.remove(0).connection.close(CloseReason.LOST.because("too many connections are waiting to join"));
        }
        strangers.add(new Peer(room, ++connections, transport, nowMs));
    }

    void receive(double nowMs) {
        int handshakeMs = room.limits.handshakeMs();
        for (int i = 0; i < strangers.size(); i++) {
            Peer stranger = strangers.get(i);
            stranger.connection.receive(nowMs, handshakeMs);
            if (!stranger.isAdmitted() && nowMs - stranger.arrivedMs > handshakeMs) {
                stranger.connection.close(CloseReason.BAD_TICKET.because("no ticket came in " + handshakeMs + " ms"));
            }
            if (stranger.isAdmitted() || stranger.connection.closure() != null) {
                strangers.remove(i--);
            } else {
                stranger.connection.flush();
            }
        }
    }

    boolean isEmpty() {
        return strangers.isEmpty();
    }

    void close(Closure why) {
        for (Peer stranger : strangers) {
            stranger.connection.close(why);
        }
        strangers.clear();
    }

    void hello(Peer stranger, BitReader in) {
        int offered = in.bits(32);
        // A HELLO may come late, over a transport that was given up. Only a ticket, which works once, makes that safe.
        Guest guest =
                check(stranger, offered, room.guests.passes.holderOf(in.text(Control.MAX_TICKET_LENGTH)), BAD_TICKET);
        if (guest == null) {
            return;
        }
        Peer earlier = guest.peer;
        if (earlier == null && !guest.isSpectator() && room.recorder.isLocked()) {
            room.guests.remove(guest, CloseReason.LOCKED.because(""));
            stranger.connection.close(CloseReason.LOCKED.because(""));
            return;
        }
        if (earlier != null && room.settings.get(Setting.RESYNC_ON_RESUME) == 0) {
            Closure why = CloseReason.NO_RESYNC.because("");
            room.dismiss(earlier, why);
            stranger.connection.close(why);
            return;
        }
        guest.ticket = null;
        stranger.admit(guest);
        room.seat(stranger, earlier);
    }

    void resume(Peer stranger, Resume request, double nowMs) {
        Passes<Guest> passes = room.guests.passes;
        String secret = request.secret();
        boolean byToken = Resume.isToken(secret);
        Guest guest = byToken
                ? check(stranger, request.fingerprint(), passes.holderOfToken(secret), passes.refusal(secret))
                : check(stranger, request.fingerprint(), passes.holderOf(secret), BAD_TICKET);
        if (guest == null) {
            return;
        }
        Peer peer = guest.peer;
        if (peer != null && peer.isConnected() && request.connection() != 0 && request.connection() != peer.number()) {
            // This tab was replaced while it was cut off, and so never heard.
            stranger.connection.close(CloseReason.REPLACED.because(""));
            return;
        }
        if (peer == null || !peer.canContinue(request.connection())) {
            stranger.connection.greet(
                    Resume.Answer.START_AFRESH.write(byToken ? passes.giveTicket(guest, nowMs) : secret));
            return;
        }
        if (!byToken) {
            guest.ticket = null;
        }
        peer.continueOn(stranger.connection.giveUpTransport(), nowMs);
    }

    /** Other rules are refused before the ticket is used, so an old tab cannot unseat a good one. */
    private @Nullable Guest check(Peer stranger, int offeredFingerprint, @Nullable Guest guest, Closure ifNobody) {
        if (offeredFingerprint != fingerprint) {
            stranger.connection.close(CloseReason.OTHER_VERSION.because(
                    "the host's rules have the fingerprint " + Hash.hex(fingerprint)));
            if (guest != null && guest.peer == null) {
                room.guests.remove(guest, CloseReason.OTHER_VERSION.because(""));
            }
            return null;
        }
        if (guest == null) {
            stranger.connection.close(ifNobody);
        }
        return guest;
    }
}
