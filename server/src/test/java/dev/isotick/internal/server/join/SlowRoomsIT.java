package dev.isotick.internal.server.join;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Settings;
import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.session.Host;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** A room that is slow delays only those who want that very room. Each here stays stuck until the test has its answer. */
class SlowRoomsIT {
    private static final String PLAY = "{'game':'dots'}";

    private final Semaphore release = new Semaphore(0);
    private final AtomicBoolean stallNextStart = new AtomicBoolean();
    private final TestNode server = new TestNode(new Dots("dots", Settings.builder(), world -> {
        if (stallNextStart.getAndSet(false)) {
            release.acquireUninterruptibly();
        }
    }));

    @AfterEach
    void stop() {
        release.release(10);
        server.close();
    }

    @Test
    void aSlowSetUpHoldsNoOtherQuickJoinUp() {
        stallNextStart.set(true);
        CompletableFuture<TestNode.Reply> first = later(PLAY);
        server.await("its set-up", release::hasQueuedThreads);

        JsonNode second = server.post("/api/join", PLAY).ok();

        assertThat(first).isNotDone();
        release.release();
        assertThat(first.join().ok().get("room")).isNotEqualTo(second.get("room"));
    }

    @Test
    void aStuckRoomHoldsUpNoRequestButItsOwnAndKeepsNoSeatForThoseWhoGaveUp() {
        String stuck = server.post("/api/join", PLAY).ok().get("room").asText();
        CompletableFuture<?> tick = server.submit(stuck, host -> {
            release.acquireUninterruptibly();
            return 0;
        });
        server.await("it to stick", release::hasQueuedThreads);
        // More than the server has worker threads.
        List<CompletableFuture<TestNode.Reply>> invited = Stream.generate(() -> later("{'room':'" + stuck + "'}"))
                .limit(200)
                .toList();

        assertThat(server.post("/api/join", PLAY).ok().get("room").asText()).isNotEqualTo(stuck);

        invited.forEach(join -> join.join().isRefusal(503, "busy", ""));
        release.release();
        tick.join();
        assertThat(server.<Integer>ask(stuck, Host::seatsTaken)).isEqualTo(1);
    }

    private CompletableFuture<TestNode.Reply> later(String body) {
        return CompletableFuture.supplyAsync(() -> server.post("/api/join", body), task -> new Thread(task).start());
    }
}
