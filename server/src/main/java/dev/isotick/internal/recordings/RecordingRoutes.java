package dev.isotick.internal.recordings;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.archive.Archive;
import dev.isotick.internal.archive.RecordingStore;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.StorageFlags;
import dev.isotick.internal.guard.Refusal;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.http.Routes;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rooms.Rooms;
import io.undertow.server.HttpServerExchange;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Recordings over HTTP: any of them for the operator, and for players those that give nothing away. */
public final class RecordingRoutes {
    private static final int MAX_LISTED = 200;

    /** More than any header takes. */
    private static final int HEADER_BYTES = 8192;

    private final Rooms rooms;
    private final StorageFlags.Sharing sharing;

    private RecordingRoutes(Config config, Rooms rooms) {
        this.rooms = rooms;
        sharing = config.storage.shareRecordings;
    }

    public static void mount(Config config, Routes routes, Rooms rooms) {
        RecordingRoutes recordings = new RecordingRoutes(config, rooms);
        routes.get(
                "/admin/api/recordings", routes.adminToken.guard(JsonRoute.of((exchange, body) -> recordings.list())));
        routes.get(
                "/admin/api/rooms/{id}/recording",
                routes.adminToken.guard(exchange -> exchange.dispatch(() -> recordings.send(exchange, true))));
        routes.get("/api/recordings/{id}", exchange -> exchange.dispatch(() -> recordings.send(exchange, false)));
    }

    private List<ObjectNode> list() throws Refusal {
        List<ObjectNode> list = new ArrayList<>();
        Archive archive = rooms.archive().orElse(null);
        try {
            for (RecordingStore.Entry entry : archive == null
                    ? List.<RecordingStore.Entry>of()
                    : archive.storage().newest(MAX_LISTED)) {
                header(entry)
                        .ifPresent(header -> list.add(JsonRoute.JSON
                                .createObjectNode()
                                .put("id", entry.room())
                                .put("game", header.game())
                                .put("sync", header.sync())
                                .put("startedAt", header.startedAt())
                                .put("bytes", entry.bytes())
                                .put("running", entry.running())));
            }
        } catch (IOException e) {
            throw Archive.storeIsDown();
        }
        list.sort(
                Comparator.comparing((ObjectNode each) -> each.get("startedAt").asText())
                        .reversed());
        return list;
    }

    private void send(HttpServerExchange exchange, boolean toOperator) {
        String id = JsonRoute.pathPart(exchange, "id");
        try {
            Optional<RecordingStore.Entry> found = archive().find(id);
            if (!toOperator
                    && found.map(RecordingStore.Entry::running)
                            .orElse(rooms.findRoom(id).isPresent())) {
                throw new Refusal(403, "still-running", "This match can be watched again once its room has ended.");
            }
            RecordingStore.Entry entry = found.orElseThrow(() -> new Refusal(
                    404,
                    "no-recording",
                    "There is no recording of that room. Nobody played in it, or it is no longer kept."));
            if (!toOperator) {
                checkShared(entry);
            }
            new Download(archive().storage(), entry).start(exchange);
        } catch (Refusal refusal) {
            JsonRoute.refuse(exchange, refusal);
        } catch (IOException e) {
            JsonRoute.refuse(exchange, Archive.storeIsDown());
        }
    }

    private void checkShared(RecordingStore.Entry entry) throws Refusal {
        if (sharing == StorageFlags.Sharing.NONE) {
            throw new Refusal(403, "not-shared", "This server does not share its recordings.");
        }
        if (sharing == StorageFlags.Sharing.OPEN
                && header(entry).map(Header::hidden).orElse(true)) {
            throw new Refusal(
                    403,
                    "not-shared",
                    "This recording holds what players may not see, so only the server's operator can open it.");
        }
    }

    private Optional<Header> header(RecordingStore.Entry entry) throws Refusal {
        try {
            return Optional.of(Recording.read(archive().storage().read(entry.room(), 0, HEADER_BYTES))
                    .header());
        } catch (Malformed | NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw Archive.storeIsDown();
        }
    }

    private Archive archive() throws Refusal {
        return rooms.archive()
                .orElseThrow(() -> new Refusal(404, "no-recording", "This server does not record its rooms."));
    }
}
