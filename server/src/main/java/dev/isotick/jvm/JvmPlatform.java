package dev.isotick.jvm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.Link;
import dev.isotick.connect.Platform;
import dev.isotick.game.Game;
import dev.isotick.host.Reply;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.internal.server.client.PendingLink;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.pages.GameFiles;
import io.netty.handler.codec.quic.Quic;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One server, as a JVM reaches it. Any number of connectors may share it, on any threads. */
public final class JvmPlatform implements Platform, AutoCloseable {
    private final LobbyClient lobby;

    private JvmPlatform(URI server) {
        lobby = new LobbyClient(server);
    }

    /**
     * Takes the server's address, such as {@code https://play.example.org}.
     *
     * @throws IllegalArgumentException if that is no web address
     */
    public static JvmPlatform of(String address) {
        return new JvmPlatform(Addresses.web(address));
    }

    /** Returns a connector for one player, and loads the game's assets from the class path if it has yet to. */
    public Connector connector(Game game, ConnectorListener listener) {
        GameFiles.loadAssets(game);
        return new Connector(game, this, listener);
    }

    @Override
    public Supplier<@Nullable Reply> call(String route, @Nullable Map<String, Object> body) {
        CompletableFuture<Reply> reply = lobby.call(route, body)
                .exceptionally(failure -> JsonNodeFactory.instance
                        .objectNode()
                        .put("error", Reply.UNREACHABLE)
                        .put(
                                "message",
                                Objects.requireNonNullElse(failure.getCause(), failure)
                                        .getMessage()))
                .thenApply(json -> path -> text(json.at("/" + path.replace('.', '/'))));
        return () -> reply.getNow(null);
    }

    @Override
    public Link openWebSocket(String url) {
        return new PendingLink("websocket", true, lobby.openWebSocket(url));
    }

    @Override
    public boolean hasWebTransport() {
        return Quic.isAvailable();
    }

    @Override
    public Link openWebTransport(String url, String[] certificateHashes) {
        return new PendingLink("webtransport", false, lobby.openWebTransport(url, List.of(certificateHashes)));
    }

    @Override
    public int randomSeed() {
        return ThreadLocalRandom.current().nextInt();
    }

    @Override
    public String describe() {
        return "Java " + Runtime.version() + " on " + System.getProperty("os.name");
    }

    /** Waits up to 2 s for the goodbyes of the connectors that have left. Without one, the server holds a seat for the grace. */
    @Override
    public void close() {
        lobby.awaitSent();
    }

    private static String text(JsonNode value) {
        if (value.isArray()) {
            return value.valueStream().map(JsonNode::asText).collect(Collectors.joining(","));
        }
        return value.isNull() ? "" : value.asText();
    }
}
