package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.session.Client;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Transport;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RoomLifeIT {
    private final Dots dots = new Dots();
    private final TestNode server = new TestNode(
            dots,
            new Dots("brief", Settings.builder().set(Setting.EMPTY_ROOM_SECONDS, 1)),
            new Dots("dud", Settings.builder(), world -> {
                throw new StackOverflowError();
            }));

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void anEmptyRoomIsDisposedAndOneWithAPlayerIsKept() throws Exception {
        JsonNode seat = server.post("/api/join", "{'game':'brief'}").ok();
        String kept = seat.get("room").asText();
        Client ada =
                server.client(seat, server.connect(seat), seat.get("ticket").asText());
        String empty = server.openRoom("brief");

        server.pass(1001);
        server.await("the empty room to go", () -> server.inspect(empty).status() == 404);
        server.assertPlaysOn(kept, ada);

        ada.leave();
        server.await("the other to go", () -> {
            server.pass(100);
            return server.inspect(kept).status() == 404;
        });
        assertThat(server.get("/api/rooms").ok()).isEmpty();
    }

    /** Field case H3. */
    @Test
    void aGameThatThrowsEndsItsOwnRoomWithAReasonAndNoOther() throws Exception {
        String doomed = server.openRoom("dots");
        String other = server.openRoom("dots");
        Client culprit = server.play(doomed, "Culprit");
        Client witness = server.play(doomed, "Witness");
        Client elsewhere = server.play(other, "Elsewhere");

        culprit.pad().set(dots.explode, true);
        server.await("the room to end", () -> culprit.closure() != null && witness.closure() != null);

        assertThat(culprit.closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
        assertThat(witness.closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
        server.await("the room to go", () -> server.inspect(doomed).status() == 404);
        server.assertPlaysOn(other, elsewhere);
    }

    @Test
    void aRoomThatHangsDoesNotHoldItsSockets() throws Exception {
        Semaphore release = new Semaphore(0);
        try (TestNode strict =
                new TestNode(Map.of("handshake-seconds", "2", "max-connections-per-address", "1"), dots)) {
            String hung = strict.openRoom("dots");
            String other = strict.openRoom("dots");
            JsonNode seat = strict.book(hung, "Ada");
            CompletableFuture<?> stuck = strict.submit(hung, host -> {
                release.acquireUninterruptibly();
                return 0;
            });
            try {
                strict.await("it to hang", release::hasQueuedThreads);
                Transport link = strict.connect(seat);

                strict.await("its socket to be cut", () -> link.closure() != null);
                strict.await(
                        "room for another",
                        () -> strict.post("/api/join", "{'room':'" + other + "'}")
                                        .status()
                                == 200);
            } finally {
                release.release();
                stuck.join();
            }
        }
    }

    @Test
    void aGameThatFailsInItsSetUpIsReportedAndLeavesNoRoom() {
        server.post("/api/join", "{'game':'dud'}")
                .isRefusal(500, "game-failed", "set up the match: the rule 'onStart' failed");

        assertThat(server.get("/api/rooms").ok()).isEmpty();
    }

    @Test
    void aServerThatStopsTellsItsPlayersWhy() throws Exception {
        Client ada = server.play(server.openRoom("dots"), "Ada");

        server.node.close();

        server.await("the news", () -> ada.closure() != null);
        assertThat(ada.closure()).isEqualTo(CloseReason.MOVING.because("the server is stopping"));
    }
}
