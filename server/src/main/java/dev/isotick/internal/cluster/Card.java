package dev.isotick.internal.cluster;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.isotick.internal.archive.Manifest;
import java.net.URI;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a node tells the others with each beat.
 *
 * @param url where players and other nodes reach it
 * @param secret what another node shows when it passes a request on
 * @param build a hash of the files that it serves
 * @param load its rooms and its players, added up
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record Card(String id, URI url, String secret, String build, Stage stage, int load, Map<String, Offer> games) {
    /** How willing it is to take rooms, most first. */
    public enum Stage {
        OPEN,
        FULL,
        DRAINING,
        /** It is starting or stopping. */
        SHUT
    }

    /**
     * One game that it has.
     *
     * @param rules as a saved room has them
     * @param fullest how many players its fullest listed room with a free seat has, or -1 if it has no such room
     */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Offer(String fingerprint, int rules, int fullest) {}

    /** Returns the card of a node that does nothing yet. */
    public static Card shut(String id) {
        return new Card(id, URI.create(""), "", "", Stage.SHUT, 0, Map.of());
    }

    /** Returns whether it has a game. With no fingerprint, any version of it will do. */
    boolean offers(String game, @Nullable String fingerprint) {
        Offer offer = games.get(game);
        return offer != null && (fingerprint == null || offer.fingerprint.equalsIgnoreCase(fingerprint));
    }

    boolean canRun(Manifest room) {
        Offer offer = games.get(room.game());
        return offer != null && offer.rules == room.rules();
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
