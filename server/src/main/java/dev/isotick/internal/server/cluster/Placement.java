package dev.isotick.internal.server.cluster;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.server.store.RoomSpec;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which node gets a room, by what one heartbeat told of them. Nodes that were told the same give the same answers. */
public final class Placement {
    private final String self;
    private final List<NodeInfo> alive;

    /** The rooms that this node has sent to each since, so that a burst does not all go to one. */
    private final Map<String, Integer> sent = new HashMap<>();

    Placement(String self, List<NodeInfo> alive) {
        this.self = self;
        this.alive = alive.stream().sorted(Comparator.comparing(NodeInfo::id)).toList();
    }

    /** Returns the other nodes that answer requests. */
    public List<NodeInfo> others() {
        return serving().filter(node -> !isSelf(node)).toList();
    }

    boolean isSelf(NodeInfo node) {
        return node.id().equals(self);
    }

    Optional<NodeInfo> byId(String id) {
        return alive.stream().filter(node -> node.id().equals(id)).findFirst();
    }

    /** Returns the least loaded open node with a game. With no fingerprint, any version of it will do. */
    synchronized Optional<NodeInfo> forNewRoom(String game, @Nullable String fingerprint) {
        Optional<NodeInfo> least = serving()
                .filter(node -> node.offers(game, fingerprint) && node.stage() == NodeInfo.Stage.OPEN)
                .min(Comparator.comparingInt(node -> node.load() + sent.getOrDefault(node.id(), 0)));
        least.ifPresent(node -> sent.merge(node.id(), 1, Integer::sum));
        return least;
    }

    /** Returns the node with the fullest room that has a seat, or else the least loaded: two visitors at once meet there. */
    Optional<NodeInfo> forQuickJoin(String game, @Nullable String fingerprint, String kind) {
        return serving()
                .filter(node -> node.offers(game, fingerprint))
                .filter(node -> node.stage() == NodeInfo.Stage.OPEN
                        || (node.stage() == NodeInfo.Stage.FULL && node.fullest(game, kind) >= 0))
                .min(Comparator.comparingInt((NodeInfo node) -> -node.fullest(game, kind))
                        .thenComparingInt(NodeInfo::load));
    }

    /** Sends all who play again after one room to one node, by a hash. */
    Optional<NodeInfo> forNextMatch(String game, @Nullable String fingerprint, String after) {
        return mostWilling(node -> node.offers(game, fingerprint), node -> true, after);
    }
    /** Spreads a dead node's rooms by a hash, among the most willing of those that can run them. Their own rules come first. */
    Optional<NodeInfo> forOrphan(RoomSpec room) {
        return mostWilling(node -> node.canRun(room), node -> node.hasRulesOf(room), room.id());
    }

    /** Returns the ids of the pages that any node serves. */
    public Set<String> pages() {
        return alive.stream()
                .flatMap(node -> node.games().values().stream())
                .map(NodeInfo.Offer::page)
                .collect(Collectors.toSet());
    }

    private Optional<NodeInfo> mostWilling(Predicate<NodeInfo> able, Predicate<NodeInfo> preferred, String key) {
        return serving()
                .filter(able)
                .min(Comparator.comparing(NodeInfo::stage)
                        .thenComparing(node -> !preferred.test(node))
                        .thenComparingInt(node -> Hash.finish(Hash.add(Hash.add(0, node.id()), key))));
    }

    private Stream<NodeInfo> serving() {
        return alive.stream().filter(node -> node.stage() != NodeInfo.Stage.SHUT);
    }
}
