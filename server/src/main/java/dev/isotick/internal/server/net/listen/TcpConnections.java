package dev.isotick.internal.server.net.listen;

import io.undertow.server.AbstractServerConnection;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.Headers;
import io.undertow.util.StatusCodes;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import org.xnio.IoUtils;
import org.xnio.StreamConnection;

/**
 * Watches the two stages of a connection that Undertow does not: before its first request, which takes in any TLS
 * handshake, and after it has become a WebSocket. It keeps no closed connection alive.
 */
final class TcpConnections {
    private enum Stage {
        OPENING,
        UPGRADED
    }

    private final Map<StreamConnection, Stage> stages = Collections.synchronizedMap(new WeakHashMap<>());
    private final int handshakeSeconds;

    TcpConnections(int handshakeSeconds) {
        this.handshakeSeconds = handshakeSeconds;
    }

    void accepted(StreamConnection connection) {
        stages.put(connection, Stage.OPENING);
        WeakReference<StreamConnection> unlessClosed = new WeakReference<>(connection);
        connection
                .getIoThread()
                .executeAfter(
                        () -> {
                            StreamConnection late = unlessClosed.get();
                            if (late != null && stages.remove(late, Stage.OPENING)) {
                                IoUtils.safeClose(late);
                            }
                        },
                        handshakeSeconds,
                        TimeUnit.SECONDS);
    }

    void requested(HttpServerExchange exchange) {
        StreamConnection connection = ((AbstractServerConnection) exchange.getConnection()).getChannel();
        stages.remove(connection);
        if (exchange.getRequestHeaders().contains(Headers.UPGRADE)) {
            exchange.addExchangeCompleteListener((done, next) -> {
                if (done.getStatusCode() == StatusCodes.SWITCHING_PROTOCOLS) {
                    stages.put(connection, Stage.UPGRADED);
                }
                next.proceed();
            });
        }
    }

    boolean anySocketIsOpen() {
        synchronized (stages) {
            return stages.entrySet().stream()
                    .anyMatch(each ->
                            each.getValue() == Stage.UPGRADED && each.getKey().isOpen());
        }
    }
}
