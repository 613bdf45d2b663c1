package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DroppedSocketIT {
    @Test
    void aSocketThatDropsIsLost() {
        assertThat(reasonAfter(wire -> wire.socket.abort())).isEqualTo(CloseReason.LOST);
    }

    @Test
    void aTabThatGoesAwayMayBeReloadingSoOnlyOurOwnCodeLeaves() {
        assertThat(reasonAfter(wire -> wire.socket.sendClose(1001, "").join())).isEqualTo(CloseReason.LOST);
        assertThat(reasonAfter(wire -> wire.socket.sendClose(4001, "").join())).isEqualTo(CloseReason.LEFT);
    }

    private static CloseReason reasonAfter(Consumer<Wire> ending) {
        try (TestNode server = new TestNode(new Dots())) {
            String room = server.openRoom("dots");
            JsonNode seat = server.book(room, "Ada");
            Wire wire = new Wire(server.http, seat.get("url").asText()).listen();
            server.client(seat, wire, seat.get("ticket").asText());
            server.await("it to be seated", () -> server.ask(room, host -> host.transport(0) != null));
            Transport transport = server.ask(room, host -> host.transport(0));

            ending.accept(wire);
            server.await("it to end", () -> transport.closure() != null);
            return transport.closure().reason();
        }
    }
}
