package dev.isotick.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.socket.Sockets;
import dev.isotick.session.Arrival;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import io.undertow.Undertow;
import io.undertow.server.handlers.ResponseCodeHandler;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DroppedSocketIT {
    @Test
    void aSocketThatDropsIsLost() throws Exception {
        assertThat(reasonAfter(wire -> wire.socket.abort())).isEqualTo(CloseReason.LOST);
    }

    @Test
    void aTabThatGoesAwayMayBeReloadingSoOnlyOurOwnCodeLeaves() throws Exception {
        assertThat(reasonAfter(wire -> wire.socket.sendClose(1001, "").join())).isEqualTo(CloseReason.LOST);
        assertThat(reasonAfter(wire -> wire.socket.sendClose(4001, "").join())).isEqualTo(CloseReason.LEFT);
    }

    private static CloseReason reasonAfter(Consumer<Wire> ending) throws Exception {
        Dots game = new Dots("dots", Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        Rooms rooms = new Rooms(List.of(game), TestNode.config(), host -> {});
        LiveRoom room = rooms.create(game, game.settings(), false);
        Undertow listener = Undertow.builder()
                .addHttpListener(0, "127.0.0.1", Sockets.into(room, Config.of(), ResponseCodeHandler.HANDLE_404))
                .build();
        listener.start();
        try (TestNode waiter = new TestNode(game)) {
            int port = ((InetSocketAddress) listener.getListenerInfo().get(0).getAddress()).getPort();
            Wire wire = new Wire(waiter.http, "ws://127.0.0.1:" + port + "/").listen();
            JsonNode seat = JsonRoute.JSON.createObjectNode().put("game", "dots");
            waiter.client(seat, wire, room.admit(Arrival.of("Ada")).ticket());
            waiter.await("it to be seated", () -> firstSeat(room) != null);
            Transport transport = firstSeat(room);

            ending.accept(wire);

            waiter.await("it to end", () -> transport.closure() != null);
            return transport.closure().reason();
        } finally {
            rooms.stop();
            listener.stop();
        }
    }

    private static Transport firstSeat(LiveRoom room) {
        try {
            return room.ask(host -> host.transport(0));
        } catch (Refusal e) {
            throw new AssertionError(e);
        }
    }
}
