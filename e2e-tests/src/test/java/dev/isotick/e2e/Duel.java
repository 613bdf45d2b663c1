package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.games.arena.Arena;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Two tabs in a match of Arena, and what must hold of it after its room has changed hands. */
final class Duel {
    final String room;
    final List<Tab> tabs;

    private final Arena game = new Arena();
    private int markedTick;
    private int markedChecksum;
    private int interruptions;

    /** One tab takes each transport. Computer players see to it that there is a score. */
    Duel(Site site, String url, String room) {
        this.room = room;
        tabs = List.of(
                site.tab(url, options -> options).play("?name=Ada&room=" + room),
                site.tab(url, options -> options).play("?name=Bo&transport=websocket&room=" + room));
    }

    static Map<String, ?> request(String sync) {
        return Map.of("game", "arena", "sync", sync, "bots", 6, "private", true);
    }

    /** Waits for somebody to score, and notes the world of a tick that is stored. */
    void mark(Jar server) {
        tabs.get(0).waitForTicks(60);
        Patience.until(() -> "a score", () -> {
            Playback playback = playback(server.recording(room));
            playback.seek(playback.recording.lastTick());
            markedTick = playback.tick();
            markedChecksum = playback.simulation.store.checksum();
            tabs.get(0).waitForTicks(30);
            return playback.simulation.world.players().stream().anyMatch(player -> game.score.get(player) > 0);
        });
    }

    int newestConfirmedTick() {
        return tabs.stream()
                .mapToInt(tab -> tab.status().get("confirmedTick").asInt())
                .max()
                .orElseThrow();
    }

    /** Waits for both tabs to have got their seats back by themselves. */
    void awaitBack() {
        interruptions++;
        for (Tab tab : tabs) {
            tab.waitUntil(
                    "it is back",
                    now -> now.get("reconnects").asInt() >= interruptions
                            && now.get("state").asText().equals("playing"));
        }
    }

    /** Checks that it is the same match, scores and all, and returns the tick from which it last went on. */
    int assertGoesOn(Jar server) {
        for (int seat = 0; seat < tabs.size(); seat++) {
            JsonNode status = tabs.get(seat).waitForTicks(90);
            assertThat(List.of(status.get("seat").asInt(), status.get("desyncs").asInt()))
                    .containsExactly(seat, 0);
            if (!status.get("sync").asText().equals("state")) {
                assertThat(status.get("checksums")).isNotEmpty();
                assertThat(new Checksums().add(server.inspect(room)).byTick)
                        .containsAllEntriesOf(new Checksums().add(status).byTick);
            }
        }
        Playback playback = playback(server.recording(room));
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        World world = playback.simulation.world;
        for (int seat = 0; seat < tabs.size(); seat++) {
            assertThat(world.player(seat).name()).isEqualTo(seat == 0 ? "Ada" : "Bo");
            assertThat(WorldAccess.store(world).get(world.player(seat).id(), WorldAccess.store(world).layout.joinedAt))
                    .as("when they joined")
                    .isLessThan(markedTick);
        }
        assertThat(IntStream.rangeClosed(1, playback.tick())).allMatch(playback.recording::has);
        playback.seek(markedTick);
        assertThat(playback.simulation.store.checksum()).isEqualTo(markedChecksum);
        List<Recording.Restart> restarts = playback.recording.restarts();
        assertThat(restarts.get(restarts.size() - 1).tick()).isGreaterThanOrEqualTo(markedTick);
        return restarts.get(restarts.size() - 1).tick();
    }

    private Playback playback(Recording recording) {
        return new Playback(recording, new Simulation(game.rulebook(), 0));
    }
}
