package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.server.accounts.AccountStore;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.join.Visitor;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.matchmaking.GameQueue;
import dev.isotick.internal.server.matchmaking.PartyMember;
import dev.isotick.internal.server.matchmaking.PlayerStatus;
import dev.isotick.internal.server.matchmaking.PlayerSteps;
import dev.isotick.internal.server.matchmaking.StoredAccounts;
import dev.isotick.internal.server.room.RoomTypes;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Guests, parties, tickets, leaderboards, and a player's own account. All but a guest's issue pass the admit handler. */
final class MatchmakingApi {
    private static final int MAX_ROWS = 100;
    private static final int ROWS_FOR_A_PLAYER = 10;

    /** What an admitted player does, on the store's threads. */
    private interface Step {
        ObjectNode take(PartyMember player) throws IOException;
    }

    /** The same, answered with their status. */
    private interface StatusStep {
        PlayerStatus take(PartyMember player) throws IOException;
    }

    private final Routes.Services services;
    private final StoredAccounts accounts;
    private final PlayerSteps steps;
    private final Visitors visitors;

    MatchmakingApi(Routes.Services services, Visitors visitors) {
        this.services = services;
        this.visitors = visitors;
        accounts = services.players().accounts();
        steps = accounts.steps();
    }

    /** With a guest's credential, it renews that. */
    Map<String, String> guest(HttpCall call) {
        JsonBody body = JsonBody.parse(call.body()).allowOnly(List.of("name", "credential"));
        Visitor visitor = visitors.read(call, body, gameOf(body));
        String account = visitor.guest().isEmpty() ? GuestTokens.newAccount() : visitor.guest();
        return Map.of(
                "account",
                account,
                "credential",
                visitors.tokens().credential(new GuestTokens.Holder(account, visitor.name())));
    }

    CompletableFuture<ObjectNode> openParty(HttpCall call) {
        return withStatus(call, body(call), steps::openParty);
    }

    CompletableFuture<ObjectNode> joinParty(HttpCall call) {
        return withStatus(
                call,
                body(call),
                player -> steps.joinParty(player, LobbyApi.code(call).text()));
    }

    CompletableFuture<ObjectNode> leaveParty(HttpCall call) {
        return withStatus(call, body(call), steps::leaveParty);
    }

    CompletableFuture<ObjectNode> enqueue(HttpCall call) {
        JsonBody body = body(call, "queue", "options");
        GameQueue queue = services.players()
                .queues()
                .get(
                        body.text("game").orElseThrow(() -> Refusal.badRequest("Say which 'game' to queue for.")),
                        body.text("queue").orElseThrow(() -> Refusal.badRequest("Say which 'queue' to enter.")));
        Map<String, String> filters = queue.filters(body.texts("options"));
        return withStatus(call, body, player -> steps.enqueue(player, queue, filters));
    }

    CompletableFuture<ObjectNode> cancel(HttpCall call) {
        return withStatus(call, body(call), steps::cancel);
    }

    CompletableFuture<ObjectNode> current(HttpCall call) {
        JsonBody body = body(call, "pass");
        return body.text("pass")
                .map(pass -> visitors.tokens()
                        .passHolder(pass)
                        .orElseThrow(() -> new Refusal(401, "bad-pass", "That pass has run out.")))
                .map(holder -> new PartyMember(holder.account(), holder.name()))
                .map(player -> services.scheduler().callStore(() -> describe(player, steps.current(player))))
                .orElseGet(() -> withStatus(call, body, steps::current));
    }

    CompletableFuture<ArrayNode> leaderboard(HttpCall call) {
        String board = board(call);
        int from = call.number("from", 1, 1, 1_000_000) - 1;
        int count = call.number("count", MAX_ROWS, 1, MAX_ROWS);
        return services.scheduler().callStore(() -> rows(accounts.store().leaderboard(board, "", from, count), ""));
    }

    CompletableFuture<ObjectNode> ownLeaderboard(HttpCall call) {
        String board = board(call);
        JsonBody body = body(call, "around");
        boolean around = body.flag("around");
        return admitted(
                call,
                body,
                player -> HttpAnswer.JSON
                        .createObjectNode()
                        .set(
                                "rows",
                                rows(
                                        accounts.store()
                                                .leaderboard(
                                                        board, around ? player.account() : "", 0, ROWS_FOR_A_PLAYER),
                                        player.account())));
    }

    CompletableFuture<ObjectNode> exportOwn(HttpCall call) {
        return admitted(call, body(call), player -> export(player.account()));
    }

    CompletableFuture<ObjectNode> deleteOwn(HttpCall call) {
        return admitted(call, body(call), player -> delete(player.account()));
    }

    CompletableFuture<ObjectNode> exportAny(HttpCall call) {
        String account = namedAccount(call);
        return services.scheduler().callStore(() -> export(account));
    }

    CompletableFuture<ObjectNode> deleteAny(HttpCall call) {
        String account = namedAccount(call);
        return services.scheduler().callStore(() -> delete(account));
    }

    private ObjectNode export(String account) throws IOException {
        return (ObjectNode) HttpAnswer.JSON.readTree(accounts.export(account));
    }

    private ObjectNode delete(String account) throws IOException {
        accounts.delete(account);
        return HttpAnswer.JSON.createObjectNode().put("deleted", account);
    }

    private CompletableFuture<ObjectNode> withStatus(HttpCall call, JsonBody body, StatusStep step) {
        return admitted(call, body, player -> describe(player, step.take(player)));
    }

    private CompletableFuture<ObjectNode> admitted(HttpCall call, JsonBody body, Step step) {
        Game game = gameOf(body);
        Visitor visitor = visitors.read(call, body, game);
        return services.players()
                .authoriser()
                .authorise(visitor, game, null, false)
                .thenCompose(arrival -> {
                    if (arrival.account().isEmpty()) {
                        throw new Refusal(401, "no-account", "Send a 'credential'. POST /api/guests gives one.");
                    }
                    String name = Names.clean(arrival.name(), visitors.maxNameLength());
                    PartyMember player = new PartyMember(arrival.account(), name.isEmpty() ? "Guest" : name);
                    return services.scheduler().callStore(() -> visitors.renew(visitor, step.take(player)));
                });
    }

    private ObjectNode describe(PartyMember player, PlayerStatus status) {
        return HttpAnswer.JSON
                .<ObjectNode>valueToTree(status)
                .put("pass", visitors.tokens().pass(new GuestTokens.Holder(player.account(), player.name())));
    }

    /** The admit handler is always told of a game. A party is of none, so unless the request says, that is the first. */
    private Game gameOf(JsonBody body) {
        RoomTypes types = services.rooms().types;
        return body.text("game").map(types::getOffered).orElse(types.offered().get(0)).game;
    }

    private String board(HttpCall call) {
        return services.players()
                .queues()
                .get(call.pathPart("game"), call.pathPart("queue"))
                .id();
    }

    private static ArrayNode rows(List<AccountStore.Ranked> ranked, String own) {
        ArrayNode rows = HttpAnswer.JSON.createArrayNode();
        for (AccountStore.Ranked each : ranked) {
            ObjectNode row = rows.addObject()
                    .put("rank", each.rank())
                    .put("name", each.name())
                    .put("rating", each.rating());
            if (each.account().equals(own)) {
                row.put("you", true);
            }
        }
        return rows;
    }

    private static JsonBody body(HttpCall call, String... keys) {
        return JsonBody.parse(call.body())
                .allowOnly(Stream.concat(Visitors.keys(keys).stream(), Stream.of("game"))
                        .toList());
    }

    private static String namedAccount(HttpCall call) {
        return JsonBody.parse(call.body())
                .allowOnly(List.of("account"))
                .text("account")
                .orElseThrow(() -> Refusal.badRequest("Say which 'account'."));
    }
}
