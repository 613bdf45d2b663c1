package dev.isotick.internal.server.cluster;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import dev.isotick.internal.server.room.GameType;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomSpec;
import java.net.URI;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a node tells the others with each heartbeat.
 *
 * @param url where players and other nodes reach it
 * @param secret what another node shows when it passes a request on
 * @param build a hash of the files that it serves
 * @param load its rooms and its players, added up
 */
@JsonIgnoreProperties(ignoreUnknown = true)
public record NodeInfo(
        String id, URI url, String secret, String build, Stage stage, int load, Map<String, Offer> games) {
    private static final int MAX_KINDS = 256;

    /** How willing it is to take rooms, most first. */
    public enum Stage {
        OPEN,
        FULL,
        DRAINING,
        /** It is stopping. */
        SHUT
    }

    /**
     * One game that it has.
     *
     * @param rules as a saved room has them, as are the next two
     * @param takesOver whether rooms of earlier rules may move to these
     * @param page the id of its page, or nothing
     * @param opensRooms whether it does more than carry saved ones on
     * @param freeRooms for each kind of public room with a free seat, how many players its fullest such room has
     */
    @JsonIgnoreProperties(ignoreUnknown = true)
    public record Offer(
            String fingerprint,
            int rules,
            int code,
            long deployedMs,
            boolean takesOver,
            String page,
            boolean opensRooms,
            @JsonSetter(nulls = Nulls.AS_EMPTY) Map<String, Integer> freeRooms) {}

    /** Returns the same node, with its rooms as they are now. */
    NodeInfo with(Rooms rooms, boolean leaving) {
        Map<String, Offer> offers = new HashMap<>();
        for (RoomType type : rooms.types.all()) {
            Map<String, Integer> freeRooms = new HashMap<>();
            for (HostedRoom room : rooms.listed(each -> each.type == type && each.freeSeats() > 0)) {
                if (freeRooms.size() < MAX_KINDS || room.kind.equals(RoomType.USUAL_KIND)) {
                    freeRooms.putIfAbsent(room.kind, room.seatsTaken());
                }
            }
            offers.put(
                    type.id(),
                    new Offer(
                            type.fingerprint(),
                            type.rules(),
                            type.game.rulebook().code,
                            type.deployedMs,
                            type.game.rulebook().takesOver,
                            type instanceof GameType game ? game.page().id() : "",
                            rooms.types.offered().contains(type),
                            freeRooms));
        }
        Stage now = leaving
                ? Stage.SHUT
                : rooms.isDraining() ? Stage.DRAINING : rooms.capacity.isFull() ? Stage.FULL : Stage.OPEN;
        int sum = rooms.all().stream().mapToInt(room -> 1 + room.seatsTaken()).sum();
        return new NodeInfo(id, url, secret, build, now, sum, offers);
    }

    /** Returns whether it opens rooms of a game. With no fingerprint, any version of it will do. */
    boolean offers(String game, @Nullable String fingerprint) {
        Offer offer = games.get(game);
        return offer != null
                && offer.opensRooms
                && (fingerprint == null || offer.fingerprint.equalsIgnoreCase(fingerprint));
    }

    /** Returns how many players its fullest room of a kind with a free seat has, or -1 if it has none. */
    int fullest(String game, String kind) {
        Offer offer = games.get(game);
        return offer == null ? -1 : offer.freeRooms.getOrDefault(kind, -1);
    }

    /** Returns whether it has a room's own rules. */
    boolean hasRulesOf(RoomSpec room) {
        Offer offer = games.get(room.game());
        return offer != null && room.isUnder(offer.rules, offer.code);
    }

    /** Returns whether it has those, or later ones that the room may move to. */
    boolean canRun(RoomSpec room) {
        Offer offer = games.get(room.game());
        return hasRulesOf(room) || (offer != null && offer.takesOver && offer.deployedMs >= room.deployedMs());
    }

    /** Returns whether it has only earlier rules than a room's. */
    boolean isBehind(RoomSpec room) {
        Offer offer = games.get(room.game());
        return offer != null && !hasRulesOf(room) && offer.deployedMs < room.deployedMs();
    }

    /** It leaves the secret out. */
    @Override
    public String toString() {
        return url.toString();
    }
}
