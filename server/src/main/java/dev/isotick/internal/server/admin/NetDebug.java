package dev.isotick.internal.server.admin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.RoomLog;
import dev.isotick.internal.server.room.Rooms;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code --net-debug}: a line a second for each person's seat.  */
final class NetDebug {
    private static final Logger LOG = LoggerFactory.getLogger(NetDebug.class);

    /** Those of a seat's figures that go in its line, if it has them. */
    private static final List<String> KEYS = List.of(
            "presence",
            "transport",
            "rttMs",
            "lossPercent",
            "bufferTicks",
            "bytesInPerSecond",
            "bytesOutPerSecond",
            "duplicates",
            "unapplied",
            "filledTicks");

    private record Reading(String place, ArrayNode seats) {}

    private final Rooms rooms;
    private final RoomSurvey<Reading> readings = new RoomSurvey<>(
            (room, program) -> new Reading(
                    room.spec.label()
                            + (program instanceof GameProgram game
                                    ? " tick " + game.host().tick()
                                    : ""),
                    RoomJson.seats(program)),
            room -> new Reading("", HttpAnswer.JSON.createArrayNode()));

    NetDebug(Rooms rooms) {
        this.rooms = rooms;
    }

    List<String> lines() {
        return readings
                .ask(rooms.all().stream()
                        .sorted(Comparator.comparing(room -> room.spec.startedAt()))
                        .toList())
                .join()
                .stream()
                .flatMap(reading -> reading.seats
                        .valueStream()
                        .filter(seat -> !seat.path("computer").asBoolean())
                        .map(seat -> line(reading.place, seat)))
                .toList();
    }

    void log() {
        lines().forEach(LOG::info);
    }

    private static String line(String place, JsonNode seat) {
        StringBuilder line = new StringBuilder("net " + place + " seat " + seat.path("seat") + " ")
                .append(RoomLog.quoted(seat.path("name").asText()));
        KEYS.stream()
                .filter(seat::has)
                .forEach(key -> line.append(' ')
                        .append(key)
                        .append('=')
                        .append(seat.path(key).asText()));
        for (Map.Entry<String, JsonNode> lane : seat.path("input").properties()) {
            line.append(" input.").append(lane.getKey()).append('=').append(lane.getValue());
        }
        return line.toString();
    }
}
