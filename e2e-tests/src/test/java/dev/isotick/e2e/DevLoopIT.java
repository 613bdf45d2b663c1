package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** One sitting at {@code mvn isotick:dev}, with two tabs open. It is one test because the first build is the slow one. */
class DevLoopIT {
    private static final String RULES = "Squares.java";
    private static final String PAGE = "SquaresPage.java";

    /** Keeps the stack of a call that the starter's own code makes: its squares are the only fills of size 1. */
    private static final String TRACE_A_FILL = """
            const fillRect = CanvasRenderingContext2D.prototype.fillRect;
            CanvasRenderingContext2D.prototype.fillRect = function (...box) {
              if (box[2] === 1) window.trace = new Error().stack;
              fillRect.apply(this, box);
            };""";

    @RegisterExtension
    final Site site = new Site();

    @Test
    void tabsFollowEachSaveAndShowEachKindOfMistakeUntilItIsMended(@TempDir Path folder) throws IOException {
        Starter starter = new Starter(folder);
        starter.edit(RULES, ", 9)", ", \"<b>nine</b>\")");
        int port = Program.freePort();
        try (Program maven = starter.maven("isotick:dev", "-Disotick.port=" + port)) {
            maven.awaitLine("(Not built)\\..*");
            String url = "http://127.0.0.1:" + port + "/";
            Tab ada = site.tab(url, options -> options).with(TRACE_A_FILL).open("?game=squares");
            String place = RULES + ":" + starter.lineOf(RULES, "nine");
            awaitProblem(ada, place, "incompatible types", "<b>nine</b>");

            starter.edit(RULES, "\"<b>nine</b>\"", "9");
            awaitPlayingAt(ada, 9);
            Tab bob = site.tab(url, options -> options).play("?game=squares");
            assertTheMapLeadsToTheJava(ada, starter);

            String room = ada.status().get("room").asText();
            starter.edit(
                    RULES,
                    "final Stick move",
                    "final dev.isotick.world.IntField extra = global(integer(\"extra\"));\nfinal Stick move");
            starter.edit(
                    RULES,
                    "super(\"squares\");",
                    "super(\"squares\"); system(\"lift\", square, (w, e) -> pos.set(w, e, pos.x(w, e), 7));");
            assertThat(List.of(awaitPlayingAt(ada, 7), awaitPlayingAt(bob, 7))).containsOnly(room);
            assertThat(List.of(
                            ada.status().at("/me/x").asInt(),
                            bob.status().at("/me/x").asInt()))
                    .containsExactly(5, 8);

            starter.edit(RULES, "final dev.isotick.world.IntField extra = global(integer(\"extra\"));\n", "");
            starter.edit(RULES, " system(\"lift\", square, (w, e) -> pos.set(w, e, pos.x(w, e), 7));", "");
            starter.edit(RULES, ", 9)", ", 4)");
            Patience.until(
                    () -> "the field to be dropped",
                    () -> maven.printed().split("moves to the new rules", -1).length >= 3);
            assertThat(awaitPlayingAt(ada, 7)).as("where it was").isEqualTo(room);
            awaitPlayingAt(bob, 7);

            Patience.until(() -> "F2 to start afresh", () -> {
                ada.page.keyboard().press("F2");
                return maven.printed().contains("started afresh");
            });
            assertThat(awaitPlayingAt(ada, 4)).isNotEqualTo(room).isEqualTo(awaitPlayingAt(bob, 4));
            room = awaitPlayingAt(ada, 4);

            starter.edit(RULES, ", 4)", ", (int) System.nanoTime())");
            awaitProblem(ada, place, "world.tick()");
            assertThat(ada.waitForTicks(10).get("room").asText())
                    .as("the last good build's room")
                    .isEqualTo(room);

            starter.edit(PAGE, "Squares game =", "System.out.println(new ProcessBuilder());\nSquares game =");
            starter.edit(RULES, "(int) System.nanoTime()", "6");
            awaitProblem(bob, "TeaVM", "ProcessBuilder", PAGE + ":" + starter.lineOf(PAGE, "ProcessBuilder"));

            starter.edit(RULES, "super(\"squares\");", "super(\"squares\"); setSeats(0);");
            starter.edit(PAGE, "System.out.println(new ProcessBuilder());", "");
            awaitProblem(bob, "seats must be 1 to", RULES + ":" + starter.lineOf(RULES, "setSeats"));

            starter.edit(RULES, "setSeats(0);", "system(\"lift\", square, (w, e) -> pos.set(w, e, 1, 6));");
            assertThat(List.of(awaitPlayingAt(ada, 6), awaitPlayingAt(bob, 6))).containsOnly(room);

            assertThat(bob.leaveWithErrors()).isEmpty();
            starter.edit(PAGE, ".start()", ".hud((g, view) -> view.globals().x(game.pos)).start()");
            awaitProblem(ada, "The page threw", "no field 'pos'");
            assertThat(ada.leaveWithErrors()).isNotEmpty();
        }
    }

    private static void assertTheMapLeadsToTheJava(Tab tab, Starter starter) throws IOException {
        tab.waitUntil("window.trace");
        String trace = tab.eval("trace").asText();
        Matcher frame = Pattern.compile("SquaresPage\\S*lambda\\S* \\((\\S+):(\\d+):(\\d+)\\)")
                .matcher(trace);
        assertThat(frame.find()).as(trace).isTrue();
        String script = tab.page.request().get(frame.group(1)).text();
        String mapName = script.substring(script.lastIndexOf("sourceMappingURL="))
                .replace("sourceMappingURL=", "")
                .strip();
        JsonNode map = Jar.parse(tab.page
                .request()
                .get(URI.create(frame.group(1)).resolve(mapName).toString())
                .text());

        SourceMap.Position position =
                SourceMap.resolve(map, Integer.parseInt(frame.group(2)), Integer.parseInt(frame.group(3)));

        assertThat(position.file()).isEqualTo("mygame/" + PAGE);
        assertThat(position.line()).isEqualTo(starter.lineOf(PAGE, "g.fillRect"));
        assertThat(position.text()).startsWith(".draw(game.square");
    }

    private static void awaitProblem(Tab tab, String... parts) {
        String[] shown = {""};
        Patience.until(() -> List.of(parts) + " in " + shown[0], () -> {
            shown[0] = tab.page.locator("#isotick-dev").isVisible()
                    ? tab.page.locator("#isotick-dev").innerText()
                    : "";
            return Stream.of(parts).allMatch(shown[0]::contains);
        });
    }

    /** Returns the room. The tab loses its server and reloads on the way, so a closed session is no failure here. */
    static String awaitPlayingAt(Tab tab, int y) {
        JsonNode[] status = new JsonNode[1];
        Patience.until(() -> "a square at y = " + y + "; the status is " + status[0], () -> {
            status[0] = tab.status();
            return status[0].path("me").path("y").asDouble() == y
                    && status[0].path("state").asText().equals("playing")
                    && tab.page.locator("#isotick-dev").isHidden();
        });
        return status[0].get("room").asText();
    }
}
