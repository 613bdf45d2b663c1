package dev.isotick.internal.http;

import static org.assertj.core.api.Assertions.assertThat;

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
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Field case H4, with more traffic than a game makes, so that the system's own buffers fill. */
class SendQueueIT {
    /** Far more than any system buffers for one socket. */
    private static final int TOO_MANY_BYTES = 64 << 20;

    @Test
    void whatWaitsForAClientThatDoesNotReadIsCapped() throws Exception {
        Dots game = new Dots("dots", Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
        Rooms rooms = new Rooms(List.of(game), TestNode.config(), host -> {});
        LiveRoom room = rooms.create(game, game.settings(), false);
        Undertow listener = Undertow.builder()
                .addHttpListener(0, "127.0.0.1", Sockets.into(room, Config.of(), ResponseCodeHandler.HANDLE_404))
                .build();
        listener.start();
        try (TestNode waiter = new TestNode(game)) {
            int port = ((InetSocketAddress) listener.getListenerInfo().get(0).getAddress()).getPort();
            Wire deaf = new Wire(waiter.http, "ws://127.0.0.1:" + port + "/");
            waiter.client(
                    JsonRoute.JSON.createObjectNode().put("game", "dots"),
                    deaf,
                    room.admit(Arrival.of("Deaf")).ticket());
            waiter.await("it to be seated", () -> transportOfFirstSeat(room).isPresent());
            Transport transport = transportOfFirstSeat(room).orElseThrow();

            int taken = 0;
            while (taken < TOO_MANY_BYTES && room.ask(host -> sendBurst(transport))) {
                taken += 32 * Transport.MAX_PACKET_BYTES;
            }

            assertThat(taken).isPositive().isLessThan(TOO_MANY_BYTES);
            waiter.await(
                    "its seat to be freed", () -> transportOfFirstSeat(room).isEmpty());
            waiter.await("its packets to be drained", () -> transport.receive(0) == null);
            assertThat(transport.closure()).isEqualTo(CloseReason.TOO_SLOW.because("it has stopped reading"));
        } finally {
            rooms.stop();
            listener.stop();
        }
    }

    private static boolean sendBurst(Transport transport) {
        byte[] packet = new byte[Transport.MAX_PACKET_BYTES];
        return IntStream.range(0, 32).allMatch(i -> transport.send(packet, packet.length, 0));
    }

    private static Optional<Transport> transportOfFirstSeat(LiveRoom room) {
        try {
            return room.ask(host -> Optional.ofNullable(host.transport(0)));
        } catch (Refusal e) {
            throw new AssertionError(e);
        }
    }
}
