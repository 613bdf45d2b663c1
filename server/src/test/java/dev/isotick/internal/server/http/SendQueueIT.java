package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** With more traffic than a game makes, so that the system's own buffers fill. */
class SendQueueIT {
    /** Far more than any system buffers for one socket. */
    private static final int TOO_MANY_BYTES = 64 << 20;

    @Test
    void whatWaitsForAClientThatDoesNotReadIsCapped() {
        try (TestNode server = new TestNode(new Dots())) {
            String room = server.openRoom("dots");
            JsonNode seat = server.book(room, "Deaf");
            server.client(
                    seat,
                    new Wire(server.http, seat.get("url").asText()),
                    seat.get("ticket").asText());
            server.await("it to be seated", () -> server.ask(room, host -> host.transport(0) != null));
            Transport transport = server.ask(room, host -> host.transport(0));

            int taken = 0;
            while (taken < TOO_MANY_BYTES && server.ask(room, host -> sendBurst(transport))) {
                taken += 32 * Transport.MAX_PACKET_BYTES;
            }

            assertThat(taken).isPositive().isLessThan(TOO_MANY_BYTES);
            server.await("its seat to be freed", () -> server.ask(room, host -> host.transport(0) == null));
            assertThat(transport.closure()).isEqualTo(CloseReason.TOO_SLOW.because("it has stopped reading"));
        }
    }

    private static boolean sendBurst(Transport transport) {
        byte[] packet = new byte[Transport.MAX_PACKET_BYTES];
        return IntStream.range(0, 32).allMatch(i -> transport.send(packet, packet.length, 0));
    }
}
