package dev.isotick.internal.server.room;

import dev.isotick.transport.Closure;
import java.util.concurrent.CompletableFuture;

/**
 * Where a room is in its life.
 *
 * <pre>
 * opened, or taken up --&gt; Asleep --somebody comes--&gt; Starting --&gt; Running
 *                           ^---- it cannot start just now --'          |
 *                           '---- nobody is in it, and another needs its memory
 * </pre>
 *
 * From each it can go to {@code Ended}, and from there nowhere.
 */
public sealed interface RoomState {
    /** It is all in the store, and costs this node no more than its entry. */
    record Asleep(boolean holdsSeats) implements RoomState {}

    /** Its program is being set up, or brought back, on a thread where a slow one holds up no other room. */
    record Starting(Asleep from, long sinceMs, CompletableFuture<RoomRunner> started) implements RoomState {}

    record Running(RoomRunner runner) implements RoomState {}

    /** It is over; or for {@code MOVING}, it is left for another process to take up. */
    record Ended(Closure why) implements RoomState {}
}
