package dev.isotick.internal.server.matchmaking;

import dev.isotick.internal.match.PlannedSeat;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.OwnCalls;
import dev.isotick.internal.server.limits.Refusal;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Opens and closes matched rooms by the same routes as an operator, which take them to the right node. */
public record MatchRooms(OwnCalls calls) implements Matchmaker.RoomOpener {
    @Override
    public CompletableFuture<String> open(GameQueue queue, List<PlannedSeat> seats, Map<String, String> filters) {
        Map<String, Object> room = Map.of(
                "game", queue.game().id(),
                "fingerprint", queue.game().rulebook().fingerprintText(),
                "private", true,
                "seats", seats.size(),
                "bots", 0,
                "options", queue.options(filters),
                "plan", seats);
        return calls.post("/admin/api/rooms", room)
                .thenApply(opened -> opened.path("id").asText());
    }

    @Override
    public CompletableFuture<?> close(String room) {
        return calls.post("/admin/api/rooms/" + room + "/close", Map.of("reason", "Not everybody joined the match."))
                .exceptionallyCompose(failure -> Refusal.causeOf(failure) instanceof Refusal gone && gone.status() < 500
                        ? CompletableFuture.completedFuture(HttpAnswer.JSON.missingNode())
                        : CompletableFuture.failedFuture(failure));
    }
}
