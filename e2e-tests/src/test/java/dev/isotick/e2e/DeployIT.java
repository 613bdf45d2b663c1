package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.options.RequestOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** New rules are deployed, one after another, under two tabs that are playing. */
class DeployIT {
    private static final String SOURCE = """
            import dev.isotick.game.*;
            import dev.isotick.page.*;
            import dev.isotick.world.*;

            public final class Patched extends Game {
                enum Team { RED, BLUE }

                static final int ROW = 1;

                final Button fire = button("fire");
                final Float2Field pos = float2("pos");
                final IntField score = perPlayer(integer("score"));
                final EnumField<Team> team = perPlayer(choice("team", Team.values()));
                // fields
                final Prefab square = playerPrefab("square", pos);
                final Prefab tree = scenePrefab("tree", pos);
                final Asset<String> map = textAsset("map.txt", text -> text);

                public Patched() {
                    super("patched");
                    scene("wood", world -> map.get().chars().forEach(c -> pos.set(world, tree.spawn(world), c, 0)));
                    onJoin((world, player) -> {
                        square.spawn(world, player);
                        team.set(player, player.seat() == 0 ? Team.BLUE : Team.RED);
                    });
                    // What the test wants to know is in where each square stands.
                    system("stand", square, (world, e) -> {
                        Player player = world.owner(e);
                        score.add(player, fire.pressed(player) ? 1 : 0);
                        pos.set(world, e, score.get(player) + (team.get(player) == Team.BLUE ? 100 : 0), ROW + 10 * tree.count(world));
                    });
                    // rules
                }

                public static final class Tab {
                    public static void main(String[] args) {
                        Patched game = new Patched();
                        Page.of(game, 32, 18).bind(game.fire, Controls.key("Space")).start();
                    }
                }

                public static final class Host {
                    public static void main(String[] args) {
                        dev.isotick.server.Server.of(new Patched()).run(args);
                    }
                }
            }""";

    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path folder;

    private final int port = Program.freePort();
    private final String url = "http://127.0.0.1:" + port + "/";
    private final List<Tab> tabs = new ArrayList<>();
    private final List<Long> backMs = new ArrayList<>();
    private Program server;
    private String room;

    DeployIT() throws IOException {}

    @AfterEach
    void stop() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void theMatchGoesOnThroughEachKindOfChangeAndItsReplayPlaysThroughThemAll() throws Exception {
        try (GameVersions game = new GameVersions(folder, SOURCE)) {
            Path first = game.build("t");
            deploy(first);
            for (String name : List.of("Ada", "Bo")) {
                Tab tab = site.tab(url, device -> device).play("?game=patched&name=" + name);
                tabs.add(tab);
                room = tab.status().get("room").asText();
            }
            score(0, 101);
            score(1, 1);
            score(1, 2);
            awaitAll(101, 2, 11);

            deployAndExpect(game.edit("ROW = 1", "ROW = 2").build("t"), 12);
            deployAndExpect(
                    game.edit("// fields", "final IntField bonus = global(integer(\"bonus\").initially(3));")
                            .edit("ROW +", "bonus.get(world) +")
                            .build("t"),
                    13);
            deployAndExpect(
                    game.edit("\"score\"", "\"points\"")
                            .edit("// rules", "onUpgrade(old -> old.rename(\"score\", \"points\"));\n// rules")
                            .edit("bonus.get(world) +", "bonus.get(world) + 1 +")
                            .build("t"),
                    14);
            deployAndExpect(
                    game.edit("final Prefab square", "final Prefab coin = prefab(\"coin\", pos);\nfinal Prefab square")
                            .edit("// rules", "onUpgrade(old -> { if (!old.had(\"coin\")) old.then(coin::spawn); });")
                            .edit("+ 1 +", "+ 1 + coin.count(world) +")
                            .build("t"),
                    15);
            deployAndExpect(
                    game.edit("RED, BLUE", "GREEN, BLUE, YELLOW, RED")
                            .edit("BLUE, YELLOW, RED", "RED, YELLOW, BLUE")
                            .edit("+ 1 +", "+ 2 +")
                            .build("t"),
                    16);
            Path newMap = game.build("tt");
            deployAndExpect(newMap, 26);
            System.out.println("Both tabs played again so many ms after each server listened: " + backMs);
            assertThat(game.buildCold("tt").resolve("isotick/games/patched/game.js"))
                    .hasSameTextualContentAs(newMap.resolve("isotick/games/patched/game.js"));

            deploy(game.edit("final IntField bonus = global(integer(\"bonus\").initially(3));", "")
                    .edit("bonus.get(world) +", "4 +")
                    .build("tt"));
            server.awaitLine(
                    ".*(the field 'bonus' is gone: in onUpgrade, add rename\\(\"bonus\", .\\) or drop\\(\"bonus\"\\)).*");
            Path last = game.edit(
                            "old.rename(\"score\", \"points\")", "old.rename(\"score\", \"points\").drop(\"bonus\")")
                    .build("tt");
            deployAndExpect(last, 27);
            score(0, 102);

            tabs.forEach(tab -> tab.page.click("#leave"));
            assertReplayPlaysThrough(8);
            assertCommandsReadIt(first, last);
        }
    }

    private void assertReplayPlaysThrough(int segments) throws IOException {
        Tab viewer = site.tab(url, device -> device);
        assertThat(viewer.page
                        .request()
                        .post(
                                url + "admin/api/rooms/" + room + "/close",
                                RequestOptions.create()
                                        .setHeader("Authorization", "Bearer " + Jar.TOKEN)
                                        .setData(Map.of()))
                        .status())
                .isEqualTo(200);
        Set<String> pages = new LinkedHashSet<>();
        viewer.page.onRequest(request -> pages.add(request.url().contains("/index.html") ? request.url() : ""));
        viewer.open("replay?room=" + room).page.waitForSelector("body.showing");
        viewer.page.selectOption("#speed", "16");
        JsonNode end = viewer.waitUntil(
                "the end", now -> now.get("tick").asInt() == now.get("lastTick").asInt());

        assertThat(end.get("mismatch").isNull()).isTrue();
        assertThat(end.get("checksum").asText()).hasSize(8);
        assertThat(pages).hasSize(1 + segments);
        viewer.page.keyboard().press("Home");
        viewer.waitUntil(
                "the start",
                now -> now.get("tick").asInt() == 0 && now.get("mismatch").isNull());
    }

    private void assertCommandsReadIt(Path first, Path last) throws IOException {
        String file = folder.resolve("data/recordings/" + room + ".isotick").toString();
        assertThat(replay(last, "info", file).lines().filter(line -> line.startsWith("segment")))
                .hasSize(8);
        assertThat(replay(last, "dump", file, "--tick", "60")).contains("cannotSimulate", "\"Ada\"");
        assertThat(replay(last, "inputs", file).lines().filter(line -> line.contains("fire")))
                .hasSizeGreaterThanOrEqualTo(4);
        List<String> verified = replay(first, "verify", file)
                .lines()
                .filter(line -> line.contains("ticks"))
                .toList();
        assertThat(verified.get(0)).contains("checksums hold, over ticks 0 to");
        assertThat(verified.get(1)).contains("were not checked: it was made by other code");
        assertThat(verified.subList(1, verified.size())).hasSize(7).allMatch(line -> line.contains("were not checked"));
    }

    private static String replay(Path build, String... arguments) throws IOException {
        try (Program command = GameVersions.run(
                build, Stream.concat(Stream.of("replay"), Stream.of(arguments)).toArray(String[]::new))) {
            assertThat(command.exitCode()).as(command.printed()).isZero();
            return command.printed();
        }
    }

    private void deploy(Path build) throws IOException {
        stop();
        server = GameVersions.run(
                build,
                "--port",
                "" + port,
                "--data-dir",
                folder.resolve("data").toString(),
                "--admin-token",
                Jar.TOKEN);
        server.awaitLine("listening on (\\S+)");
    }

    private void deployAndExpect(Path build, int y) throws IOException {
        deploy(build);
        long listenedNanos = System.nanoTime();
        awaitAll(101, 2, y);
        backMs.add((System.nanoTime() - listenedNanos) / 1_000_000);
        for (int seat = 0; seat < tabs.size(); seat++) {
            JsonNode status = tabs.get(seat)
                    .waitUntil("a checksum", now -> !now.get("checksums").isEmpty());
            assertThat(List.of(
                            status.get("room").asText(),
                            status.get("seat").asInt(),
                            status.get("desyncs").asInt()))
                    .containsExactly(room, seat, 0);
        }
    }

    private void score(int seat, int x) {
        tabs.get(seat).page.keyboard().press("Space");
        tabs.get(seat).waitUntil("a point", now -> now.at("/me/x").asInt() == x);
        tabs.get(seat).waitForTicks(20);
    }

    /** A tab loses its server and reloads on the way, so a closed session is no failure here. */
    private void awaitAll(int adasX, int bosX, int y) {
        Patience.until(
                () -> "y = " + y + ": " + tabs.get(0).status() + server.printed(),
                () -> tabs.stream()
                        .map(Tab::status)
                        .allMatch(now -> now.path("state").asText().equals("playing")
                                && now.at("/me/y").asInt() == y));
        assertThat(tabs.stream().map(tab -> tab.status().at("/me/x").asInt())).containsExactly(adasX, bosX);
    }
}
