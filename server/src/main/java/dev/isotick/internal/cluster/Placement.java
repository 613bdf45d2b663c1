package dev.isotick.internal.cluster;

import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.bits.Hash;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which node gets a room, by the cards of one beat. Nodes that hold the same cards give the same answers. */
final class Placement {
    private final List<Card> cards;

    /** The rooms that this node has sent to each since, so that a burst does not all go to one. */
    private final Map<String, Integer> sent = new HashMap<>();

    Placement(List<Card> cards) {
        this.cards = cards.stream()
                .filter(card -> card.stage() != Card.Stage.SHUT)
                .sorted(Comparator.comparing(Card::id))
                .toList();
    }

    /** Returns the nodes that answer requests. */
    List<Card> all() {
        return cards;
    }

    Optional<Card> byId(String id) {
        return cards.stream().filter(card -> card.id().equals(id)).findFirst();
    }

    /** Returns the least loaded open node with a game. With no fingerprint, any version of it will do. */
    synchronized Optional<Card> forNewRoom(String game, @Nullable String fingerprint) {
        Optional<Card> least = offering(game, fingerprint)
                .filter(card -> card.stage() == Card.Stage.OPEN)
                .min(Comparator.comparingInt(card -> card.load() + sent.getOrDefault(card.id(), 0)));
        least.ifPresent(card -> sent.merge(card.id(), 1, Integer::sum));
        return least;
    }

    /** Returns the node with the fullest room that has a seat, or else the least loaded: two visitors at once meet there. */
    Optional<Card> forQuickJoin(String game, @Nullable String fingerprint) {
        ToIntFunction<Card> fullest =
                card -> Objects.requireNonNull(card.games().get(game)).fullest();
        return offering(game, fingerprint)
                .filter(card -> card.stage() == Card.Stage.OPEN
                        || (card.stage() == Card.Stage.FULL && fullest.applyAsInt(card) >= 0))
                .min(Comparator.comparingInt(fullest).reversed().thenComparingInt(Card::load));
    }

    /** Spreads a dead node's rooms by a hash, among the most willing of those with the right rules. */
    Optional<Card> forOrphan(Manifest room) {
        return cards.stream()
                .filter(card -> card.canRun(room))
                .min(Comparator.comparing(Card::stage)
                        .thenComparingInt(card -> Hash.finish(Hash.add(Hash.add(0, card.id()), room.id()))));
    }

    private Stream<Card> offering(String game, @Nullable String fingerprint) {
        return cards.stream().filter(card -> card.offers(game, fingerprint));
    }
}
