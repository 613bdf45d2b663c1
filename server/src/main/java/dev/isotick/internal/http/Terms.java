package dev.isotick.internal.http;

import dev.isotick.internal.guard.Gate;
import dev.isotick.internal.guard.Rate;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.io.Receiver;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.AttachmentKey;
import java.util.concurrent.TimeUnit;
import org.xnio.IoUtils;

/** What every request is held to. It rides on the exchange, so that a route needs no settings of its own. */
record Terms(int maxBodyBytes, int bodySeconds, Gate gate, AdminToken adminToken) {
    static final AttachmentKey<Terms> KEY = AttachmentKey.create(Terms.class);

    private static final AttachmentKey<byte[]> BODY = AttachmentKey.create(byte[].class);

    static Terms of(HttpServerExchange exchange) {
        return exchange.getAttachment(KEY);
    }

    /** The operator is not counted, and so can look into a server that their own network is flooding. */
    void count(Rate rate, HttpServerExchange exchange) throws Refusal {
        if (!adminToken.isShown(exchange)) {
            gate.count(rate, exchange.getSourceAddress().getAddress());
        }
    }

    /** Returns the count of a room that a join is about to open. */
    static Rooms.Toll newRoom(HttpServerExchange exchange) {
        return () -> of(exchange).count(Rate.NEW_ROOMS, exchange);
    }

    /** Reads a body without blocking, or gives it again. A sender who is too slow is cut off, since a trickle is never idle. */
    void receive(HttpServerExchange exchange, Receiver.FullBytesCallback whole) {
        byte[] earlier = exchange.getAttachment(BODY);
        if (earlier != null) {
            whole.handle(exchange, earlier);
            return;
        }
        Runnable inTime = exchange.isRequestComplete()
                ? () -> {}
                : exchange.getIoThread()
                                .executeAfter(
                                        () -> IoUtils.safeClose(exchange.getConnection()),
                                        bodySeconds,
                                        TimeUnit.SECONDS)::remove;
        Receiver receiver = exchange.getRequestReceiver();
        receiver.setMaxBufferSize(maxBodyBytes);
        receiver.receiveFullBytes(
                (received, body) -> {
                    inTime.run();
                    received.putAttachment(BODY, body);
                    whole.handle(received, body);
                },
                (failed, cause) -> JsonRoute.refuse(
                        failed.setPersistent(false),
                        cause instanceof Receiver.RequestToLargeException
                                ? new Refusal(413, "too-large", "The body is over " + maxBodyBytes + " bytes.")
                                : Refusal.badRequest("The body could not be read.")));
    }
}
