package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.net.ClientLink;
import dev.isotick.transport.Closure;
import java.util.concurrent.CompletableFuture;

/** A client's session as a transport: one datagram is one packet. */
public final class QuicSocket extends ClientLink {
    private final WebTransportSession session;

    QuicSocket(WebTransportSession session) {
        this.session = session;
    }

    @Override
    public String name() {
        return "webtransport";
    }

    @Override
    public boolean reliable() {
        return false;
    }

    /** The server closes the connection when it has heard the goodbye. */
    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It is the same future.
    public CompletableFuture<?> sent() {
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        session.connection.closeFuture().addListener(unused -> closed.complete(true));
        return closed;
    }

    @Override
    protected void transmit(byte[] packet, Runnable done) {
        session.connection.eventLoop().execute(() -> {
            session.send(packet);
            done.run();
        });
    }

    @Override
    protected void hangUp(Closure why) {
        session.connection.eventLoop().execute(() -> session.hangUp(why));
    }
}
