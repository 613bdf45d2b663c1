package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.connect.PlayRequest;
import dev.isotick.games.arena.Arena;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EveryButtonIT {
    /** Its many pages share one thread, so they paint little. */
    private static final String SLOW_FRAMES =
            "window.requestAnimationFrame = draw => setTimeout(() => draw(performance.now()), 50);";

    @RegisterExtension
    final Site site = new Site();

    @ParameterizedTest
    @ValueSource(strings = {"/", "/games/here/"})
    void noLinkOrButtonEndsAtAnError(String path) throws IOException {
        int port = Program.freePort();
        String base = "http://127.0.0.1:" + port + path;
        try (Jar server = Jar.serve(
                "--port",
                "" + port,
                "--public-url",
                base,
                "--max-joins-per-minute",
                "600",
                "--max-new-rooms-per-minute",
                "600")) {
            Tab tab = site.tab(base, device -> device.setViewportSize(720, 480)).with(SLOW_FRAMES);
            Presser presser = new Presser(tab, base);
            Supplier<String> room =
                    () -> server.openRoom(Map.of("game", "arena", "bots", 0, "seats", 1, "private", true));
            Supplier<String> played = () -> {
                String id = room.get();
                tab.play("?room=" + id).waitForTicks(10);
                return id;
            };
            String[] ended = new String[1];

            assertThat(presser.pressAll(
                            "", () -> tab.play("?room=" + room.get()).page.click("#invite")))
                    .contains("leave", "invite", "Save", "own-room", "replay-so-far");
            assertThat(presser.pressAll("", () -> tab.open("?spectate&room=" + room.get())))
                    .contains("sit");
            assertThat(presser.pressAll("room-closed", () -> {
                        ended[0] = played.get();
                        server.post("admin/api/rooms/" + ended[0] + "/close", Map.of());
                        tab.page.waitForSelector("#notice-again");
                    }))
                    .contains("notice-again", "notice-new", "notice-replay", "Main menu");
            assertThat(presser.pressAll("room-full", () -> {
                        String full = room.get();
                        server.post("api/join", Map.of("room", full));
                        tab.open("?room=" + full);
                    }))
                    .contains("notice-again", "notice-watch", "notice-new");
            assertThat(presser.pressAll("", () -> tab.open("replay?room=" + ended[0])))
                    .contains("share", "download", "open", "play");
            assertThat(presser.pressAll("", () -> tab.open("playground?game=bluff")))
                    .contains("restart", "inspect", "Lobby");

            try (Puppet player = new Puppet(base, new Arena(), PlayRequest.of("Ada"))) {
                assertThat(presser.pressAll("", () -> tab.open("").page.waitForSelector("#rooms li")))
                        .contains(
                                "Arena Play",
                                "Ledges 2 on one keyboard",
                                "Bluff Enter the room",
                                "Bluff Open the room",
                                "Watch",
                                "Playground");
                tab.open("admin/#token=" + Jar.TOKEN);
                assertThat(presser.pressAll("", () -> {
                            tab.open("admin/").page.waitForSelector("#recording-rows tr");
                            tab.page.fill("#room-filter", player.room().toUpperCase(Locale.ROOT));
                            tab.page.waitForSelector("#room-rows tr:only-child");
                        }))
                        .contains(
                                "room-rows ROOM",
                                "room-rows Replay",
                                "recording-rows Replay",
                                "recording-rows Download");
            }
            List<Puppet> players = new ArrayList<>();
            try {
                assertThat(presser.pressAll("", () -> {
                            players.add(new Puppet(
                                    base, new Arena(), PlayRequest.of("Bo").inPrivate(true)));
                            tab.open("admin/?room="
                                            + players.get(players.size() - 1).room())
                                    .page
                                    .waitForSelector("#seat-rows button");
                        }))
                        .contains("watch", "replay", "download", "close", "confirm", "cancel", "seat-rows Kick");
            } finally {
                players.forEach(Puppet::close);
            }
        }
    }
}
