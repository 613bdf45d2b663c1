package dev.isotick.internal.server.http;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Network;
import io.undertow.server.HttpServerExchange;
import io.undertow.util.HeaderMap;
import io.undertow.util.Headers;
import io.undertow.util.HttpString;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The reverse proxies whose word is taken for who sent a request, and to what address. Anyone else's is ignored. */
final class Proxies {
    private static final Logger LOG = LoggerFactory.getLogger(Proxies.class);
    private static final Pattern WITH_PORT = Pattern.compile("^\\[(.*)](?::[0-9]+)?$|^([0-9.]+):[0-9]+$");

    private final List<Network> trusted;
    private final AtomicBoolean warned = new AtomicBoolean();

    Proxies(Config config) {
        trusted = config.listen.trustedProxy;
    }

    /** Makes a request look as it did when it reached the first proxy. */
    void unwrap(HttpServerExchange exchange) {
        HeaderMap headers = exchange.getRequestHeaders();

        InetAddress peer = exchange.getSourceAddress().getAddress();
        List<String> hops = values(headers, Headers.X_FORWARDED_FOR);
        if (!trusts(peer)) {
            if (!hops.isEmpty() && !warned.getAndSet(true)) {
                LOG.warn(
                        "{} sent X-Forwarded-For, which is ignored. If it is your proxy, name it with --trusted-proxy,"
                                + " or all players share the limits of one address",
                        peer.getHostAddress());
            }
            return;
        }
        exchange.setSourceAddress(new InetSocketAddress(client(peer, hops), 0));
        values(headers, Headers.X_FORWARDED_PROTO).stream()
                .findFirst()
                .map(scheme -> scheme.toLowerCase(Locale.ROOT))
                .filter(scheme -> scheme.matches("https?|wss?"))
                .ifPresent(scheme -> exchange.setRequestScheme(scheme.replace("ws", "http")));
        values(headers, Headers.X_FORWARDED_HOST).stream()
                .findFirst()
                .ifPresent(host -> headers.put(Headers.HOST, host));
    }

    /** Each proxy appends whom it heard from. So all that comes before the last stranger is that stranger's claim. */
    InetAddress client(InetAddress peer, List<String> hops) {
        InetAddress client = peer;
        for (int i = hops.size() - 1; i >= 0 && trusts(client); i--) {
            Optional<InetAddress> hop =
                    Network.literal(WITH_PORT.matcher(hops.get(i)).replaceFirst("$1$2"));
            if (hop.isEmpty()) {
                break;
            }
            client = hop.get();
        }
        return client;
    }

    private boolean trusts(InetAddress address) {
        return trusted.stream().anyMatch(network -> network.contains(address));
    }

    private static List<String> values(HeaderMap headers, HttpString name) {
        Collection<String> lines = headers.get(name);
        return lines == null
                ? List.of()
                : Stream.of(String.join(",", lines).split(",", -1))
                        .map(String::strip)
                        .toList();
    }
}
