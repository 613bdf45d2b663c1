package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.internal.debug.Conformance;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class ScrumIT {
    private static final String NOTE_MUSIC =
            "const play = Audio.prototype.play; Audio.prototype.play = function () { return play.call(window.music = this); };";

    @RegisterExtension
    final Site site = new Site();

    /** It is built as any author's game is, in the starter's place. */
    @Test
    void aloneInItsOwnJarItHasItsTitleScreenTeamPickMusicResultAndRematch(@TempDir Path folder) throws IOException {
        try (Jar server = Jar.serveAlone(build(folder))) {
            Tab tab = site.tab(server.url(), device -> device.setViewportSize(400, 500));
            List<Integer> music = new ArrayList<>();
            tab.page.onResponse(response -> {
                if (response.url().endsWith("theme.mp3")) {
                    music.add(response.status());
                }
            });
            List<String> console = new ArrayList<>();
            tab.page.onConsoleMessage(message -> console.add(message.text()));
            // Looking at the page would count as a gesture. It fetches its parts once the title screen is up.
            tab.page.waitForResponse(
                    "**/game.extras.js", () -> tab.with(NOTE_MUSIC).open("./?option.seconds=10&net=rtt:80"));
            tab.page.fill("#title input", "Ada");
            assertThat(console).isEmpty();
            assertThat(tab.page.title()).isEqualTo("Scrum");
            assertThat(tab.page.content()).doesNotContainIgnoringCase("isotick");
            assertThat(server.get("admin/api/rooms"))
                    .as("the title screen has joined nothing")
                    .isEmpty();

            tab.page.click("text=With friends");
            tab.waitUntil("window.music?.currentTime > 0");
            assertThat(music).containsOnly(206);
            tab.page.click("#title >> text=Open a private room");
            assertThat(tab.waitUntilPlaying().get("players").findValuesAsText("name"))
                    .contains("Ada");
            tab.page.click("#pick-0 button[aria-pressed=false]:visible");
            tab.page.click("text=Ready");
            assertThat(tab.page.waitForSelector("#result h2").innerText()).matches("(Coral|Teal) wins!|A draw");
            assertThat(tab.page.content()).doesNotContainIgnoringCase("isotick");

            tab.page.click("#result .primary");
            tab.waitUntil("!document.querySelector('#result').checkVisibility()");
            assertThat(tab.waitForTicks(120).get("desyncs").asInt()).isZero();
            tab.page.click("#leave");
            assertThat(tab.page.waitForSelector("#title input").inputValue()).isEqualTo("Ada");
        }
    }

    @Test
    void theCourseGivesTheJvmsChecksums() {
        Tab tab = site.tab().play("?game=scrum&offline&debug");
        int[] jvm = Conformance.match(Recordings.game("scrum"), 1, 5_000);
        assertThat(Arrays.stream(jvm).distinct().count()).isGreaterThan(150);
        assertThat(Jar.JSON.convertValue(tab.eval("isotick.matchDigest(1, 5000)"), int[].class))
                .containsExactly(jvm);
    }

    @Test
    void physicsIsInNoPageOfAGameThatHasNone() throws IOException {
        for (Game game : Recordings.games()) {
            try (InputStream script = getClass().getResourceAsStream("/isotick/games/" + game.id() + "/game.js")) {
                assertThat(new String(script.readAllBytes(), StandardCharsets.UTF_8)
                                .contains("is already a body or a joint"))
                        .as(game.id())
                        .isEqualTo(game.id().equals("scrum"));
            }
        }
    }

    private static Path build(Path folder) throws IOException {
        Starter starter = new Starter(folder);
        for (Path file : Checkout.files(starter.project)) {
            Files.delete(file);
        }
        Path scrum = Checkout.ROOT.resolve("games/scrum");
        for (Path file : Checkout.files(scrum)) {
            if (file.startsWith(scrum.resolve("src/main"))) {
                Path copy = starter.project.resolve(scrum.relativize(file));
                Files.copy(file, Files.createDirectories(copy.getParent()).resolve(copy.getFileName()));
            }
        }
        try (Program maven = starter.maven("package")) {
            assertThat(maven.finishBuild()).as(maven.printed()).isZero();
        }
        return starter.project.resolve("target/squares.jar");
    }
}
