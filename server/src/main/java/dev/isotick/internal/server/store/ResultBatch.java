package dev.isotick.internal.server.store;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A few reports of one room, in JSON. A later release must go on reading it. */
public record ResultBatch(String id, String room, String game, List<SavedReport> reports) {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int MAX_REPORTS = 32;

    public ResultBatch {
        Objects.requireNonNull(room, "the room is missing");
        Objects.requireNonNull(game, "the game is missing");
        reports = List.copyOf(reports);
    }

    /** Each is named for its first and last report, so that a write which is tried again cannot replace one by another. */
    static List<ResultBatch> of(RoomSpec room, List<SavedReport> reports) {
        List<ResultBatch> batches = new ArrayList<>();
        for (int from = 0; from < reports.size(); from += MAX_REPORTS) {
            List<SavedReport> some = reports.subList(from, Math.min(reports.size(), from + MAX_REPORTS));
            SavedReport first = some.get(0);
            SavedReport last = some.get(some.size() - 1);
            String id = room.id() + "-" + first.tick() + "x" + first.index() + "x" + last.tick() + "x" + last.index();
            batches.add(new ResultBatch(id, room.id(), room.game(), some));
        }
        return batches;
    }

    static ResultBatch read(byte[] json) throws IOException {
        return JSON.readValue(json, ResultBatch.class);
    }

    byte[] write() throws IOException {
        return JSON.writeValueAsBytes(this);
    }
}
