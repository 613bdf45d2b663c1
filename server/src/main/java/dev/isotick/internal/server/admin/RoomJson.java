package dev.isotick.internal.server.admin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Setting;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.rules.InputLanes;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.internal.server.room.RoomRunner;
import dev.isotick.internal.server.room.relay.Relay;
import dev.isotick.internal.server.tick.TickTimes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.Transport;
import dev.isotick.world.Player;
import dev.isotick.world.WorldAccess;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the admin routes describe a room. What takes a program or a host runs on that room's thread. */
final class RoomJson {
    private RoomJson() {}

    /** Returns what is known of a room that is asleep, or whose thread does not answer. */
    static ObjectNode silent(HostedRoom room) {
        return room.runner().isPresent()
                ? outside(room).put("stuck", true)
                : putTraffic(outside(room).put("asleep", true), room.recordedTick(), 0, 0, 0, List.of());
    }

    static ObjectNode summary(HostedRoom room, RoomProgram program) {
        if (program instanceof Relay relay) {
            List<Relay.Member> members = relay.members();
            return putTraffic(
                    outside(room),
                    0,
                    0,
                    members.stream().mapToLong(Relay.Member::bytesInPerSecond).sum(),
                    members.stream().mapToLong(Relay.Member::bytesOutPerSecond).sum(),
                    List.of());
        }
        Host host = GameProgram.hostOf(program);
        return putTraffic(
                        outside(room),
                        host.tick(),
                        host.world().entityCount(),
                        total(host, Meter.BYTES_IN_PER_SECOND),
                        total(host, Meter.BYTES_OUT_PER_SECOND),
                        host.waitingFor())
                .put("spectators", host.spectators())
                .put("spawnMisses", SessionAccess.spawnMisses(host));
    }

    static ObjectNode detail(HostedRoom room, RoomProgram program) {
        ObjectNode out = summary(room, program)
                .put("clockMs", System.nanoTime() / 1_000_000)
                .set("seats", seats(program));
        ObjectNode checksums = out.putObject("checksums");
        if (program instanceof GameProgram game) {
            game.host().checksums().forEach((tick, hash) -> checksums.put(tick.toString(), Hash.hex(hash)));
        }
        return out;
    }

    static ArrayNode seats(RoomProgram program) {
        ArrayNode seats = HttpAnswer.JSON.createArrayNode();
        if (program instanceof Relay relay) {
            for (Relay.Member member : relay.members()) {
                ObjectNode seat = HttpAnswer.JSON.valueToTree(member);
                seats.add(member.presence().equals("lost") ? seat : seat.put("transport", "websocket"));
            }
        } else {
            Host host = GameProgram.hostOf(program);
            host.world().players().forEach(player -> describe(host, player, seats.addObject()));
        }
        return seats;
    }

    /** Returns where a room's bytes go, largest first. */
    static ArrayNode bytes(Map<ByteCounts.Account, Double> rates) {
        ArrayNode out = HttpAnswer.JSON.createArrayNode();
        rates.entrySet().stream()
                .sorted(Map.Entry.<ByteCounts.Account, Double>comparingByValue().reversed())
                .forEach(rate -> out.addObject()
                        .put("use", id(rate.getKey().use()))
                        .put("name", rate.getKey().name())
                        .put("bytesPerSecond", rounded(rate.getValue(), 10)));
        return out;
    }

    static String id(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static ObjectNode outside(HostedRoom room) {
        ObjectNode out = HttpAnswer.JSON
                .createObjectNode()
                .put("id", room.id())
                .put("game", room.type.id())
                .put("sync", room.spec.sync())
                .put("private", !room.spec.listed())
                .put("players", room.seatsTaken())
                .put("capacity", room.settings.get(Setting.SEATS));
        TickTimes times = room.runner().map(RoomRunner::times).orElseGet(TickTimes::new);
        return !room.type.isGame()
                ? out.put("page", false)
                : out.put("ticksPerSecond", room.type.game.ticksPerSecond())
                        .put("tickMs", rounded(times.meanMs(), 1000))
                        .put("longestTickMs", rounded(times.maxMs(), 1000))
                        .put("overrunning", times.overrunning());
    }

    private static ObjectNode putTraffic(
            ObjectNode out,
            int tick,
            int entities,
            long bytesInPerSecond,
            long bytesOutPerSecond,
            List<Integer> waitingFor) {
        waitingFor.forEach(out.putArray("waitingFor")::add);
        return out.put("tick", tick)
                .put("entities", entities)
                .put("bytesInPerSecond", bytesInPerSecond)
                .put("bytesOutPerSecond", bytesOutPerSecond);
    }

    private static void describe(Host host, Player player, ObjectNode out) {
        int seat = player.seat();
        out.put("seat", seat)
                .put("name", player.name())
                .put("computer", player.computer())
                .put("presence", id(player.presence()));
        host.seatsWith(seat).stream().filter(other -> other != seat).forEach(out.putArray("with")::add);
        Transport transport = host.transport(seat);
        if (transport != null) {
            Map<String, Integer> rejections = host.rejections(seat);
            out.put("transport", transport.name())
                    .put("rttMs", Math.round(host.read(seat, Meter.RTT_MS)))
                    .put("lossPercent", Math.round(host.read(seat, Meter.LOSS_PERCENT)))
                    .put("bufferTicks", rounded(host.read(seat, Meter.BUFFER_TICKS), 10))
                    .put("bytesInPerSecond", bytes(host, seat, Meter.BYTES_IN_PER_SECOND))
                    .put("bytesOutPerSecond", bytes(host, seat, Meter.BYTES_OUT_PER_SECOND))
                    .put("bytesIn", bytes(host, seat, Meter.BYTES_IN))
                    .put("bytesOut", bytes(host, seat, Meter.BYTES_OUT))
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
            input.put(
                    field.name.replace("$input.", ""),
                    WorldAccess.store(host.world()).get(Layout.playerId(seat), field));
        }
    }

    private static int count(Map<String, Integer> rejections, Rejection... kinds) {
        return Stream.of(kinds)
                .mapToInt(kind -> rejections.getOrDefault(kind.name(), 0))
                .sum();
    }

    private static long total(Host host, Meter meter) {
        return IntStream.range(0, host.world().seats())
                .mapToLong(seat -> bytes(host, seat, meter))
                .sum();
    }

    /** The bytes of a connection count towards its first seat alone. */
    private static long bytes(Host host, int seat, Meter meter) {
        return host.seatsWith(seat).indexOf(seat) == 0 ? Math.round(host.read(seat, meter)) : 0;
    }

    private static double rounded(double value, double stepsPerUnit) {
        return Math.round(value * stepsPerUnit) / stepsPerUnit;
    }
}
