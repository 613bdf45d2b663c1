package dev.isotick.internal.server.net.listen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.connect.TransportChoice;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Resume;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.net.quic.QuicDialer;
import dev.isotick.internal.server.net.quic.QuicListener;
import dev.isotick.internal.wire.Connection;
import dev.isotick.internal.wire.Limits;
import dev.isotick.session.Client;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits that both transports share. */
class LinkLimitsIT {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final int PATIENCE_MS = 30_000;

    /** In a first datagram, after the flags, the version and the id's length. */
    private static final int CONNECTION_ID_OFFSET = 6;

    /** The first handshake of a JVM loads many classes, and could outlast a short handshake time. */
    @BeforeAll
    static void warmQuicUp() throws Exception {
        try (TestNode server = new TestNode(Map.of("handshake-seconds", "600"), new Dots())) {
            new LobbyClient(server.url)
                    .connect(server.book(server.openRoom("dots"), "Ada"), TransportChoice.WEBTRANSPORT);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WEBSOCKET", "WEBTRANSPORT"})
    void aBacklogIsTakenButAFloodIsCutWithItsReason(TransportChoice carrier) throws Exception {
        try (TestNode server = new TestNode(Map.of("max-packets-per-second", "100"), new Dots())) {
            String room = server.openRoom("dots");
            JsonNode seat = server.book(room, "Ada");
            Transport link = new LobbyClient(server.url).connect(seat, carrier);
            Client client = server.client(seat, link, seat.get("ticket").asText());
            server.await("play", () -> client.state() == Session.State.PLAYING);
            // An admitted client may repeat its greeting, so these break no rule but the rate.
            BitWriter greeting = new Resume(0, "", 0).write();

            IntStream.range(0, 200).forEach(i -> Connection.greet(link, greeting, 0));
            server.assertPlaysOn(room, client);

            server.await("it to be cut", () -> {
                IntStream.range(0, 50).forEach(i -> Connection.greet(link, greeting, 0));
                return client.closure() != null;
            });
            assertThat(client.closure()).isEqualTo(CloseReason.BAD_PACKET.because("more than 100 packets a second"));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WEBSOCKET", "WEBTRANSPORT"})
    void aLinkOverTheLimitHearsWhy(TransportChoice carrier) throws Exception {
        try (TestNode server = new TestNode(Map.of("max-connections-per-address", "1"), new Dots())) {
            JsonNode seat = server.book(server.openRoom("dots"), "Ada");
            LobbyClient lobby = new LobbyClient(server.url);
            Transport first = lobby.connect(seat, carrier);

            Transport second = lobby.connect(seat, carrier);

            server.await("a refusal", () -> second.closure() != null);
            assertThat(second.closure().reason()).isEqualTo(CloseReason.LOST);
            assertThat(second.closure().detail()).contains("connections");
            assertThat(first.closure()).isNull();
        }
    }

    @Test
    void openingSessionsTooOftenIsRefused() throws Exception {
        try (TestNode server = new TestNode(Map.of("max-resumes-per-minute", "1"), new Dots())) {
            JsonNode seat = server.book(server.openRoom("dots"), "Ada");
            LobbyClient lobby = new LobbyClient(server.url);
            assertThat(lobby.connect(seat, TransportChoice.WEBTRANSPORT).closure())
                    .isNull();

            assertThat(lobby.connect(seat, TransportChoice.WEBTRANSPORT)
                            .closure()
                            .detail())
                    .containsIgnoringCase("again");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void oneAddressHoldsOnlyItsShareOfTcpConnectionsUnlessItIsAProxy(boolean proxy) throws Exception {
        List<Socket> held = new ArrayList<>();
        try (TestNode server = new TestNode(
                Map.of(
                        "max-connections-per-address",
                        "1",
                        "handshake-seconds",
                        "600",
                        "trusted-proxy",
                        proxy ? "127.0.0.1" : "127.0.0.2"),
                new Dots())) {
            for (int i = 0; i < 20; i++) {
                held.add(new Socket(LOOPBACK, server.url.getPort()));
                assertThat(isServed(held.get(i))).isTrue();
            }
            held.add(new Socket(LOOPBACK, server.url.getPort()));
            assertThat(isServed(held.get(20))).isEqualTo(proxy);

            held.get(0).close();
            server.await("room for another", () -> {
                try (Socket next = new Socket(LOOPBACK, server.url.getPort())) {
                    return isServed(next);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } finally {
            for (Socket socket : held) {
                socket.close();
            }
        }
    }

    private static boolean isServed(Socket socket) throws IOException {
        socket.setSoTimeout(PATIENCE_MS);
        try {
            socket.getOutputStream().write("HEAD /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(UTF_8));
            return socket.getInputStream().read() >= 0;
        } catch (SocketException reset) {
            return false;
        }
    }

    /** All wait together, since this takes real time. */
    @Test
    void whateverStopsPartWayInIsClosedAfterTheHandshakeTime() throws Exception {
        try (TestNode server = new TestNode(Map.of("handshake-seconds", "2"), new Dots());
                Socket mute = new Socket(LOOPBACK, server.url.getPort())) {
            JsonNode seat = server.book(server.openRoom("dots"), "Ada");
            LobbyClient quic = new LobbyClient(server.url);
            Transport silent = quic.connect(seat, TransportChoice.WEBTRANSPORT);
            List<Transport> ticketless =
                    List.of(server.connect(seat), quic.connect(seat, TransportChoice.WEBTRANSPORT));
            List<Connection> talkers = ticketless.stream()
                    .map(link -> new Connection(link, Limits.CLIENT, new Listener(), -1000))
                    .toList();

            server.await("each to be closed", () -> {
                for (Connection talker : talkers) {
                    talker.receive(0, PATIENCE_MS);
                    talker.flush();
                }
                return silent.closure() != null && talkers.stream().allMatch(talker -> talker.closure() != null);
            });

            assertThat(silent.closure().detail()).isEqualTo("no packet came in 2 s");
            assertThat(talkers)
                    .allSatisfy(talker -> assertThat(talker.closure().detail()).contains("2000 ms"));
            mute.setSoTimeout(PATIENCE_MS);
            assertThat(mute.getInputStream().read()).isEqualTo(-1);
            server.await(
                    "QUIC to let go",
                    () -> server.node.listeners.quic().orElseThrow().connections() == 0);
        }
    }

    @Test
    void unfinishedHandshakesAreBoundedAndAPlayerStillGetsIn() throws Exception {
        try (TestNode server = new TestNode(Map.of("handshake-seconds", "600"), new Dots());
                DatagramSocket catcher = new DatagramSocket(0, LOOPBACK);
                DatagramSocket sender = new DatagramSocket(0, LOOPBACK)) {
            QuicListener listener = server.node.listeners.quic().orElseThrow();
            catcher.setSoTimeout(PATIENCE_MS);
            // Real first datagrams, from clients that are never answered, are passed on to the server.
            Set<Long> clients = new HashSet<>();
            while (clients.size() < 70) {
                assertThatThrownBy(() -> QuicDialer.dial(
                                URI.create("https://127.0.0.1:" + catcher.getLocalPort() + "/"),
                                List.of("00"),
                                null,
                                Duration.ofMillis(1)))
                        .isInstanceOf(IOException.class);
                DatagramPacket opening = new DatagramPacket(new byte[1500], 1500);
                do {
                    catcher.receive(opening);
                } while (!clients.add(ByteBuffer.wrap(opening.getData()).getLong(CONNECTION_ID_OFFSET)));
                opening.setSocketAddress(listener.address());
                sender.send(opening);
            }

            Transport player = new LobbyClient(server.url)
                    .connect(server.book(server.openRoom("dots"), "Ada"), TransportChoice.WEBTRANSPORT);

            assertThat(player.closure()).isNull();
            assertThat(listener.connections()).isEqualTo(64 + 1);
        }
    }

    private static final class Listener implements Connection.Endpoint {
        @Override
        public void message(byte[] message) {
            throw new AssertionError("a stranger was sent a message");
        }

        @Override
        public void readClock(BitReader in, double nowMs) {
            throw new AssertionError("a stranger was sent the clock");
        }

        @Override
        public boolean writeClock(BitWriter out, double nowMs) {
            return false;
        }
    }
}
