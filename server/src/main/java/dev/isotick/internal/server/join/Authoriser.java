package dev.isotick.internal.server.join;

import dev.isotick.game.Game;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.session.Arrival;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Decides whether a visitor may come in, and who they are. It does not block, and fails with a {@link Refusal}. */
public interface Authoriser {
    /** Takes the room that they named, if they did. */
    CompletableFuture<Arrival> authorise(Visitor visitor, Game game, @Nullable String room, boolean opensRoom);

    /** Checks somebody who was authorised for any room against the one that they have been placed in. */
    CompletableFuture<?> checkRoom(Visitor visitor, Arrival arrival, String room);
}
