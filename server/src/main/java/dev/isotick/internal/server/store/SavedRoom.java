package dev.isotick.internal.server.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Objects;

/** A room as a store keeps it, in JSON. A later release must go on reading each format. */
public record SavedRoom(
        int format,
        RoomSpec room,
        int epoch,
        @JsonProperty("bookmark") ResumePoint resumePoint) {
    /** Format 1 is the same without accounts, and without the numbers that then read as 0. */
    private static final int FORMAT = 2;

    private static final ObjectMapper JSON = new ObjectMapper();

    /** It is sound as far as anyone can tell here, and a later release can run it. */
    public static final class TooNew extends IOException {
        TooNew(int format) {
            super("it is in format " + format + ", and this release reads up to format " + FORMAT);
        }
    }

    public SavedRoom {
        Objects.requireNonNull(room, "the room is missing");
        Objects.requireNonNull(resumePoint, "the bookmark is missing");
    }

    /** Throws with words that say what is wrong with it. */
    public static SavedRoom read(String id, byte[] json) throws IOException {
        try {
            JsonNode tree = JSON.readTree(json);
            int format = tree.path("format").asInt();
            if (format > FORMAT) {
                throw new TooNew(format);
            }
            if (format < 1) {
                throw new IOException("it is not a saved room");
            }
            SavedRoom saved = JSON.treeToValue(tree, SavedRoom.class);
            if (!saved.room.id().equals(id)) {
                throw new IOException("it is of a room with another id");
            }
            return saved;
        } catch (JsonProcessingException e) {
            throw new IOException(e.getOriginalMessage(), e);
        }
    }

    static byte[] write(Lease lease, ResumePoint resumePoint) throws IOException {
        return JSON.writeValueAsBytes(new SavedRoom(FORMAT, lease.room(), lease.epoch(), resumePoint));
    }
}
