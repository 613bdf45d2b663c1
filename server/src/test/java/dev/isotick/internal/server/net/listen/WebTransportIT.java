package dev.isotick.internal.server.net.listen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.TransportChoice;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.net.quic.QuicDialer;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WebTransportIT {
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    @Test
    void aRoomMixesBothTransportsAndEachHearsWhyItClosed() throws Exception {
        try (TestNode server = new TestNode(new Dots())) {
            String room = server.openRoom("dots");
            Client overTcp = server.play(room, "Ada");
            JsonNode seat = server.book(room, "Bo");
            Transport link = new LobbyClient(server.url).connect(seat, TransportChoice.WEBTRANSPORT);
            Client overUdp = server.client(seat, link, seat.get("ticket").asText());

            server.assertPlaysOn(room, overUdp);
            server.assertPlaysOn(room, overTcp);
            assertThat(link.name()).isEqualTo("webtransport");
            assertThat(link.reliable()).isFalse();

            server.ask(room, host -> {
                host.kick(1, "enough");
                return true;
            });
            server.await("the kick", () -> overUdp.closure() != null);
            assertThat(overUdp.closure()).isEqualTo(CloseReason.KICKED.because("enough"));
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"WEBSOCKET", "WEBTRANSPORT"})
    void aServerThatStopsSaysSo(TransportChoice carrier) throws Exception {
        TestNode server = new TestNode(new Dots());
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        Client client = server.client(
                seat,
                new LobbyClient(server.url).connect(seat, carrier),
                seat.get("ticket").asText());
        server.await("play", () -> client.state() == Session.State.PLAYING);

        server.node.close();

        server.await("the goodbye", () -> client.closure() != null);
        assertThat(client.closure().detail()).contains("the server is");
    }

    @Test
    void aSeatResumesOnTheOtherTransportAndBack() throws Exception {
        try (TestNode server = new TestNode(new Dots())) {
            String room = server.openRoom("dots");
            JsonNode seat = server.book(room, "Ada");
            Client client =
                    server.client(seat, server.connect(seat), seat.get("ticket").asText());
            List<String> used = new ArrayList<>();
            server.assertPlaysOn(room, client);

            for (TransportChoice carrier : List.of(TransportChoice.WEBTRANSPORT, TransportChoice.WEBSOCKET)) {
                Transport link = new LobbyClient(server.url).connect(seat, carrier);
                double before = client.read(Meter.RECONNECTS);
                client.reconnectWith(attempt -> {
                            used.add(link.name());
                            attempt.connected(link, seat.get("token").asText());
                        })
                        .disconnect();
                server.await("a resume over " + carrier, () -> client.read(Meter.RECONNECTS) > before);
                server.assertPlaysOn(room, client);
            }

            assertThat(used).startsWith("webtransport").endsWith("websocket");
            assertThat(server.namesIn(room)).containsExactly("Ada");
        }
    }

    @Test
    void onlyTheSiteThatJoinedAndAllowedOnesPassTheOriginCheck() throws Exception {
        try (TestNode server = new TestNode(Map.of("webtransport-port", "0"), new Dots())) {
            JsonNode seat = server.book(server.openRoom("dots"), "Ada");

            for (String origin : List.of("http://" + server.url.getAuthority(), TestNode.FRIENDLY_ORIGIN)) {
                assertThat(dial(seat, url -> url, origin).closure()).as(origin).isNull();
            }
            for (String origin : List.of("https://stranger.example", "http://127.0.0.1:1", "null", "")) {
                assertThatThrownBy(() -> dial(seat, url -> url, origin))
                        .as(origin)
                        .hasMessageContaining("403");
            }
        }
    }

    @Test
    void aWrongAddressOrCertificateIsRefusedWithItsCause() throws Exception {
        try (TestNode server = new TestNode(new Dots())) {
            String room = server.openRoom("dots");
            JsonNode seat = server.book(room, "Ada");

            assertThat(dial(seat, url -> url.replace(room, "gone"), null).closure())
                    .isEqualTo(CloseReason.LOST.because(Refusal.unknownRoom().getMessage()));
            assertThatThrownBy(() -> dial(seat, url -> url.replace("/wt/", "/"), null))
                    .hasMessageContaining("404");
            URI url = URI.create(seat.at("/webtransport/url").asText());
            for (List<String> hashes : List.of(List.of("00"), List.<String>of())) {
                assertThatThrownBy(() -> QuicDialer.dial(url, hashes, null, PATIENCE))
                        .hasMessageContaining("CERTIFICATE");
            }
        }
    }

    @Test
    void withItsPortTakenTheServerOffersOnlyWebSocket() throws Exception {
        try (DatagramSocket squatter = new DatagramSocket(0, LOOPBACK);
                TestNode server = new TestNode(Map.of("webtransport-port", "" + squatter.getLocalPort()), new Dots())) {
            JsonNode seat = server.book(server.openRoom("dots"), "Ada");

            assertThat(seat.has("webtransport")).isFalse();
            Connector bot = JvmPlatform.of(server.url.toString())
                    .connector(new Dots(), new ConnectorListener() {})
                    .play(PlayRequest.of("Bo"));
            server.await("the bot plays", () -> {
                bot.poll(System.nanoTime() / 1e6);
                return bot.state() == Session.State.PLAYING;
            });
            assertThat(bot.transport()).isEqualTo("websocket");
            assertThatThrownBy(() -> new LobbyClient(server.url).connect(seat, TransportChoice.WEBTRANSPORT))
                    .hasMessageContaining("does not offer WebTransport");
        }
    }

    @Test
    void theAddressThatIsHandedOutIsOneThatThePlayerCanReach() {
        try (TestNode server = new TestNode(new Dots())) {
            NetworkListeners listeners = server.node.listeners;
            String own = "https://127.0.0.1:"
                    + listeners.quic().orElseThrow().address().getPort();

            assertThat(listeners.connectSources(server.url)).containsExactly(own);
            assertThat(listeners.connectSources(URI.create("http://localhost:8080/")))
                    .containsExactly(own);
            assertThat(listeners.connectSources(URI.create("https://play.example/")))
                    .isEmpty();
        }
        try (TestNode server = new TestNode(Map.of("webtransport-url", "https://udp.example:4433"), new Dots())) {
            assertThat(server.book(server.openRoom("dots"), "Ada")
                            .at("/webtransport/url")
                            .asText())
                    .startsWith("https://udp.example:4433/wt/");
        }
    }

    @Test
    void aRotationDropsNoSessionAndSpoilsNoReply() throws Exception {
        AtomicReference<Instant> now = new AtomicReference<>(Instant.now());
        Config config = TestNode.config();
        try (TestNode server = new TestNode(new Dots());
                NetworkListeners listeners = new NetworkListeners(
                        config,
                        id -> server.node.rooms.get(id).wake(),
                        new ClientLimits(config, () -> 0),
                        server.node.threads.grid,
                        now::get)) {
            listeners.bind(exchange -> {});
            String room = server.openRoom("dots");
            ObjectNode seat = (ObjectNode) server.book(room, "Ada");
            listeners.advertise(server.url, room, seat);
            Client client = server.client(
                    seat, dial(seat, url -> url, null), seat.get("ticket").asText());
            server.assertPlaysOn(room, client);

            now.set(now.get().plus(Duration.ofDays(8)));
            assertThat(dial(seat, url -> url, null).closure()).isNull();
            now.set(now.get().plus(Duration.ofDays(8)));
            assertThatThrownBy(() -> dial(seat, url -> url, null)).hasMessageContaining("CERTIFICATE");

            listeners.advertise(server.url, room, seat);
            assertThat(dial(seat, url -> url, null).closure()).isNull();
            server.assertPlaysOn(room, client);
        }
    }

    private static Transport dial(JsonNode seat, UnaryOperator<String> address, String origin)
            throws IOException, InterruptedException {
        List<String> hashes = new ArrayList<>();
        seat.at("/webtransport/certificateHashes").forEach(hash -> hashes.add(hash.asText()));
        return QuicDialer.dial(
                URI.create(address.apply(seat.at("/webtransport/url").asText())), hashes, origin, PATIENCE);
    }
}
