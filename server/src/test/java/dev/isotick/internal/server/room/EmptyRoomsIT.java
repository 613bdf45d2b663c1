package dev.isotick.internal.server.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.http.Dots;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.session.Client;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** An empty room costs next to nothing, and gives way. Addresses are told apart as a proxy tells them. */
class EmptyRoomsIT {
    private static final String DOTS = "{'game':'dots','private':true}";
    private static final String[] HOARDER = {"X-Forwarded-For", "192.0.2.1"};
    private static final String[] PLAYER = {"X-Forwarded-For", "192.0.2.2"};

    private TestNode server;

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void atTheLimitAnEmptyRoomOfTheAddressWithTheMostGivesWay() throws Exception {
        server = new TestNode(Map.of("max-rooms", "5", "trusted-proxy", "127.0.0.1"), new Dots());
        String played = server.openRoom("dots");
        Client ada = server.play(played, "Ada");
        String invitation = server.post("/api/rooms", DOTS, "X-Forwarded-For", "192.0.2.3")
                .ok()
                .get("id")
                .asText();
        for (int i = 0; i < 3; i++) {
            server.post("/api/rooms", DOTS, HOARDER).ok();
        }

        server.post("/api/rooms", DOTS, HOARDER).isRefusal(503, "too-many-rooms", "no space");
        server.post("/api/join", "{'game':'relay'}", PLAYER).ok();
        server.post("/api/rooms", DOTS, PLAYER).ok();

        server.await(
                "the limit to hold",
                () -> server.get("/admin/api/rooms", TestNode.ADMIN).ok().size() == 5);
        server.book(invitation, "Bo");
        server.assertPlaysOn(played, ada);
    }

    @Test
    void aRoomThatHasEmptiedIsNotPolledAndStillTakesPlayers() throws Exception {
        server = new TestNode(new Dots());
        String room = server.openRoom("dots");
        server.play(room, "Ada").leave();

        server.await("it to rest", () -> server.node.threads.busyRooms() == 0);

        server.assertPlaysOn(room, server.play(room, "Bo"));
    }

    @Test
    void onlyAFewRoomsStartBeforeAnybodyComes() throws Exception {
        server = new TestNode(new Dots());
        List<String> rooms =
                Stream.generate(() -> server.openRoom("dots")).limit(40).toList();

        assertThat(server.hosts).hasSize(32);
        assertThat(server.get("/admin/api/rooms", TestNode.ADMIN).ok().findValues("asleep"))
                .hasSize(8);
        server.assertPlaysOn(rooms.get(39), server.play(rooms.get(39), "Ada"));
    }
}
