package dev.isotick.internal.server.net.websocket;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.tick.WriteBatch;
import io.undertow.server.HttpHandler;
import io.undertow.server.HttpUpgradeListener;
import io.undertow.websockets.WebSocketProtocolHandshakeHandler;
import io.undertow.websockets.core.protocol.version13.Hybi13Handshake;
import java.util.List;

/** The way from HTTP into a room. Undertow does the handshake, with no compression, and hands over the bare socket. */
public final class WebSocketUpgrade {
    private WebSocketUpgrade() {}

    public static HttpHandler into(Destination room, Config config, HttpHandler notAnUpgrade) {
        return upgrade(
                (socket, request) -> room.accept(writes -> new WebSocketLink(socket, writes, config)), notAnUpgrade);
    }

    /** Returns a handler that upgrades a request only to close it with a refusal's words: a page cannot read a status. */
    public static HttpHandler refusing(Refusal refusal, Config config, HttpHandler notAnUpgrade) {
        return upgrade(
                (socket, request) -> {
                    WriteBatch writes = new WriteBatch();
                    new WebSocketLink(socket, writes, config).close(PlayerLink.closureFor(refusal));
                    writes.flush();
                },
                notAnUpgrade);
    }

    private static HttpHandler upgrade(HttpUpgradeListener opened, HttpHandler notAnUpgrade) {
        return new WebSocketProtocolHandshakeHandler(List.of(new Hybi13Handshake()), opened, notAnUpgrade);
    }
}
