package dev.isotick.internal.admin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Setting;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.http.JsonRoute;
import dev.isotick.internal.relay.RelayRoom;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.LiveRoom;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.sync.ByteLedger;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.transport.Transport;
import dev.isotick.world.Player;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the admin routes describe a room. What takes a {@link Host} runs on that room's thread. */
final class RoomJson {
    private RoomJson() {}

    /** Returns what is known of a room without its thread's help. */
    static ObjectNode outside(LiveRoom room) {
        return head(room.id(), room.game().id(), room.settings().sync().id(), room.listed())
                .put("players", room.seatsTaken())
                .put("capacity", room.settings().get(Setting.SEATS))
                .put("ticksPerSecond", room.game().ticksPerSecond())
                .put("tickMs", rounded(room.times().meanMs(), 1000))
                .put("longestTickMs", rounded(room.times().maxMs(), 1000))
                .put("overrunning", room.times().overrunning());
    }

    static ObjectNode summary(LiveRoom room, Host host) {
        ObjectNode out = outside(room)
                .put("tick", host.tick())
                .put("entities", host.world().entityCount())
                .put("spectators", host.spectators())
                .put("bytesInPerSecond", total(host, Meter.BYTES_IN_PER_SECOND))
                .put("bytesOutPerSecond", total(host, Meter.BYTES_OUT_PER_SECOND));
        host.waitingFor().forEach(out.putArray("waitingFor")::add);
        return out;
    }

    static ObjectNode detail(LiveRoom room, Host host) {
        ObjectNode out = summary(room, host)
                .put("clockMs", System.nanoTime() / 1_000_000)
                .set("seats", seats(host));
        ObjectNode checksums = out.putObject("checksums");
        host.checksums().forEach((tick, hash) -> checksums.put(tick.toString(), Hash.hex(hash)));
        return out;
    }

    static ArrayNode seats(Host host) {
        ArrayNode seats = JsonRoute.JSON.createArrayNode();
        host.world().players().forEach(player -> describe(host, player, seats.addObject()));
        return seats;
    }

    static ObjectNode summary(RelayRoom room) {
        List<RelayRoom.Occupant> occupants = room.occupants();
        ObjectNode out = head(room.id(), RelayRooms.GAME, RelayRooms.GAME, room.listed())
                .put("page", false)
                .put("players", room.seatsTaken())
                .put("capacity", room.seats())
                .put("tick", 0)
                .put("entities", 0)
                .put(
                        "bytesInPerSecond",
                        occupants.stream()
                                .mapToLong(RelayRoom.Occupant::bytesInPerSecond)
                                .sum())
                .put(
                        "bytesOutPerSecond",
                        occupants.stream()
                                .mapToLong(RelayRoom.Occupant::bytesOutPerSecond)
                                .sum());
        out.putArray("waitingFor");
        return out;
    }

    static ObjectNode detail(RelayRoom room) {
        ObjectNode out = summary(room).set("seats", seats(room));
        out.putObject("checksums");
        return out;
    }

    static ArrayNode seats(RelayRoom room) {
        ArrayNode seats = JsonRoute.JSON.createArrayNode();
        for (RelayRoom.Occupant occupant : room.occupants()) {
            ObjectNode seat = JsonRoute.JSON.valueToTree(occupant);
            seats.add(occupant.presence().equals("lost") ? seat : seat.put("transport", "websocket"));
        }
        return seats;
    }

    /** Returns where a room's bytes go, largest first. */
    static ArrayNode bytes(Map<ByteLedger.Account, Double> rates) {
        ArrayNode out = JsonRoute.JSON.createArrayNode();
        rates.entrySet().stream()
                .sorted(Map.Entry.<ByteLedger.Account, Double>comparingByValue().reversed())
                .forEach(rate -> out.addObject()
                        .put("use", id(rate.getKey().use()))
                        .put("name", rate.getKey().name())
                        .put("bytesPerSecond", rounded(rate.getValue(), 10)));
        return out;
    }

    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static ObjectNode head(String id, String game, String sync, boolean listed) {
        return JsonRoute.JSON
                .createObjectNode()
                .put("id", id)
                .put("game", game)
                .put("sync", sync)
                .put("private", !listed);
    }

    private static void describe(Host host, Player player, ObjectNode out) {
        int seat = player.seat();
        out.put("seat", seat)
                .put("name", player.name())
                .put("computer", player.computer())
                .put("presence", id(player.presence()));
        Transport transport = host.transport(seat);
        if (transport != null) {
            Map<String, Integer> rejections = host.rejections(seat);
            out.put("transport", transport.name())
                    .put("rttMs", Math.round(host.read(seat, Meter.RTT_MS)))
                    .put("lossPercent", Math.round(host.read(seat, Meter.LOSS_PERCENT)))
                    .put("bufferTicks", rounded(host.read(seat, Meter.BUFFER_TICKS), 10))
                    .put("bytesInPerSecond", Math.round(host.read(seat, Meter.BYTES_IN_PER_SECOND)))
                    .put("bytesOutPerSecond", Math.round(host.read(seat, Meter.BYTES_OUT_PER_SECOND)))
                    .put("bytesIn", Math.round(host.read(seat, Meter.BYTES_IN)))
                    .put("bytesOut", Math.round(host.read(seat, Meter.BYTES_OUT)))
                    .put("duplicates", count(rejections, Rejection.DUPLICATE_PACKET, Rejection.DUPLICATE_INPUT))
                    .put(
                            "unapplied",
                            count(
                                    rejections,
                                    Rejection.LATE_INPUT,
                                    Rejection.ANCIENT_INPUT,
                                    Rejection.FUTURE_INPUT,
                                    Rejection.FOREIGN_INPUT))
                    .put("filledTicks", Math.round(host.read(seat, Meter.FILLED_TICKS)))
                    .put("rewinds", Math.round(host.read(seat, Meter.REWINDS)))
                    .put("desyncs", Math.round(host.read(seat, Meter.DESYNCS)));
            rejections.forEach(out.putObject("rejections")::put);
        }
        ObjectNode input = out.putObject("input");
        InputLanes lanes = host.game().rulebook().inputs;
        for (int i = 0; i < lanes.count(); i++) {
            FieldInfo field = lanes.lane(i).field();
            input.put(field.name.replace("$input.", ""), host.world().store().get(Layout.playerId(seat), field));
        }
    }

    private static int count(Map<String, Integer> rejections, Rejection... kinds) {
        return Stream.of(kinds)
                .mapToInt(kind -> rejections.getOrDefault(kind.name(), 0))
                .sum();
    }

    private static long total(Host host, Meter meter) {
        return Math.round(IntStream.range(0, host.world().seats())
                .mapToDouble(seat -> host.read(seat, meter))
                .sum());
    }

    private static double rounded(double value, double stepsPerUnit) {
        return Math.round(value * stepsPerUnit) / stepsPerUnit;
    }
}
