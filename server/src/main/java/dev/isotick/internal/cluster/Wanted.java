package dev.isotick.internal.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** What a quick-join asks of a room, as far as choosing a node needs. The node that gets it checks it properly. */
record Wanted(String game, @Nullable String fingerprint, JsonNode options, int players) {
    Wanted(Errand join) {
        this(
                join.value("game").asText(),
                join.text("fingerprint"),
                join.value("options"),
                join.value("players").asInt(1));
    }

    boolean hasOptions() {
        return options.isObject() && !options.isEmpty();
    }

    boolean canJoin(Card node) {
        return node.offers(game, fingerprint) && (node.stage() == Card.Stage.OPEN || node.stage() == Card.Stage.FULL);
    }

    /** Returns how many players the fullest fitting room of a lobby's list has, or -1. */
    int fullest(JsonNode rooms) {
        return rooms.valueStream()
                .filter(this::fits)
                .mapToInt(room -> room.path("players").asInt())
                .max()
                .orElse(-1);
    }

    private boolean fits(JsonNode room) {
        return room.path("game").asText().equals(game)
                && !room.path("locked").asBoolean()
                && room.path("seats").asInt() - room.path("players").asInt() >= players
                && options.propertyStream()
                        .allMatch(option -> room.path("options")
                                .path(option.getKey())
                                .asText()
                                .equalsIgnoreCase(option.getValue().asText()));
    }
}
