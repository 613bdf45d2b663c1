package dev.isotick.internal.server.net.listen;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.config.Addresses;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.ClientLimits;
import dev.isotick.internal.server.net.Destination;
import dev.isotick.internal.server.net.quic.QuicListener;
import dev.isotick.internal.server.net.tls.Certificates;
import dev.isotick.internal.server.net.tls.SelfSigned;
import dev.isotick.internal.server.tick.TickGrid;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.InstantSource;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Opens the WebTransport listener if it can be opened, and says where each player finds it. */
final class WebTransportListener {
    private static final Logger LOG = LoggerFactory.getLogger(WebTransportListener.class);
    private static final Pattern LOCAL_NAME = Pattern.compile("(?i)(.+\\.)?localhost\\.?|0\\.0\\.0\\.0");
    private static final Pattern LOOPBACK = Pattern.compile("127\\.[0-9.]+|\\[[0:]+1?\\]");

    private final Config config;
    private final InetAddress host;
    private final boolean selfSigned;
    private @Nullable QuicListener prepared;
    private volatile @Nullable QuicListener open;

    /** Takes the operator's certificate, if there is one. */
    WebTransportListener(
            Config config,
            Destination.Finder rooms,
            ClientLimits limits,
            TickGrid grid,
            @Nullable Certificates given,
            InstantSource clock) {
        this.config = config;
        host = Optional.ofNullable(config.transport.webtransportHost).orElse(config.host());
        selfSigned = given == null || config.transport.webtransportSelfSigned;
        if (config.transport.webtransport) {
            try {
                prepared = new QuicListener(
                        config, rooms, limits, grid, given == null || selfSigned ? new SelfSigned(clock) : given);
            } catch (IOException | IllegalArgumentException e) {
                doWithout(e);
            }
        }
    }

    void open(int httpPort) {
        if (prepared == null) {
            return;
        }
        Optional<Integer> chosen = Optional.ofNullable(config.transport.webtransportPort);
        try {
            try {
                prepared.bind(new InetSocketAddress(host, chosen.orElse(httpPort)));
            } catch (IOException taken) {
                if (chosen.isPresent() || config.port() != 0) {
                    throw taken;
                }
                // Any port was asked for, and the one that was free for TCP is not for UDP.
                prepared.bind(new InetSocketAddress(host, 0));
            }
            open = prepared;
        } catch (IOException e) {
            doWithout(e);
            close();
        }
    }

    Optional<QuicListener> listener() {
        return Optional.ofNullable(open);
    }

    void advertise(URI base, String room, ObjectNode reply) {
        listener()
                .ifPresent(listener -> origin(base).ifPresent(origin -> {
                    ObjectNode offer = reply.putObject("webtransport").put("url", origin + listener.path(room, base));
                    listener.certificateHashes().forEach(offer.putArray("certificateHashes")::add);
                }));
    }

    /** Returns where a player who reached the lobby at {@code base} reaches the listener, if they can. */
    Optional<String> origin(URI base) {
        return listener()
                .flatMap(listener -> Optional.ofNullable(config.transport.webtransportUrl)
                        .map(Addresses::origin)
                        .or(() -> hostFor(base.getHost())
                                .map(name -> "https://" + name + ":"
                                        + listener.address().getPort())));
    }

    void close() {
        open = null;
        if (prepared != null) {
            prepared.close();
            prepared = null;
        }
    }

    private Optional<String> hostFor(@Nullable String pageHost) {
        if (pageHost == null) {
            return Optional.empty();
        }
        if (!LOCAL_NAME.matcher(pageHost).matches()
                && !LOOPBACK.matcher(pageHost).matches()) {
            // Behind a proxy, a listener on loopback would only make each player wait to find that out.
            return host.isLoopbackAddress() && selfSigned ? Optional.empty() : Optional.of(pageHost);
        }
        // A browser tries one address of "localhost", perhaps the wrong one. Only a pinned certificate fits any name.
        if (!selfSigned) {
            return Optional.of(pageHost);
        } else if (host.isAnyLocalAddress()) {
            return Optional.of("127.0.0.1");
        }
        return Optional.of(host instanceof Inet6Address ? "[" + host.getHostAddress() + "]" : host.getHostAddress());
    }

    private static void doWithout(Exception cause) {
        LOG.warn("WebTransport is off, and players will use WebSocket: {}", cause.getMessage());
    }
}
