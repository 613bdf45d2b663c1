package dev.isotick.internal.server.admin;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomRunner;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.WorldAccess;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** {@code /admin/api/rooms}: the inside of each room. To look into one that is asleep wakes it, if it fits. */
public final class RoomsApi {
    private static final Logger LOG = LoggerFactory.getLogger(RoomsApi.class);
    private static final int MAX_REASON_LENGTH = 120;

    private final Rooms rooms;
    private final RoomSurvey<ObjectNode> summaries = new RoomSurvey<>(RoomJson::summary, RoomJson::silent);

    RoomsApi(Rooms rooms) {
        this.rooms = rooms;
    }

    public CompletableFuture<List<ObjectNode>> list(HttpCall call) {
        return summaries.ask(rooms.all().stream()
                .sorted(Comparator.comparing(HostedRoom::id))
                .toList());
    }

    public CompletableFuture<ObjectNode> room(HttpCall call) {
        HostedRoom room = named(call);
        return room.wake().thenCompose(runner -> runner.ask(program -> RoomJson.detail(room, program)));
    }

    public CompletableFuture<ArrayNode> bytes(HttpCall call) {
        return game(call)
                .thenCompose(runner -> runner.ask(program -> ByteCounts.of(
                                WorldAccess.store(GameProgram.hostOf(program).world()))
                        .read()))
                .thenApply(RoomJson::bytes);
    }

    public CompletableFuture<ObjectNode> entities(HttpCall call) {
        return game(call).thenCompose(runner -> EntityPage.read(runner, call));
    }

    public CompletableFuture<Map<String, Integer>> kick(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(List.of("seat", "reason"));
        int seat = body.number("seat", 0, Layout.MAX_SEATS - 1)
                .orElseThrow(() -> Refusal.badRequest("Say which 'seat' to kick."));
        String reason = reason(body);
        HostedRoom room = named(call);
        return room.wake()
                .thenCompose(runner -> runner.ask(program -> program.kick(seat, reason)))
                .thenApply(kicked -> {
                    if (!kicked) {
                        throw new Refusal(404, "unknown-seat", "No person is in seat " + seat + ".");
                    }
                    LOG.info("room {}: an operator kicked seat {}", room.spec.label(), seat);
                    return Map.of("kicked", seat);
                });
    }

    public CompletableFuture<Map<String, String>> close(HttpCall call) {
        String reason = call.body().length == 0
                ? ""
                : reason(JsonBody.parse(call.body()).allowOnly(List.of("reason")));
        HostedRoom room = named(call);
        return room.close(CloseReason.ROOM_CLOSED.because(reason))
                .completeOnTimeout(false, 5, TimeUnit.SECONDS)
                .thenApply(closed -> {
                    if (!closed) {
                        throw Refusal.busy();
                    }
                    LOG.info("room {}: an operator closed it", room.spec.label());
                    return Map.of("closed", room.id());
                });
    }

    private CompletableFuture<RoomRunner> game(HttpCall call) {
        HostedRoom room = named(call);
        if (!room.type.isGame()) {
            throw Refusal.badRequest("That is a relay room, which has no world.");
        }
        return room.wake();
    }

    private HostedRoom named(HttpCall call) {
        return rooms.get(call.pathPart("id"));
    }

    public static String reason(JsonBody body) {
        String reason = body.text("reason").orElse("");
        if (reason.length() > MAX_REASON_LENGTH) {
            throw Refusal.badRequest("'reason' must be at most " + MAX_REASON_LENGTH + " characters.");
        }
        return reason;
    }
}
