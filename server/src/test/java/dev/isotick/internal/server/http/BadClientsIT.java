package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Settings;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each fault closes the one connection that it came on, with a reason, while a neighbour plays on. */
class BadClientsIT {
    /** The WebSocket standard has a close code of its own for this. */
    private static final int MESSAGE_TOO_BIG = 1009;

    private final TestNode server = new TestNode(new Dots("dots", Settings.builder()));
    private String room;
    private Client neighbour;
    private JsonNode seat;

    @BeforeEach
    void seatANeighbour() throws Exception {
        room = server.openRoom("dots");
        neighbour = server.play(room, "Neighbour");
        seat = server.book(room, "Trouble");
    }

    @AfterEach
    void theNeighbourPlaysOn() {
        try (server) {
            server.assertPlaysOn(room, neighbour);
        }
    }

    @Test
    void bytesThatAreNoPacket() {
        assertClosed(
                wire -> wire.send(new byte[] {(byte) 0xe0, 1, 2}, 3, 0),
                CloseReason.BAD_PACKET,
                "has state, which is not expected");
    }

    @Test
    void anEmptyFrame() {
        assertClosed(wire -> wire.send(new byte[0], 0, 0), CloseReason.BAD_PACKET, "length");
    }

    @Test
    void aTextFrame() {
        assertClosed(wire -> wire.socket.sendText("hello", true).join(), CloseReason.BAD_PACKET, "not text");
    }

    @Test
    void aFrameThatIsTooLarge() {
        byte[] large = new byte[Transport.MAX_PACKET_BYTES + 1];
        assertClosed(wire -> wire.send(large, large.length, 0), MESSAGE_TOO_BIG, "1024");
    }

    @Test
    void fragmentsThatAddUpToTooMuchAndNeverEnd() {
        assertClosed(
                wire -> {
                    wire.socket.sendBinary(ByteBuffer.allocate(600), false).join();
                    wire.socket.sendBinary(ByteBuffer.allocate(600), false).join();
                },
                MESSAGE_TOO_BIG,
                "1024");
    }

    @Test
    void pingsAreAnsweredUntilTheyAreAFlood() {
        assertClosed(
                wire -> {
                    wire.socket.sendPing(UTF_8.encode("there?")).join();
                    server.await("a pong", () -> wire.pongs.contains("there?"));
                    server.await("it to be cut", () -> {
                        for (int i = 0; i < 500 && wire.goodbye == null; i++) {
                            wire.socket
                                    .sendPing(ByteBuffer.allocate(0))
                                    .exceptionally(closed -> null)
                                    .join();
                        }
                        return wire.goodbye != null;
                    });
                },
                CloseReason.BAD_PACKET,
                "packets a second");
    }

    @Test
    void aTicketThatWasMadeUp() {
        assertClosed(wire -> server.client(seat, wire, "made-up"), CloseReason.BAD_TICKET, "unknown");
    }

    @Test
    void aTicketThatWasUsed() throws Exception {
        String ticket = seat.get("ticket").asText();
        Client first = server.client(seat, server.connect(seat), ticket);
        server.await("its first use", () -> first.state() == Session.State.PLAYING);

        assertClosed(wire -> server.client(seat, wire, ticket), CloseReason.BAD_TICKET, "used");
        assertThat(first.closure()).isNull();
    }

    /** Field case H4. */
    @Test
    void aClientThatKeepsSendingAndStopsReading() {
        Wire deaf = new Wire(server.http, seat.get("url").asText());
        server.client(seat, deaf, seat.get("ticket").asText());
        server.await("it to be seated", () -> server.namesIn(room).contains("Trouble"));
        server.await(
                "it to be cut",
                () -> server.inspect(room).ok().findValuesAsText("presence").contains("lost"));

        deaf.listen();
        server.await("a close frame", () -> deaf.goodbye != null);
        assertThat(deaf.goodbye.code()).isEqualTo(Wire.codeOf(CloseReason.TOO_SLOW));
    }

    private void assertClosed(Consumer<Wire> fault, CloseReason reason, String words) {
        assertClosed(fault, Wire.codeOf(reason), words);
    }

    private void assertClosed(Consumer<Wire> fault, int code, String words) {
        Wire wire = new Wire(server.http, seat.get("url").asText()).listen();
        fault.accept(wire);
        server.await("a close frame", () -> wire.goodbye != null);
        assertThat(wire.goodbye.code()).as(wire.goodbye.reason()).isEqualTo(code);
        assertThat(wire.goodbye.reason()).contains(words);
    }
}
