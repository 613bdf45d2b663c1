package dev.isotick.internal.quic;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.guard.Rate;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.socket.PlayerLink;
import dev.isotick.internal.wire.Signals;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import io.netty.channel.Channel;
import io.netty.handler.codec.http3.DefaultHttp3Headers;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.net.InetAddress;
import java.util.Objects;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The server's end of a session: from its request, through the checks, into a room. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write ends in the connection's close.
final class Visitor extends SessionEnd {
    /** What every visitor is checked against, and led into. */
    record Venue(Config config, Gate gate, Rooms rooms, SessionPaths paths) {}

    /** A client probes every 100 ms until it is answered, and then speaks to its room. */
    private static final int MAX_READS_BEFORE_ENTERING = 256;

    private final Venue venue;
    private final InetAddress address;
    private final Gate.Permit handshake;
    private final Future<?> deadline;
    private @Nullable LiveRoom room;
    private @Nullable DatagramLink link;
    private int earlyReads;

    /** Takes its place among the unfinished handshakes, which it keeps until the gate has counted it instead. */
    Visitor(Channel connection, InetAddress address, Gate.Permit handshake, Venue venue) {
        super(connection);
        this.venue = venue;
        this.address = address;
        this.handshake = handshake;
        int seconds = venue.config.limits.handshakeSeconds;
        deadline = connection
                .eventLoop()
                .schedule(
                        () -> hangUp(CloseReason.LOST.because("no packet came in " + seconds + " s")),
                        seconds,
                        TimeUnit.SECONDS);
        connection.closeFuture().addListener(closed -> handshake.close());
    }

    @Override
    void headers(QuicStreamChannel stream, Http3Headers request) {
        String path = String.valueOf(request.path());
        String id = SessionPaths.roomIn(path);
        if (id == null
                || !"CONNECT".equals(text(request.method()))
                || !String.valueOf(request.protocol()).startsWith("webtransport")) {
            respond(stream, 404);
            hangUp(CloseReason.LOST.because("This port takes only WebTransport sessions."));
            return;
        }
        int status = 403;
        try {
            String origin = text(request.get("origin"));
            venue.gate.checkOrigin(origin, venue.paths.hostAddressed(path, origin, text(request.authority())));
            // A page cannot read a status. Once it is known to be ours, it gets a session in which to hear a refusal.
            status = 200;
            venue.gate.count(Rate.SOCKETS, address);
            Gate.Permit permit = venue.gate.admit(address);
            connection.closeFuture().addListener(closed -> permit.close());
            handshake.close();
            room = venue.rooms.room(id);
            respond(stream, status);
        } catch (Refusal refusal) {
            respond(stream, status);
            hangUp(PlayerLink.closureFor(refusal));
        }
    }

    /** The room hears of it only with its first real packet, so a client that just tries the path costs it nothing. */
    @Override
    void packet(byte[] packet) {
        if (Signals.isProbe(packet)) {
            noise();
            send(packet);
            return;
        }
        if (link == null) {
            deadline.cancel(false);
            link = Objects.requireNonNull(room).accept(outbox -> new DatagramLink(this, outbox, venue.config));
        }
        link.arrived(packet);
    }

    @Override
    void noise() {
        if (link != null) {
            link.count();
        } else if (++earlyReads > MAX_READS_BEFORE_ENTERING) {
            hangUp(CloseReason.BAD_PACKET.because(
                    "more than " + MAX_READS_BEFORE_ENTERING + " probes came, and no packet"));
        }
    }

    @Override
    void ended(Closure why) {
        deadline.cancel(false);
        if (link != null) {
            // The peer's own words are not for the log.
            link.ended(
                    why.reason() == CloseReason.BAD_PACKET
                            ? why.reason().because(PlayerLink.reasonText(why))
                            : why.reason().because("the session closed"));
        }
    }

    private static void respond(QuicStreamChannel stream, int status) {
        stream.writeAndFlush(new DefaultHttp3HeadersFrame(new DefaultHttp3Headers().status(String.valueOf(status))));
    }

    private static @Nullable String text(@Nullable CharSequence header) {
        return header == null ? null : header.toString();
    }
}
