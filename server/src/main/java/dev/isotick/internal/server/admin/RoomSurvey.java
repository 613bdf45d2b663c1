package dev.isotick.internal.server.admin;

import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomProgram;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Puts one question to many rooms at once, so that it takes as long as the slowest tick and not as all of them. A room
 * that is stuck has the question queued once, however often it is asked. One that is asleep is not woken.
 */
final class RoomSurvey<T> {
    private static final int PATIENCE_MS = 1000;

    private final BiFunction<HostedRoom, RoomProgram, T> question;
    private final Function<HostedRoom, T> ifSilent;
    private final Map<HostedRoom, CompletableFuture<T>> unanswered = new HashMap<>();

    RoomSurvey(BiFunction<HostedRoom, RoomProgram, T> question, Function<HostedRoom, T> ifSilent) {
        this.question = question;
        this.ifSilent = ifSilent;
    }

    /** Returns each room's answer, in order. Those that others are waiting for too are shared, and must not change. */
    CompletableFuture<List<T>> ask(List<HostedRoom> rooms) {
        List<CompletableFuture<T>> answers = submit(rooms);
        return CompletableFuture.allOf(answers.toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, PATIENCE_MS, TimeUnit.MILLISECONDS)
                .thenApplyAsync(done -> IntStream.range(0, rooms.size())
                        .mapToObj(i -> answers.get(i).isDone() ? answers.get(i).join() : ifSilent.apply(rooms.get(i)))
                        .toList());
    }

    private synchronized List<CompletableFuture<T>> submit(List<HostedRoom> rooms) {
        Set<HostedRoom> open = new HashSet<>(rooms);
        unanswered.entrySet().removeIf(each -> each.getValue().isDone() || !open.contains(each.getKey()));
        return rooms.stream()
                .map(room -> room.runner()
                        .filter(runner -> !runner.times().hung())
                        .map(runner -> unanswered.computeIfAbsent(
                                room,
                                key -> runner.submit(program -> question.apply(room, program))
                                        .exceptionally(closed -> ifSilent.apply(room))))
                        .orElseGet(() -> CompletableFuture.completedFuture(ifSilent.apply(room))))
                .toList();
    }
}
