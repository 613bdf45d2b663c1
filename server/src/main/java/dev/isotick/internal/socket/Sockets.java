package dev.isotick.internal.socket;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.transport.Closure;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpUpgradeListener;
import io.undertow.websockets.WebSocketProtocolHandshakeHandler;
import io.undertow.websockets.core.WebSocketChannel;
import io.undertow.websockets.core.WebSockets;
import io.undertow.websockets.core.protocol.version13.Hybi13Handshake;
import java.io.Closeable;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.xnio.IoUtils;
import org.xnio.XnioIoThread;

/** The door from HTTP into a room. */
public final class Sockets {
    private static final int LINGER_SECONDS = 2;

    private Sockets() {}

    /** Closes one of Undertow's own sockets with a reason's code. On its I/O thread. */
    public static void hangUp(WebSocketChannel channel, Closure why) {
        if (channel.isOpen()) {
            WebSockets.sendClose(why.reason().socketCode(), PlayerLink.reasonText(why), channel, null);
            cutSoon(channel.getIoThread(), channel);
        }
    }

    /** Returns a handler that upgrades a request only to close it with a refusal's words: a page cannot read a status. */
    public static HttpHandler refuse(Refusal refusal, HttpHandler notAnUpgrade) {
        return FrameLengths.upgrade(
                (request, channel) -> hangUp(channel, PlayerLink.closureFor(refusal)), notAnUpgrade);
    }

    /** Returns a handler that has Undertow upgrade a request, with no compression, and gives the bare socket to a room. */
    public static HttpHandler into(LiveRoom room, Config config, HttpHandler notAnUpgrade) {
        HttpUpgradeListener opened = (socket, request) -> {
            try {
                room.accept(outbox -> new SocketTransport(socket, outbox, config));
            } catch (RejectedExecutionException hung) {
                IoUtils.safeClose(socket);
            }
        };
        return new WebSocketProtocolHandshakeHandler(List.of(new Hybi13Handshake()), opened, notAnUpgrade);
    }

    /** A close frame waits behind unsent data, so a socket that was sent one is also cut after a while. */
    static void cutSoon(XnioIoThread thread, Closeable socket) {
        try {
            thread.executeAfter(() -> IoUtils.safeClose(socket), LINGER_SECONDS, TimeUnit.SECONDS);
        } catch (RejectedExecutionException stopping) {
            IoUtils.safeClose(socket);
        }
    }
}
