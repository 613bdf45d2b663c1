package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Setting;
import dev.isotick.internal.server.accounts.Bans;
import dev.isotick.internal.server.accounts.SavedBan;
import dev.isotick.internal.server.admin.RoomsApi;
import dev.isotick.internal.server.config.Network;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.http.OwnCalls;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomProgram;
import dev.isotick.internal.server.room.Rooms;
import dev.isotick.internal.server.store.RoomSpec;
import dev.isotick.internal.server.threads.Scheduler;
import dev.isotick.internal.store.Layout;
import java.net.InetAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;

/** An operator's bans. A new one is stored, and then every node removes whom it covers. */
final class BansApi {
    static final String ENFORCE_PATH = "/admin/api/bans/enforce";
    private static final int MAX_SECONDS = 20 * 365 * 86_400;

    private final Rooms rooms;
    private final Bans bans;
    private final OwnCalls calls;
    private final Scheduler scheduler;

    BansApi(Routes.Services services) {
        rooms = services.rooms();
        bans = services.players().bans();
        calls = services.calls();
        scheduler = services.scheduler();
    }

    CompletableFuture<List<ObjectNode>> list(HttpCall call) {
        return scheduler.callStore(
                () -> bans.list().stream().map(BansApi::describe).toList());
    }

    CompletableFuture<ObjectNode> add(HttpCall call) {
        JsonBody body =
                JsonBody.parse(call.body()).allowOnly(List.of("account", "address", "room", "seconds", "reason"));
        String account = body.text("account").orElse("");
        String address = body.text("address").orElse("");
        String room = body.text("room").orElse("");
        if (account.isEmpty() == address.isEmpty()) {
            throw Refusal.badRequest("Say which 'account' or which 'address' to ban, and not both.");
        }
        if (!address.isEmpty() && Network.literal(address).isEmpty()) {
            throw Refusal.badRequest("'address' must be an IP address, in numbers.");
        }
        if (!room.isEmpty() && !RoomSpec.isId(room)) {
            throw Refusal.badRequest("'room' must be a room's id.");
        }
        return add(room, account, address, body);
    }

    /** Bans the person in a seat: by their account, unless told or they have none; and from that room, unless told. */
    CompletableFuture<ObjectNode> addForSeat(HttpCall call) {
        JsonBody body =
                JsonBody.parse(call.body()).allowOnly(List.of("seat", "byAddress", "everywhere", "seconds", "reason"));
        int seat = body.number("seat", 0, Layout.MAX_SEATS - 1)
                .orElseThrow(() -> Refusal.badRequest("Say which 'seat' to ban."));
        HostedRoom room = rooms.get(call.pathPart("id"));
        return room.wake()
                .thenCompose(runner -> runner.ask(program -> program.accountIn(seat)))
                .thenCompose(person -> {
                    String account = person.orElseThrow(
                            () -> new Refusal(404, "unknown-seat", "Nobody is in seat " + seat + "."));
                    String scope = body.flag("everywhere") ? "" : room.id();
                    if (!account.isEmpty() && !body.flag("byAddress")) {
                        return add(scope, account, "", body);
                    }
                    InetAddress address = room.addresses.get(seat);
                    if (address == null) {
                        throw new Refusal(
                                404, "unknown-address", "That player has not connected since the room was taken up.");
                    }
                    return add(scope, "", address.getHostAddress(), body);
                });
    }

    CompletableFuture<Map<String, String>> lift(HttpCall call) {
        String id = call.pathPart("id");
        return scheduler.callStore(() -> {
            if (!bans.lift(id)) {
                throw new Refusal(404, "not-banned", "There is no such ban. It may have ended.");
            }
            return Map.of("lifted", id);
        });
    }

    /** Removes whom a ban covers from this node's rooms, and lists their seats. A room that does not answer is left out. */
    CompletableFuture<List<Map<String, Object>>> enforce(HttpCall call) {
        SavedBan ban = JsonBody.parse(call.body())
                .object("ban", SavedBan.class)
                .orElseThrow(() -> Refusal.badRequest("Say which 'ban'."));
        List<Map<String, Object>> removed = new CopyOnWriteArrayList<>();
        CompletableFuture<?>[] asked = rooms.all().stream()
                .filter(room -> ban.room().isEmpty() || ban.room().equals(room.id()))
                .flatMap(room -> room.runner().stream()
                        .map(runner -> runner.ask(program -> removed.addAll(kick(ban, room, program)))))
                .toArray(CompletableFuture<?>[]::new);
        return CompletableFuture.allOf(asked).handle((all, failure) -> removed);
    }

    private static List<Map<String, Object>> kick(SavedBan ban, HostedRoom room, RoomProgram program) {
        List<Map<String, Object>> removed = new ArrayList<>();
        for (int seat = 0; seat < room.settings.get(Setting.SEATS); seat++) {
            String account = program.accountIn(seat).orElse(null);
            if (account != null && ban.covers(account, room.addresses.get(seat)) && program.kick(seat, ban.words())) {
                removed.add(Map.of("room", room.id(), "seat", seat));
            }
        }
        return removed;
    }

    private CompletableFuture<ObjectNode> add(String room, String account, String address, JsonBody body) {
        Duration length = Duration.ofSeconds(body.number("seconds", 1, MAX_SECONDS)
                .orElseThrow(() -> Refusal.badRequest("Say for how many 'seconds'.")));
        String reason = RoomsApi.reason(body);
        return scheduler
                .callStore(() -> bans.add(room, account, address, length, reason))
                .thenCompose(ban -> calls.post(ENFORCE_PATH, Map.of("ban", ban))
                        .thenApply(removed -> describe(ban).set("removed", removed)));
    }

    private static ObjectNode describe(SavedBan ban) {
        return HttpAnswer.JSON
                .createObjectNode()
                .put("id", ban.id())
                .put("room", ban.room())
                .put("account", ban.account())
                .put("address", ban.address())
                .put("until", Instant.ofEpochMilli(ban.untilMs()).toString())
                .put("reason", ban.reason());
    }
}
