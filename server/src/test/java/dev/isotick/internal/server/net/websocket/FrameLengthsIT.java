package dev.isotick.internal.server.net.websocket;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import java.nio.ByteBuffer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FrameLengthsIT {
    private static final int PATIENCE_MS = 30_000;
    private static final int FINAL_BINARY = 0x82;
    private static final int UNFINISHED_BINARY = 0x02;

    /** The kind is a frame's first byte. 0 continues a message, so Undertow tells no listener of it. */
    @ParameterizedTest
    @CsvSource({"dots, 130, -14", "dots, 0, -14", "dots, 130, -64000", "relay, 130, -14", "relay, 0, -14"})
    void aNegativeLengthBreaksTheSocket(String game, int kind, long length) throws IOException {
        try (TestNode server = new TestNode(new Dots());
                Socket socket = new Socket(server.url.getHost(), server.url.getPort())) {
            upgrade(
                    socket,
                    URI.create(
                            server.book(server.openRoom(game), "Eve").get("url").asText()));
            ByteBuffer frames = ByteBuffer.allocate(64);
            if (kind != FINAL_BINARY) {
                frames.put((byte) UNFINISHED_BINARY).put((byte) 0x81).putInt(0).put((byte) 1);
            }
            frames.put((byte) kind).put((byte) 0xff).putLong(length).putInt(0).put((byte) 1);
            socket.getOutputStream().write(frames.array(), 0, frames.position());

            // A socket that is merely left to time out is told that it brought no ticket.
            assertThat(new String(socket.getInputStream().readAllBytes(), US_ASCII))
                    .doesNotContain("ticket");
        }
    }

    private static void upgrade(Socket socket, URI url) throws IOException {
        socket.setSoTimeout(PATIENCE_MS);
        socket.getOutputStream()
                .write(("GET " + url.getPath() + " HTTP/1.1\r\nHost: " + url.getAuthority()
                                + "\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
                                + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
                        .getBytes(US_ASCII));
        StringBuilder reply = new StringBuilder();
        while (reply.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            assertThat(next).as("the reply goes on after %s", reply).isNotNegative();
            reply.append((char) next);
        }
        assertThat(reply).startsWith("HTTP/1.1 101");
    }
}
