package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.host.Reply;
import dev.isotick.internal.server.routes.AuthorRoute;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StalledDownloadIT {
    /** Far more than any system buffers for one socket. */
    private static final int BYTES = 24 << 20;

    private final TestNode server = new TestNode(
            Map.of("send-seconds", "2"),
            null,
            null,
            List.of(
                    new AuthorRoute("GET", "/big", request -> Reply.of("application/octet-stream", new byte[BYTES])),
                    new AuthorRoute(
                            "GET", "/small", request -> Reply.of("application/octet-stream", new byte[BYTES / 300]))),
            new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource({"/big, 1", "/small, 300"})
    void aClientThatAsksAndNeverReadsIsReset(String path, int times) throws IOException {
        try (Socket socket = ask(path, times)) {
            server.await("a reset", () -> {
                try {
                    socket.sendUrgentData(0);
                    return false;
                } catch (IOException reset) {
                    return true;
                }
            });

            assertThatThrownBy(() -> socket.getOutputStream().write(0)).isInstanceOf(SocketException.class);
        }
    }

    @Test
    void oneThatReadsSlowlyGetsItAllHoweverLongThatTakes() throws IOException {
        try (Socket socket = ask("/big", 1)) {
            for (int piece = 0; piece < 48; piece++) {
                assertThat(socket.getInputStream().readNBytes(BYTES / 48)).hasSize(BYTES / 48);
                LockSupport.parkNanos(100_000_000);
            }
        }
    }

    private Socket ask(String path, int times) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1 << 16);
        socket.connect(new InetSocketAddress(server.url.getHost(), server.url.getPort()));
        socket.getOutputStream()
                .write(("GET " + path + " HTTP/1.1\r\nHost: a\r\n\r\n")
                        .repeat(times)
                        .getBytes(US_ASCII));
        return socket;
    }
}
