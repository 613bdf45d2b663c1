package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Rate;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.wire.Signals;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import io.netty.channel.Channel;
import io.netty.handler.codec.http3.DefaultHttp3Headers;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.quic.QuicStreamChannel;
import java.net.InetAddress;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The server's end of a session: from its request, through the checks, into a room. */
@SuppressWarnings("FutureReturnValueIgnored") // A failed write ends in the connection's close.
final class ServerSession extends WebTransportSession {
    /** What every session is checked against, and led into. */
    record Context(
            Config config, ClientLimits limits, Destination.Finder rooms, SessionPaths paths, QuicThread thread) {}

    /** A client probes every 100 ms until it is answered, and then speaks to its room. */
    private static final int MAX_READS_BEFORE_ENTERING = 256;

    private final Context context;
    private final InetAddress address;
    private final ClientLimits.Permit handshake;
    private final Future<?> deadline;
    private @Nullable Destination room;
    private @Nullable DatagramLink link;
    private int earlyReads;

    /** Takes its place among the unfinished handshakes, which it keeps until the limits has counted it instead. */
    ServerSession(Channel connection, InetAddress address, ClientLimits.Permit handshake, Context context) {
        super(connection);
        this.context = context;
        this.address = address;
        this.handshake = handshake;
        int seconds = context.config.limits.handshakeSeconds;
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
            context.limits.checkOrigin(origin, context.paths.hostAddressed(path, origin, text(request.authority())));
            // A page cannot read a status. Once it is known to be ours, it gets a session in which to hear a refusal.
            status = 200;
            context.limits.count(Rate.SOCKETS, address);
            ClientLimits.Permit permit = context.limits.connect(address);
            connection.closeFuture().addListener(closed -> permit.close());
            handshake.close();
            context.rooms
                    .find(id)
                    .whenCompleteAsync((found, failure) -> enter(stream, found, failure), connection.eventLoop());
        } catch (Refusal refusal) {
            refuse(stream, status, refusal);
        }
    }

    private void enter(QuicStreamChannel stream, Destination found, @Nullable Throwable failure) {
        if (failure == null) {
            room = found;
            respond(stream, 200);
        } else {
            refuse(stream, 200, Refusal.causeOf(failure) instanceof Refusal refusal ? refusal : Refusal.internal());
        }
    }

    private void refuse(QuicStreamChannel stream, int status, Refusal refusal) {
        context.limits.refusals.note(refusal, address);
        respond(stream, status);
        hangUp(PlayerLink.closureFor(refusal));
    }

    /** The room hears of it only with its first real packet, so a client that just tries the path costs it nothing. */
    @Override
    void packet(byte[] packet) {
        if (room == null) {
            // Its room is still starting. A client sends again.
            noise();
            return;
        }
        if (Signals.isProbe(packet)) {
            noise();
            send(packet);
            return;
        }
        if (link == null) {
            deadline.cancel(false);
            link = room.accept(writes -> new DatagramLink(this, context.thread, writes, context.config));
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
        context.thread.batcher.release();
        deadline.cancel(false);
        if (link != null) {
            // The peer's own words are not for the log.
            link.ended(
                    why.reason() == CloseReason.BAD_PACKET
                            ? why.reason().because(PlayerLink.reasonText(why))
                            : why.reason().because("the session closed"));
        }
    }

    private void respond(QuicStreamChannel stream, int status) {
        context.thread.batcher.release();
        stream.writeAndFlush(new DefaultHttp3HeadersFrame(new DefaultHttp3Headers().status(String.valueOf(status))));
    }

    private static @Nullable String text(@Nullable CharSequence header) {
        return header == null ? null : header.toString();
    }
}
