package dev.isotick.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapTest {
    private final String cave;
    private final TileMap map;

    TileMapTest() throws IOException {
        cave = new String(Caver.file("cave.tmj"), UTF_8);
        map = TileMap.parse(cave);
    }

    @Test
    void readsTheMapsOwnFacts() {
        assertThat(List.of(map.width(), map.height(), map.tileWidthPx(), map.tileHeightPx()))
                .containsExactly(4, 3, 16, 8);
        assertThat(map.background()).isEqualTo("#10203080");
        assertThat(map.images()).containsExactly("art/rock.png", "coin.png");
        assertThat(map.properties().text("title")).isEqualTo("Höhle é\n🦇");
        assertThat(map.properties().fix("gravity")).isEqualTo(819);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ground", "hills", "back/hills"})
    void readsCellsAndFlipsFromCsvAndBase64(String name) {
        TileLayer layer = map.layer(name);
        assertThat(IntStream.range(0, 4).mapToObj(column -> Objects.requireNonNull(layer.at(column, 2))))
                .extracting(Tile::id, Tile::flippedX, Tile::flippedY, Tile::flippedDiagonally)
                .containsExactly(
                        tuple(0, false, false, false),
                        tuple(0, true, false, false),
                        tuple(4, false, true, false),
                        tuple(0, false, false, true));
        assertThat(Arrays.asList(layer.at(0, 0), layer.at(4, 1), layer.at(-1, 3)))
                .containsOnlyNulls();
    }

    @Test
    void aLayerTakesInItsGroups() {
        assertThat(map.layers())
                .extracting(
                        TileLayer::name,
                        TileLayer::visible,
                        TileLayer::opacity,
                        layer -> layer.properties().whole("depth", 0))
                .containsExactly(tuple("ground", true, Fix.ONE, 0), tuple("back/hills", false, Fix.ONE / 4, 3));
    }

    @Test
    void aTileKnowsWhereItsPicturesAre() {
        assertThat(tile(2, 2).picture(77)).isEqualTo(new Tile.Picture("art/rock.png", 19, 11, 16, 8, 0));
        assertThat(IntStream.of(0, 99, 100, 149, 150)
                        .map(ms -> tile(2, 1).picture(ms).xPx()))
                .containsExactly(19, 19, 37, 37, 19);
        assertThat(Objects.requireNonNull(map.objects("coin").get(0).tile()).picture(0))
                .isEqualTo(new Tile.Picture("coin.png", 0, 0, 10, 12, 0));
    }

    @Test
    void objectsAreMeasuredInTilesFromTheirTopLeft() {
        assertThat(map.objects())
                .extracting(MapObject::type, MapObject::left, MapObject::top, MapObject::width, MapObject::height)
                .containsExactly(
                        tuple("spawn", Fix.HALF, Fix.HALF, 0, 0),
                        tuple("door", Fix.ratio(4, 3), 0, Fix.ratio(3, 2), Fix.of(2)),
                        tuple("coin", Fix.ONE, Fix.ONE, Fix.ONE, Fix.ONE),
                        tuple("", 0, Fix.ONE, Fix.of(2), Fix.ONE));
        assertThat(map.object("patrol").points()).containsExactly(new Vec2(Fix.of(2), Fix.ONE), new Vec2(0, Fix.of(2)));
        assertThat(map.object("exit").contains(Fix.of(2), 0)).isTrue();
        assertThat(map.object("exit").contains(Fix.of(2), Fix.of(2))).isFalse();
        assertThat(TileMap.parse(cave.replace("polyline", "polygon"))
                        .object("patrol")
                        .points())
                .hasSize(3);
        TileMap centred =
                TileMap.parse(cave.replace("\"firstgid\":7", "\"objectalignment\":\"center\", \"firstgid\":7"));
        assertThat(centred.objects("coin").get(0).center()).isEqualTo(new Vec2(Fix.ONE, Fix.of(2)));
    }

    @Test
    void anObjectsPropertiesLieOverItsTiles() {
        MapProperties coin = map.objects("coin").get(0).properties();
        assertThat(List.of(coin.whole("worth"), coin.fix("worth"))).containsExactly(5, Fix.of(5));
        assertThat(List.of(coin.flag("shiny"), coin.flag("locked"))).containsExactly(true, false);
    }

    @Test
    void askingForWhatIsNotThereNamesIt() {
        MapProperties exit = map.object("exit").properties();
        assertThatThrownBy(() -> exit.whole("locked"))
                .hasMessage(
                        "the property 'locked' of the object 'exit' (id 2) in the layer 'things/all' has the type bool, not int");
        assertThatThrownBy(() -> exit.text("to")).hasMessageContainingAll("'to'", "is not set");
        assertThatThrownBy(() -> map.layer("sky")).hasMessageContaining("0 tile layers named 'sky'");
        assertThatThrownBy(() -> TileMap.parse(cave.replace("patrol", "exit")).object("exit"))
                .hasMessageContaining("2 objects named 'exit'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orthogonal      | oblique            | the map is oblique          | set its Orientation
            "type":"map"    | "type":"tileset"   | the map:                    | a tileset, not a map
            "width":4       | "width":9000       | 9000 for 'width'            | from 1 to 8192
            "width":4       | "width":5          | the layer 'ground'          | has 12 cells, and not the 15
            "compression":""| "compression":"lz" | the layer 'back/hills'      | 'lz' is no compression
            AAAg"           | AA!g"              | the layer 'back/hills'      | cells that cannot be read
            536870913       | 8                  | 'ground' uses tile 8        | no tileset
            "name":"rock"   | "source":"rock.tsx"| 'rock.tsx'                  | missing
            "x":-8          | "x":1e7            | 'start'                     | over 32,767 tiles away
            "x":-8          | "x":524287         | 'start'                     | over 32,767 tiles away
            "type":"object" | "type":"blob"      | the property 'key'          | unknown type 'blob'
            """)
    void saysWhatItCannotReadAndWhatToChange(String old, String changed, String where, String what) {
        assertThatThrownBy(() -> TileMap.parse(cave.replace(old, changed)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll(where, what);
    }

    private Tile tile(int column, int row) {
        return Objects.requireNonNull(map.layer("ground").at(column, row));
    }
}
