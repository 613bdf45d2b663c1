package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/**
 * Has a page draw maps, and holds it to what {@code tmxrasterizer --no-smoothing} of Tiled 1.8.2 drew of them, with templates detached. With
 * {@code -Disotick.maps=FOLDER} it does so for other maps, whose pictures are in that folder's {@code drawn}.
 */
class MapPicturesIT {
    /** A browser softens a turned tile's edge. So a pixel differs if it is this far outside the colours at and next to its place. */
    private static final int MAX_COLOR_ERROR = 12;

    private static final double MAX_DIFFERENT_SHARE = 0.005;
    private static final Path FOLDER =
            Path.of(System.getProperty("isotick.maps", Checkout.ROOT + "/tiled/src/test/resources/saved"));

    /** The picture is drawn with the camera at the parallax's origin, as that tool does, and moved from there to the corner. */
    private static final String SOURCE = """
    import dev.isotick.game.*;
    import dev.isotick.level.*;
    import dev.isotick.page.*;
    import dev.isotick.world.*;
    import java.util.*;
    import org.teavm.jso.*;

    public final class Patched extends Game {
        final List<Asset<TileMap>> maps = new ArrayList<>();

        public Patched() {
            super("patched");
            for (String name : new String[] {NAMES}) {
                maps.add(textAsset(name, TileMap::parse));
            }
        }

        public static final class Tab {
            @JSBody(params = "key", script = "return window.show ? show[key] : 0;")
            static native int shown(String key);

            public static void main(String[] args) {
                Patched game = new Patched();
                Page page = Page.of(game, 1, 1).pixelArt().background("#000");
                List<Tiles> all = game.maps.stream().map(page::tiles).toList();
                page.camera((camera, view) -> {
                    TileMap map = game.maps.get(shown("map")).get();
                    camera.lookAt(map.parallaxOrigin().x(), map.parallaxOrigin().y());
                    camera.fit(camera.screenWidth() / map.tileWidthPx(), 1e-3);
                }).layer((g, view) -> {
                    Camera camera = g.camera();
                    g.push(camera.worldX(shown("x")), camera.worldY(shown("y")), 0, 1);
                    all.get(shown("map")).drawAll(g);
                    g.pop();
                }).start();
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

    @Test
    void aPageDrawsEachMapAsTiledDoesAndOfALargeOneOnlyWhatIsInSight(@TempDir Path folder) throws Exception {
        List<String> names = new ArrayList<>();
        try (Stream<Path> pictures = Files.walk(FOLDER.resolve("drawn"))) {
            pictures.filter(Files::isRegularFile)
                    .sorted()
                    .forEach(file -> names.add(
                            FOLDER.resolve("drawn").relativize(file).toString().replace(".png", ".tmx")));
        }
        assertThat(names).isNotEmpty();
        try (GameVersions game = new GameVersions(
                        folder,
                        SOURCE.replace(
                                "NAMES",
                                Stream.concat(names.stream(), Stream.of("large.tmx"))
                                        .collect(Collectors.joining("\", \"", "\"", "\""))));
                Program server = GameVersions.run(withMaps(game.build("")), "--port", "0", "--record=false")) {
            Tab tab = site.tab(server.awaitLine("listening on (\\S+)"), device -> device)
                    .with(
                            "window.drawn = 0; const draw = CanvasRenderingContext2D.prototype.drawImage; CanvasRenderingContext2D.prototype.drawImage = function (...all) { drawn++; draw.apply(this, all); };");
            tab.open("?game=patched&offline").page.waitForSelector("body[data-drawn]");
            tab.eval("document.querySelector('#shell').hidden = true");
            Map<String, Double> different = new TreeMap<>();
            for (String name : names) {
                BufferedImage wanted = ImageIO.read(
                        FOLDER.resolve("drawn/" + name.replace(".tmx", ".png")).toFile());
                tab.page.setViewportSize(wanted.getWidth(), wanted.getHeight());
                show(tab, names.indexOf(name), 0);
                byte[] screenshot = tab.page.screenshot();
                Files.write(Path.of("target", Path.of(name).getFileName() + ".png"), screenshot);
                different.put(name, differentShare(wanted, ImageIO.read(new ByteArrayInputStream(screenshot))));
            }
            System.out.println("The share of pixels that differ from Tiled's: " + different);
            assertThat(different)
                    .allSatisfy((name, share) -> assertThat(share).as(name).isLessThan(MAX_DIFFERENT_SHARE));

            tab.page.setViewportSize(320, 160);
            assertThat(show(tab, names.size(), -8000))
                    .as("the tiles drawn in a frame, of a million")
                    .isBetween(200, 260);
        }
    }

    /** Returns how many images a frame then draws. */
    private static int show(Tab tab, int map, int offsetPx) {
        return tab.eval(
                        "(async () => { window.show = {map: " + map + ", x: " + offsetPx + ", y: " + offsetPx
                                + "}; const frame = () => new Promise(requestAnimationFrame); await frame(); await frame(); drawn = 0; await frame(); return drawn; })()")
                .asInt();
    }

    private static Path withMaps(Path build) throws IOException {
        Path game = build.resolve("isotick/games/patched");
        try (Stream<Path> all = Files.walk(FOLDER)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                Path copy = game.resolve(FOLDER.relativize(file));
                Files.copy(file, Files.createDirectories(copy.getParent()).resolve(copy.getFileName()));
            }
        }
        ImageIO.write(
                new BufferedImage(32, 16, BufferedImage.TYPE_INT_RGB),
                "png",
                game.resolve("large.png").toFile());
        Files.writeString(
                game.resolve("large.tmx"),
                "<map width='1000' height='1000' tilewidth='16' tileheight='16'><tileset firstgid='1' tilewidth='16' tileheight='16'><image source='large.png'/></tileset><layer><data encoding='csv'>"
                        + "1,2,".repeat(500_000) + "</data></layer></map>");
        return build;
    }

    private static double differentShare(BufferedImage wanted, BufferedImage drawn) {
        int different = 0;
        for (int y = 0; y < wanted.getHeight(); y++) {
            for (int x = 0; x < wanted.getWidth(); x++) {
                different +=
                        isNear(wanted.getRGB(x, y), drawn, x, y) && isNear(drawn.getRGB(x, y), wanted, x, y) ? 0 : 1;
            }
        }
        return (double) different / (wanted.getWidth() * wanted.getHeight());
    }

    /** Both lie on black. */
    private static boolean isNear(int color, BufferedImage other, int x, int y) {
        return IntStream.of(0, 8, 16).allMatch(shift -> {
            IntSummaryStatistics around = IntStream.range(0, 9)
                    .map(i -> channel(
                            other.getRGB(
                                    Math.max(0, Math.min(other.getWidth() - 1, x + i % 3 - 1)),
                                    Math.max(0, Math.min(other.getHeight() - 1, y + i / 3 - 1))),
                            shift))
                    .summaryStatistics();
            return channel(color, shift) >= around.getMin() - MAX_COLOR_ERROR
                    && channel(color, shift) <= around.getMax() + MAX_COLOR_ERROR;
        });
    }

    private static int channel(int color, int shift) {
        return ((color >> shift) & 255) * (color >>> 24) / 255;
    }
}
