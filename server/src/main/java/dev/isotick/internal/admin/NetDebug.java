package dev.isotick.internal.admin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.RoomLog;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.internal.threads.Daemons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code --net-debug}: a line a second for each person's seat. It is written on a thread of its own. */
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
    private final RelayRooms relays;
    private final Canvass<Reading> readings =
            new Canvass<>((room, host) -> new Reading(room.id() + " tick " + host.tick(), RoomJson.seats(host)));
    private final ScheduledExecutorService timer = Daemons.timer("net-debug");

    NetDebug(Rooms rooms, RelayRooms relays) {
        this.rooms = rooms;
        this.relays = relays;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Each round logs its own failure.
    NetDebug start() {
        timer.scheduleWithFixedDelay(this::log, 1, 1, TimeUnit.SECONDS);
        return this;
    }

    void stop() {
        timer.shutdown();
    }

    List<String> lines() {
        List<Reading> all = new ArrayList<>(
                readings.ask(rooms.all(), room -> new Reading(room.id(), JsonRoute.JSON.createArrayNode())));
        relays.all().forEach(room -> all.add(new Reading(room.id(), RoomJson.seats(room))));
        return all.stream()
                .flatMap(reading -> reading.seats
                        .valueStream()
                        .filter(seat -> !seat.path("computer").asBoolean())
                        .map(seat -> line(reading.place, seat)))
                .toList();
    }

    private void log() {
        try {
            lines().forEach(LOG::info);
        } catch (RuntimeException e) {
            LOG.error("the seats could not be read", e);
        }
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
