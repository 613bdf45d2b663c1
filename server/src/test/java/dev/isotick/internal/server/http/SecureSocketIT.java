package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.net.tls.RenewingKeyManager;
import dev.isotick.internal.server.net.tls.SelfSigned;
import dev.isotick.internal.server.net.websocket.WebSocketUpgrade;
import dev.isotick.internal.server.room.RoomRunner;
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
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SecureSocketIT {
    private final TestNode server = new TestNode(Map.of("handshake-seconds", "600"), new Dots());
    private Undertow listener;

    @AfterEach
    void stop() {
        server.close();
        listener.stop();
    }

    /** They come while the room is busy, and are several times what the buffer between the two threads holds. */
    @ParameterizedTest
    @CsvSource({"dots, not text", "relay, ticket is unknown"})
    void aBacklogOverTlsArrivesWholeAndInOrderAndSoDoesTheGoodbye(String game, String words) throws Exception {
        RoomRunner room = server.node.rooms.get(server.openRoom(game)).wake().join();
        listener = Undertow.builder()
                .addHttpsListener(
                        0,
                        "127.0.0.1",
                        RenewingKeyManager.context(new SelfSigned(Instant::now)),
                        WebSocketUpgrade.into(room, Config.of(), ResponseCodeHandler.HANDLE_404))
                .build();
        listener.start();
        int port = ((InetSocketAddress) listener.getListenerInfo().get(0).getAddress()).getPort();
        Wire wire = new Wire(trustingClient(), "wss://127.0.0.1:" + port + "/").listen();
        List<String> pings =
                IntStream.range(0, 250).mapToObj("%0120d"::formatted).toList();

        room.submit(program -> {
                    pings.forEach(
                            ping -> wire.socket.sendPing(UTF_8.encode(ping)).join());
                    return wire.socket.sendText("hello", true).join();
                })
                .join();
        server.await("a close frame", () -> wire.goodbye != null);

        assertThat(wire.pongs).isEqualTo(pings);
        assertThat(wire.goodbye.reason()).contains(words);
    }

    private static HttpClient trustingClient() throws GeneralSecurityException {
        SSLContext context = SSLContext.getInstance("TLS");
        context.init(null, InsecureTrustManagerFactory.INSTANCE.getTrustManagers(), null);
        return HttpClient.newBuilder().sslContext(context).build();
    }
}
