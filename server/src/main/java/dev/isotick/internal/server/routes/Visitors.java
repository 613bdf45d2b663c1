package dev.isotick.internal.server.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.game.Game;
import dev.isotick.internal.match.Names;
import dev.isotick.internal.server.accounts.GuestTokens;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.http.JsonBody;
import dev.isotick.internal.server.join.Visitor;
import dev.isotick.internal.server.limits.Refusal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads who a request says that it is from. A guest's credential is taken out, so the admit handler never sees one. */
record Visitors(GuestTokens tokens, int maxNameLength) {
    /** The keys by which a request says so. */
    static final List<String> KEYS = List.of("name", "credential", "guest");

    static List<String> keys(String... others) {
        return Stream.concat(Stream.of(others), KEYS.stream()).toList();
    }

    /** A body with a {@code guest} that is empty or no longer good gets a new one. As a {@code credential}, that is refused. */
    Visitor read(HttpCall call, JsonBody body, Game game) {
        int players = body.number("players", 1, game.playersPerConnection()).orElse(1);
        Optional<String> credential = body.text("credential");
        Optional<GuestTokens.Holder> guest = credential
                .filter(GuestTokens::isGuest)
                .map(token -> tokens.guest(token)
                        .orElseThrow(() -> new Refusal(
                                401,
                                "bad-guest",
                                "That guest is not this server's, or has expired. Ask for a new one.")))
                .or(() -> body.text("guest")
                        .map(token -> new GuestTokens.Holder(
                                tokens.guest(token)
                                        .map(GuestTokens.Holder::account)
                                        .orElseGet(GuestTokens::newAccount),
                                "")));
        return new Visitor(
                call.address(),
                call.operator(),
                Names.clean(
                        body.text("name")
                                .or(() -> guest.map(GuestTokens.Holder::name))
                                .orElse(""),
                        maxNameLength),
                body.flag("spectate") ? 0 : players,
                credential.filter(token -> !GuestTokens.isGuest(token)).orElse(null),
                call::header,
                guest.map(GuestTokens.Holder::account).orElse(""),
                body.text("transfer").orElse(""));
    }

    /** Adds their guest to an answer, good for its whole life again. */
    ObjectNode renew(Visitor visitor, ObjectNode reply) {
        return visitor.guest().isEmpty()
                ? reply
                : reply.put("guest", tokens.credential(new GuestTokens.Holder(visitor.guest(), visitor.name())));
    }
}
