package dev.isotick.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.config.Config;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.socket.Sockets;
import dev.isotick.internal.tls.RenewingKeyManager;
import dev.isotick.internal.tls.SelfSigned;
import io.netty.handler.ssl.util.InsecureTrustManagerFactory;
import io.undertow.Undertow;
import io.undertow.server.handlers.ResponseCodeHandler;
import java.net.InetSocketAddress;
import java.net.http.HttpClient;
import java.security.GeneralSecurityException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;

class SecureSocketIT {
    /** They come while the room is busy, and are several times what the buffer between the two threads holds. */
    @Test
    void aBacklogOverTlsArrivesWholeAndInOrderAndSoDoesTheGoodbye() throws Exception {
        Dots game = new Dots();
        Rooms rooms = new Rooms(List.of(game), TestNode.config(Map.of("handshake-seconds", "600")), host -> {});
        LiveRoom room = rooms.create(game, game.settings(), false);
        Undertow listener = Undertow.builder()
                .addHttpsListener(
                        0,
                        "127.0.0.1",
                        RenewingKeyManager.context(new SelfSigned(Instant::now)),
                        Sockets.into(room, Config.of(), ResponseCodeHandler.HANDLE_404))
                .build();
        listener.start();
        try (TestNode waiter = new TestNode(game)) {
            int port = ((InetSocketAddress) listener.getListenerInfo().get(0).getAddress()).getPort();
            Wire wire = new Wire(trustingClient(), "wss://127.0.0.1:" + port + "/").listen();
            List<String> pings =
                    IntStream.range(0, 250).mapToObj("%0120d"::formatted).toList();

            room.ask(host -> {
                pings.forEach(ping -> wire.socket.sendPing(UTF_8.encode(ping)).join());
                return wire.socket.sendText("hello", true).join();
            });
            waiter.await("a close frame", () -> wire.goodbye != null);

            assertThat(wire.pongs).isEqualTo(pings);
            assertThat(wire.goodbye.reason()).contains("not text");
        } finally {
            rooms.stop();
            listener.stop();
        }
    }

    private static HttpClient trustingClient() throws GeneralSecurityException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, InsecureTrustManagerFactory.INSTANCE.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(context).build();
    }
}
