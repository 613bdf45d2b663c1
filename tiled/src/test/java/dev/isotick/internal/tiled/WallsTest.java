package dev.isotick.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.level.TileMap;
import dev.isotick.physics.Shape;
import dev.isotick.space.TileGrid;
import dev.isotick.testing.SyncTest;
import dev.isotick.testing.TestAssets;
import dev.isotick.world.World;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WallsTest {
    private final Saved saved = new Saved();
    private final Hills game = TestAssets.load(new Hills(), saved.files::get);

    @Test
    void aCharacterWalksUpASlopeThatWasDrawnByHandWithoutLosingSpeed() {
        List<Float> speeds = new ArrayList<>();
        World end = new SyncTest(game, 1)
                .player((world, me, pad) -> {
                    int hero = game.hero.ownedBy(me);
                    pad.set(game.move, world.tick() > 30 && game.pos.x(world, hero) < 14 ? 1 : 0, 0);
                    if (game.pos.x(world, hero) > 2 && game.pos.x(world, hero) < 13.5) {
                        speeds.add(game.physics.velocity.get(world, hero).length());
                    }
                })
                .run(4);

        assertThat(game.pos.y(end, game.hero.first(end))).isCloseTo(2.5f, within(0.03f));
        assertThat(speeds).hasSizeGreaterThan(100).allMatch(speed -> speed > 4);
    }

    @Test
    void itJumpsUpThroughALedgeAndStandsOnIt() {
        World end = new SyncTest(game, 1)
                .player((world, me, pad) -> {
                    pad.set(game.move, world.tick() > 30 && world.tick() < 50 ? 1 : 0, 0);
                    pad.set(game.jump, world.tick() == 60);
                })
                .run(3);

        assertThat(game.pos.y(end, game.hero.first(end))).isCloseTo(1.5f, within(0.03f));
    }

    @Test
    void tilesThatMeetHaveOneOutline() throws IOException {
        assertThat(edges(saved.map("hill.tmx")
                        .layer("ground")
                        .shape(tile -> tile.type().equals("ledge") ? TileGrid.Cell.EMPTY : TileGrid.Cell.SOLID)))
                .containsExactlyInAnyOrder(
                        "[0.0, 5.0, 9.0, 5.0]",
                        "[9.0, 5.0, 11.0, 3.0]",
                        "[11.0, 3.0, 16.0, 3.0]",
                        "[16.0, 3.0, 16.0, 6.0]",
                        "[16.0, 6.0, 0.0, 6.0]",
                        "[0.0, 6.0, 0.0, 5.0]");
    }

    /** The slope rises to the right. Each flip is a bit of its id. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "8, 1, 0", "4, 0, 1", "12, 1, 1", "2, 0, 0", "10, 1, 0"})
    void aShapeIsFlippedWithItsTile(long flips, int emptyX, int emptyY) throws IOException {
        saved.put(
                "a.tmx",
                "<map width='1' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' source='rock.tsx'/><layer name='a'><data encoding='csv'>"
                        + ((flips << 28) + 2) + "</data></layer></map>");

        assertThat(edges(saved.map("a.tmx").layer("a").shape()))
                .hasSize(3)
                .noneMatch(edge -> edge.startsWith("[" + emptyX + ".0, " + emptyY + ".0,"));
    }

    @ParameterizedTest
    @CsvSource({"isometric, 4", "staggered-x, 34", "staggered-y, 36", "hexagonal-x, 50", "hexagonal-y, 50"})
    void fullCellsOfEveryOrientationLeaveOnlyTheMapsEdge(String name, int edges) throws IOException {
        saved.put(
                "a.tmx",
                new String(saved.files.get(name + ".tmx"), StandardCharsets.UTF_8)
                        .replaceFirst("(?s)csv\">.*</data>", "csv\">" + "1,".repeat(42) + "</data>"));

        assertThat(edges(saved.map("a.tmx").layer("ground").shape())).hasSize(edges);
    }

    @Test
    void aLayersObjectsBecomeWallsButForPointsAndTexts() throws IOException {
        TileMap map = saved.map("town.tmx");

        assertThat(edges(map.objectLayer("shapes")
                        .shape(object -> object.name().equals("pond") ? TileGrid.Cell.EMPTY : TileGrid.Cell.SOLID)))
                .containsExactlyInAnyOrder("[4.0, 4.0, 6.0, 3.0]", "[6.0, 3.0, 6.0, 4.0]", "[6.0, 4.0, 4.0, 4.0]");
        assertThat(edges(map.object("pond").shape())).hasSize(1);
    }

    private static List<String> edges(Shape shape) {
        List<String> edges = new ArrayList<>();
        shape.forEachPart((corners, radius, sensor) -> edges.add(Arrays.toString(corners)));
        return edges;
    }
}
