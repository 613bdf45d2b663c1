package dev.isotick.internal.script;

import dev.isotick.connect.Matchmaking;
import dev.isotick.connect.PlayRequest;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.Translation;
import dev.isotick.internal.play.Match;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** The {@code matchmaking} object that a script holds. */
final class ScriptMatchmaking {
    private ScriptMatchmaking() {}

    /** Takes who the player is just now, and what joins a room. */
    static JsObject of(Match match, Topics topics, Supplier<PlayRequest> player, Consumer<PlayRequest> play) {
        Matchmaking matchmaking = new Matchmaking(match.connector, player, play);
        matchmaking.onChange(() -> topics.tell("matchmaking", status(matchmaking), null));
        JsObject handle = JsObject.object();
        ScriptMatch.define(handle, "status", arguments -> status(matchmaking));
        ScriptMatch.define(handle, "onChange", arguments -> topics.add("matchmaking", arguments.at(0)));
        define(handle, "refresh", arguments -> matchmaking.refresh());
        define(
                handle,
                "queue",
                arguments -> matchmaking.queue(
                        arguments.text("0"), arguments.child("1").toMap()));
        define(handle, "cancel", arguments -> matchmaking.cancel());
        define(handle, "rejoin", arguments -> matchmaking.rejoin());
        define(handle, "openParty", arguments -> matchmaking.openParty());
        define(handle, "joinParty", arguments -> matchmaking.joinParty(arguments.text("0")));
        define(handle, "leaveParty", arguments -> matchmaking.leaveParty());
        define(
                handle,
                "loadLeaderboard",
                arguments -> matchmaking.loadLeaderboard(
                        arguments.text("0"), arguments.child("1").number("aroundMe") != 0));
        return handle;
    }

    private static JsObject status(Matchmaking matchmaking) {
        JsObject members = JsObject.array();
        for (Matchmaking.Member member : matchmaking.members()) {
            members.add(JsObject.object()
                    .text("name", member.name())
                    .flag("leader", member.leader())
                    .flag("you", member.you()));
        }
        JsObject rows = JsObject.array();
        for (Matchmaking.Standing row : matchmaking.leaderboard()) {
            rows.add(JsObject.object()
                    .number("rank", row.rank())
                    .text("name", row.name())
                    .number("rating", row.rating())
                    .flag("you", row.you()));
        }
        Matchmaking.State state = matchmaking.state();
        return JsObject.object()
                .text(
                        "state",
                        state == Matchmaking.State.NONE
                                ? "none"
                                : state == Matchmaking.State.WAITING ? "waiting" : "matched")
                .number("waitedSeconds", matchmaking.waitedSeconds())
                .text("partyCode", matchmaking.partyCode())
                .put("members", members)
                .put("leaderboard", rows)
                .text("problem", Translation.say(matchmaking.problem()));
    }

    private static void define(JsObject handle, String name, Consumer<JsObject> action) {
        ScriptMatch.define(handle, name, arguments -> {
            action.accept(arguments);
            return null;
        });
    }
}
