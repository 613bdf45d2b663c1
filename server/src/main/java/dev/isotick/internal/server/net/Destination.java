package dev.isotick.internal.server.net;

import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.tick.WriteBatch;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A running room, as a listener sees it. */
public interface Destination {
    /** Finds rooms by their ids. */
    interface Finder {
        /** Fails with a {@link Refusal} if this node cannot run such a room now. */
        CompletableFuture<? extends Destination> find(String room);
    }

    /** Hands the room a link, which is made with the batch that its writes must go through. */
    <T extends PlayerLink> T accept(Function<WriteBatch, T> newLink);
}
