package dev.isotick.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.server.ids.RoomCode;

/** A room that was open when this was made. */
public final class OpenRoom {
    private final JsonNode entry;

    OpenRoom(JsonNode entry) {
        this.entry = entry;
    }

    /** Returns its id, which {@code POST /api/join} takes. A private room's id is all that keeps it private. */
    public String id() {
        return entry.path("id").asText();
    }

    /** Returns its game's id. */
    public String game() {
        return entry.path("game").asText();
    }

    /** Returns the code that people can type into the lobby. */
    public String code() {
        return RoomCode.of(id(), listed());
    }

    /** Returns whether the lobby shows it. */
    public boolean listed() {
        return !entry.path("private").asBoolean();
    }

    /** Returns how many seats people held or had reserved. */
    public int players() {
        return entry.path("players").asInt();
    }
}
