package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.microsoft.playwright.Route;
import dev.isotick.internal.tiled.AssetCompiler;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A page loads its game's files before anything else, and draws them as Tiled does. */
class GameFilesIT {
    /** The colours of a tile's quarters, from left to right and top to bottom. */
    private static final int[] QUARTERS = {0xff0000, 0x00ff00, 0x0000ff, 0xffffff};

    @RegisterExtension
    final Site site = new Site();

    @Test
    void aBarShowsProgressAndNothingIsJoinedUntilTheLastFileHasCome() {
        Tab tab = site.tab();
        List<Route> held = new ArrayList<>();
        List<String> asked = new ArrayList<>();
        tab.page.onRequest(request -> asked.add(request.url()));
        tab.page.route(Pattern.compile("(sky|tiles)\\.png$"), held::add);
        tab.open("?room=" + site.room("ledges", 0));

        // Of the six files, the map names one.
        tab.waitUntil("document.getElementById('progress').value >= 66");
        assertThat(tab.page.isVisible("#progress")).isTrue();
        assertThat(tab.page.innerText("#notice-words")).isEqualTo("Loading…");
        Patience.until(() -> "two held files", () -> tab.status() != null && held.size() == 2);
        held.get(0).resume();
        tab.waitUntil("document.getElementById('progress').value === 83");
        assertThat(asked).noneMatch(url -> url.contains("api/"));

        held.get(1).resume();
        tab.waitUntilPlaying();
        assertThat(tab.page.isVisible("#progress")).isFalse();
        String bundle = asked.stream()
                .filter(url -> url.endsWith("/game.js"))
                .findFirst()
                .orElseThrow();
        assertThat(asked)
                .containsOnlyOnce(
                        bundle.replace("game.js", "maps/cliffs.tmj"), bundle.replace("game.js", "art/tiles.png"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            quoteCharacter = '"',
            value = {
                "maps/cliffs.tmj; 404; The file 'maps/cliffs.tmj' is missing",
                "art/tiles.png; 404; The file 'art/tiles.png' is missing",
                "art/sky.png; 503; The file 'art/sky.png' was refused (HTTP 503)",
                "art/sky.png; 0; The file 'art/sky.png' could not be fetched",
                "maps/cliffs.tmj; 200; The asset 'maps/cliffs.tmj' of 'ledges' cannot be loaded",
                "art/sprites.png; 200; The file 'art/sprites.png' is damaged, or is not an image",
                "sounds/gem.wav; 200; The file 'sounds/gem.wav' is damaged, or is not a sound"
            })
    void aMissingOrDamagedFileIsNamed(String file, int answer, String words) {
        Tab tab = site.tab();
        tab.page.route("**/" + file, route -> {
            if (answer == 0) {
                route.abort();
            } else {
                route.fulfill(new Route.FulfillOptions().setStatus(answer).setBody("{nonsense"));
            }
        });
        tab.open("?game=ledges&offline")
                .waitUntil("a failure", status -> status.get("reason").asText().equals("load-failed"));
        assertThat(tab.page.innerText("#notice")).contains(words, "Try again");
        assertThat(tab.page.isVisible("#progress")).isFalse();
    }

    @Test
    void theReplayViewerLoadsThemTooOrNamesTheOneThatIsMissing() {
        Viewing viewing = Viewing.of(site.tab(), Recordings.kept("ledges"));
        assertThat(viewing.shown().get("lastTick").asInt()).isGreaterThan(600);

        Tab lacking = site.tab();
        lacking.page.route("**/sprites.png", route -> route.fulfill(new Route.FulfillOptions().setStatus(404)));
        Viewing.of(lacking, Recordings.kept("ledges")).waitForWords("#card", "'art/sprites.png' is missing");
    }

    @Test
    void aGameWithNoFilesCarriesNoneOfTheCodeThatFetchesThem() {
        Tab tab = site.tab();
        for (String game : List.of("arena", "ledges")) {
            tab.open("?game=" + game + "&offline");
            String bundle = tab.eval(
                            "fetch(document.querySelector('link[rel=modulepreload]').href).then(reply => reply.text())")
                    .asText();
            assertThat(bundle.contains("decodeAudioData")).as(game).isEqualTo(game.equals("ledges"));
        }
    }

    @Test
    void tilesAreFlippedAsTiledDoesAndMeetWithNoSeamAtAnAwkwardScale() throws IOException {
        JsonNode map = Jar.JSON.readTree(Checkout.ROOT
                .resolve("games/ledges/src/main/resources/isotick/games/ledges/maps/cliffs.tmj")
                .toFile());
        for (int flips = 0; flips < 8; flips++) {
            ((ArrayNode) map.at("/layers/1/data")).set(16 * 30 + 10 + flips, ((long) flips << 29) + 2);
        }
        byte[] tileset = quartered();
        String compact = new AssetCompiler().compile("ledges", "maps/cliffs.tmj", map.toString(), name -> null);
        Tab tab = site.tab(odd -> odd.setViewportSize(617, 350));
        tab.page.route("**/cliffs.tmj", route -> route.fulfill(new Route.FulfillOptions().setBody(compact)));
        tab.page.route("**/tiles.png", route -> route.fulfill(new Route.FulfillOptions().setBodyBytes(tileset)));
        BufferedImage screen = ImageIO.read(
                new ByteArrayInputStream(tab.play("?game=ledges&offline").page.screenshot()));

        double scale = 617 / 30.0;
        for (int flips = 0; flips < 8; flips++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                int x = (quarter % 2) ^ (flips / 4);
                int y = (quarter / 2) ^ (flips / 2 % 2);
                int shown = screen.getRGB((int) (scale * (10.25 + flips + 0.5 * (quarter & 1))), (int)
                        (scale * (16.25 + 0.5 * (quarter >> 1))));
                assertThat(shown & 0xffffff)
                        .as("quarter %d with the flips %d", quarter, flips)
                        .isEqualTo(QUARTERS[flips % 2 == 0 ? x + 2 * y : y + 2 * x]);
            }
        }
        // These two rows of the floor are clear of the camps' labels, and of the glow of any gem.
        int[] floor = screen.getRGB(150, (int) (15.9 * scale), 317, 20, null, 0, 317);
        assertThat(Arrays.stream(floor)
                        .map(pixel -> pixel & 0xffffff)
                        .distinct()
                        .toArray())
                .containsOnly(QUARTERS);
    }

    private static byte[] quartered() throws IOException {
        BufferedImage image = new BufferedImage(128, 32, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < 32; y++) {
            for (int x = 0; x < 128; x++) {
                image.setRGB(x, y, QUARTERS[x / 8 % 2 + y / 8 % 2 * 2]);
            }
        }
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return png.toByteArray();
    }
}
