package dev.isotick.internal.server.net.listen;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.limits.AddressBlock;
import java.net.InetAddress;
import java.nio.channels.Channel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps one address from holding every TCP connection that the listener will accept. A trusted proxy may. */
final class TcpAddressLimit {
    private static final int FIRST_SWEEP = 64;

    private final int most;
    private final List<Network> proxies;

    /** Closed ones are swept out whenever the count has doubled, so this is bounded by those that are open. */
    private final Map<AddressBlock, List<Channel>> held = new HashMap<>();

    private int count;
    private int sweepAt = FIRST_SWEEP;

    TcpAddressLimit(Config config) {
        // Beside its socket, a tab keeps a few connections for pages and the API.
        most = 4 * config.limits.connectionsPerAddress + 16;
        proxies = config.listen.trustedProxy;
    }

    /** Returns false if the address has its share already. */
    synchronized boolean take(InetAddress peer, Channel connection) {
        if (proxies.stream().anyMatch(proxy -> proxy.contains(peer))) {
            return true;
        }
        if (count >= sweepAt) {
            held.values().forEach(this::forgetClosed);
            held.values().removeIf(List::isEmpty);
            sweepAt = FIRST_SWEEP + 2 * count;
        }
        List<Channel> share = held.computeIfAbsent(AddressBlock.of(peer), unused -> new ArrayList<>());
        if (share.size() >= most) {
            forgetClosed(share);
        }
        if (share.size() >= most) {
            return false;
        }
        share.add(connection);
        count++;
        return true;
    }

    private void forgetClosed(List<Channel> share) {
        count -= share.size();
        share.removeIf(connection -> !connection.isOpen());
        count += share.size();
    }
}
