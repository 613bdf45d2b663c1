package dev.isotick.internal.server.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.host.Result;
import dev.isotick.host.ResultHandler;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.server.http.CapturedLog;
import dev.isotick.internal.server.http.TestNode;
import dev.isotick.session.Client;
import dev.isotick.world.IntField;
import dev.isotick.world.Prefab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a node on its own does with a disk that fails, and with files that are damaged. */
class KeptWordIT {
    @TempDir
    Path data;

    private final Tally game = new Tally();
    private final List<Result> results = new CopyOnWriteArrayList<>();
    private final CapturedLog log = new CapturedLog();
    private ResultHandler handler = results::add;
    private TestNode server;
    private double fastMs;

    /** Counts what the host adds, and reports each. Its world is noise, so that its keyframes are large if asked to be. */
    private static final class Tally extends Game {
        final IntField amount = integer("amount");
        final IntField total = global(integer("total"));
        final IntField grains = option(integer("grains"));
        final Action add = action("add", amount);
        final Report added = report("added", amount);

        Tally() {
            super("dots");
            Prefab grain = prefab("grain", amount).limit(2000);

            setDefaults(Settings.builder().set(Setting.TIMEOUT_MS, 600_000));
            onStart(world -> IntStream.range(0, grains.get(world))
                    .forEach(i -> amount.set(world, grain.spawn(world), i * 999_983)));
            onAction(add, (world, sender, data) -> {
                total.set(world, total.get(world) + 1);
                added.emit(world).set(amount, data.get(amount));
            });
        }
    }

    @AfterEach
    void stop() {
        server.close();
        log.close();
    }

    @Test
    void aResultWhoseTickTheDiskNeverTookIsNotDelivered() throws Exception {
        start();
        String room = server.openRoom("dots");
        Client ada = server.play(room, "Ada");
        server.assertPlaysOn(room, ada);
        server.get("/admin/api/rooms/" + room + "/recording", TestNode.ADMIN);
        Path aside = Files.move(recording(room), data.resolve("aside"));
        Files.createDirectories(recording(room).resolve("in the way"));
        server.await("the disk to fail", () -> metrics().contains("isotick_store_failing 1.0"));

        server.ask(room, host -> host.act(game.add.create().set(game.amount, 1)));
        server.assertPlaysOn(room, ada);
        server.assertPlaysOn(room, ada);
        server.close();
        Files.delete(recording(room).resolve("in the way"));
        Files.move(aside, recording(room), StandardCopyOption.REPLACE_EXISTING);
        start();
        server.ask(room, host -> host.act(game.add.create().set(game.amount, 2)));

        server.await("the result that stands", () -> amounts().contains(2));
        assertThat(amounts()).containsOnly(2);
    }

    @Test
    void theDiskIsSyncedOffTheTickThreadsAndBeforeAResultGoesOut() throws Exception {
        List<RecordedEvent> syncs = new CopyOnWriteArrayList<>();
        List<Instant> deliveries = new CopyOnWriteArrayList<>();
        handler = result -> deliveries.add(Instant.now());
        try (RecordingStream events = new RecordingStream()) {
            events.enable("jdk.FileForce").withoutThreshold();
            events.onEvent("jdk.FileForce", syncs::add);
            events.setReuse(false);
            events.startAsync();
            start();
            String room = server.openRoom("dots");
            server.play(room, "Ada");
            Predicate<RecordedEvent> ofRecording =
                    sync -> recording(room).toString().equals(sync.getString("path"));
            server.await(
                    "two syncs by the clock",
                    () -> syncs.stream().filter(ofRecording).count() >= 2);

            Instant won = Instant.now();
            server.ask(room, host -> host.act(game.add.create()));
            server.await(
                    "a sync of the result",
                    () -> !deliveries.isEmpty()
                            && syncs.stream()
                                    .anyMatch(sync -> String.valueOf(sync.getString("path"))
                                                    .endsWith(".json")
                                            && sync.getString("path").contains("results")));

            assertThat(syncs)
                    .filteredOn(ofRecording)
                    .anyMatch(sync -> sync.getStartTime().isAfter(won)
                            && sync.getEndTime().isBefore(deliveries.get(0)));
            assertThat(syncs).noneMatch(sync -> sync.getThread().getJavaName().startsWith("isotick-tick"));
        }
    }

    @Test
    void actionsThatAreQueuedAsTheLastPlayerLeavesOutliveAStop() throws Exception {
        start();
        String room = server.openRoom("dots");
        server.play(room, "Ada");

        server.ask(room, host -> host.kick(0, "") && IntStream.range(0, 20).allMatch(i -> host.act(game.add.create())));
        server.close();
        start();

        assertThat(server.<Integer>ask(room, host -> game.total.get(host.world())))
                .isEqualTo(20);
    }

    @Test
    void thousandsOfReportsWaitForAHandlerThatIsDownAndOutliveARestart() throws Exception {
        handler = result -> {
            throw new IOException("the database is down");
        };
        start();
        String room = server.openRoom("dots");
        server.play(room, "Ada");
        for (int round = 1; round <= 2; round++) {
            int total = 750 * round;
            server.ask(
                    room,
                    host -> IntStream.range(total - 750, total)
                            .allMatch(i -> host.act(game.add.create().set(game.amount, i))));
            server.await("them to apply", () -> server.ask(room, host -> game.total.get(host.world())) == total);
        }
        server.close();

        handler = results::add;
        start();

        server.await("them all", () -> Set.copyOf(amounts()).size() == 1500);
    }

    @Test
    void aRecordingPastItsSizeGoesOnInANewPartAndKeepsItsStart() {
        server = new TestNode(Map.of("data-dir", data.toString(), "max-recording-mb", "1"), null, handler, game);
        String room = server.post("/api/rooms", "{'game':'dots','options':{'grains':2000}}")
                .ok()
                .get("id")
                .asText();
        server.book(room, "Ada");
        // A host that is moved on by hand fills a megabyte in a moment.
        server.await("a second part", () -> {
            server.ask(room, host -> {
                for (int i = 0; i < 600; i++) {
                    host.act(game.add.create());
                    host.poll(fastMs += 17);
                }
                return 0;
            });
            return download(room).firstTick() > 0;
        });

        List<Recording> parts = server.get("/admin/api/recordings", TestNode.ADMIN).ok().findValuesAsText("id").stream()
                .map(this::download)
                .toList();
        assertThat(IntStream.rangeClosed(1, download(room).firstTick()))
                .allMatch(tick -> parts.stream().anyMatch(part -> part.has(tick)));
        server.get("/api/recordings/"
                        + server.get("/admin/api/recordings", TestNode.ADMIN).ok().findValuesAsText("id").stream()
                                .filter(id -> !id.equals(room))
                                .findFirst()
                                .orElseThrow())
                .isRefusal(403, "still-running", "");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"rollback\"  | \"rolback\"     | its mode must be",
                "\"SPECTATORS\":16 | \"SPECTATORS\":9999 | SPECTATORS must be 0 to 1024",
                "\"grains\":\"0\" | \"grains\":\"many\" | 'grains' must be",
                "\"guests\":\"   | \"guests\":\"//// | ''",
                "\"format\":     | \"format\":9     | this release reads up to format",
                "\"bookmark\"    | \"book           | Unexpected"
            })
    void aSavedRoomThatIsWrongIsSetAsideByNameAndTheOthersGoOn(String right, String wrong, String cause)
            throws Exception {
        start();
        JsonNode bad = server.book(server.openRoom("dots"), "Ada");
        JsonNode good = server.book(server.openRoom("dots"), "Bo");
        server.close();
        Path file = data.resolve("rooms/" + bad.get("room").asText() + ".json");
        String sound = Files.readString(file);
        assertThat(sound).contains(right);
        Files.writeString(file, sound.replace(right, wrong));

        start();

        server.resume(good).ok();
        server.resume(bad).isRefusal(410, "room-closed", "damaged");
        assertThat(log.text().lines().filter(line -> line.contains(file.toString())))
                .singleElement()
                .asString()
                .contains("set aside", cause);
        server.close();
        assertThat(file).content().contains(wrong);

        Files.writeString(file, sound);
        start();
        server.resume(bad).ok();
    }

    @Test
    void aDamagedRecordingLogsWhatIsLostAndIsKeptAsItWas() throws Exception {
        JsonNode seat = playAndStop();
        String room = seat.get("room").asText();
        byte[] bytes = Files.readAllBytes(recording(room));
        Recording whole = Recording.read(bytes);
        int damagedAt = whole.keyframes().get(whole.keyframes().size() - 1).offset();
        bytes[damagedAt + 12] ^= 1;
        Files.write(recording(room), bytes);

        start();

        assertThat(log.text()).contains("has lost the last " + (bytes.length - damagedAt) + " bytes of its recording");
        server.assertPlaysOn(room, server.play(server.resume(seat).ok()));
        assertThat(recording(room + "-damaged1")).hasBinaryContent(bytes);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 40})
    void aRoomWhoseRecordingIsGoneIsSetAsideAndNotStartedAfresh(int bytesLeft) throws Exception {
        JsonNode seat = playAndStop();
        Path file = recording(seat.get("room").asText());
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), bytesLeft));

        start();

        server.resume(seat).isRefusal(410, "room-closed", "damaged");
        assertThat(log.text()).contains(seat.get("room").asText() + ".json is set aside", "bytes are lost");
        assertThat(file).hasSize(bytesLeft);
    }

    @Test
    void aRoomThatHasLostTheTickOfADeliveredResultEndsAndDoesNotPlayItAgain() throws Exception {
        start();
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        String room = seat.get("room").asText();
        server.assertPlaysOn(room, server.play(seat));
        byte[] early = server.get("/admin/api/rooms/" + room + "/recording", TestNode.ADMIN)
                .response()
                .body();
        server.ask(room, host -> host.act(game.add.create()));
        server.await("the result", () -> !results.isEmpty());
        server.close();
        Files.write(recording(room), early);

        start();

        server.resume(seat).isRefusal(410, "room-closed", "results have gone out");
    }

    private JsonNode playAndStop() throws Exception {
        start();
        JsonNode seat = server.book(server.openRoom("dots"), "Ada");
        server.assertPlaysOn(seat.get("room").asText(), server.play(seat));
        server.close();
        return seat;
    }

    private void start() {
        server = new TestNode(Map.of("data-dir", data.toString()), null, handler, game);
    }

    private Path recording(String id) {
        return data.resolve("recordings/" + id + ".isotick");
    }

    private Recording download(String id) {
        return Recording.read(server.get("/admin/api/rooms/" + id + "/recording", TestNode.ADMIN)
                .response()
                .body());
    }

    private List<Integer> amounts() {
        return results.stream().map(result -> result.data().get(game.amount)).toList();
    }

    private String metrics() {
        return server.get("/metrics", TestNode.ADMIN).text();
    }
}
