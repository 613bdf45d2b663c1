package dev.isotick.internal.tiled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.level.MapObject;
import dev.isotick.level.MapProperties;
import dev.isotick.level.Tile;
import dev.isotick.level.TileMap;
import dev.isotick.math.Fix;
import dev.isotick.math.Float2;
import dev.isotick.space.GridCell;
import dev.isotick.testing.TestAssets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatsTest {
    private final Saved saved = new Saved();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "xml.tmx",
                "base64.tmx",
                "zlib.tmx",
                "gzip.tmx",
                "zstd.tmx",
                "csv.tmj",
                "base64.tmj",
                "zlib.tmj",
                "gzip.tmj",
                "zstd.tmj"
            })
    void everyFormatEncodingAndCompressionGivesTheSameBytes(String file) throws IOException {
        assertThat(saved.body("formats/" + file)).isEqualTo(saved.body("formats/csv.tmx"));
    }

    /** Tiled lost an image layer's repeat as it made this export. */
    @Test
    void soDoesOneWithItsTilesetsEmbeddedAndItsTemplatesDetached() throws IOException {
        assertThat(saved.body("formats/embedded.tmj"))
                .isEqualTo(saved.edit("formats/csv.tmx", "repeatx", "unused").body("formats/csv.tmx"));
    }

    @Test
    void marksLineEndsBackslashesAndOtherAlphabetsChangeNothing() throws IOException {
        String plain = saved.body("formats/csv.tmx");
        saved.edit("formats/csv.tmx", "../rock.tsx", "..\\石 ö.tsx")
                .edit("formats/csv.tmx", "../art/", "..\\art\\")
                .edit("chest.tx", "rock.tsx", "./石 ö.tsx");
        saved.edit("formats/csv.tmx", "<map ", "<!DOCTYPE map SYSTEM \"map.dtd\"><map ")
                .files
                .put("石 ö.tsx", saved.files.remove("rock.tsx"));
        for (String file : List.of("formats/csv.tmx", "石 ö.tsx", "chest.tx")) {
            saved.put(file, "\uFEFF" + new String(saved.files.get(file), UTF_8).replace("\n", "\r\n"));
        }

        assertThat(saved.body("formats/csv.tmx")).isEqualTo(plain);
        assertThat(saved.map("formats/csv.tmx").properties().text("title")).isEqualTo("Höhle 🦇\ntwo");
    }

    @Test
    void anInfiniteMapIsMovedToTheOriginWithItsObjects() throws IOException {
        TileMap map = saved.map("infinite.tmx");

        assertThat(saved.body("infinite.tmj")).isEqualTo(saved.body("infinite.tmx"));
        assertThat(List.of(map.width(), map.height(), map.origin())).containsExactly(32, 16, new GridCell(-16, -16));
        assertThat(map.object("coin").center().toFloat()).isEqualTo(new Float2(14.5f, 14.5f));
    }

    @Test
    void objectsAreTurnedTakeTheirTemplatesAndKeepTheirKinds() throws IOException {
        TileMap map = saved.map("town.tmx");
        MapObject pond = map.object("pond");
        MapProperties chest = map.object("chest").properties();

        assertThat(List.of(pond.kind(), pond.left(), pond.top(), pond.width(), pond.height()))
                .containsExactly(MapObject.Kind.ELLIPSE, 0, Fix.ONE, Fix.ONE, Fix.of(2));
        assertThat(List.of(map.object("chest").type(), chest.whole("gold"), chest.flag("locked"), chest.text("script")))
                .containsExactly("loot", 9, true, "art/hit.txt");
        assertThat(map.object("sign").text())
                .isEqualTo(new MapObject.Text(
                        "Mind the gap", "sans-serif", 16, "#ff2020", true, false, false, false, true, "center", "top"));
        assertThat(List.of(
                        map.layer("trees").offset(),
                        map.layer("trees").parallax(),
                        map.layer("trees").tint()))
                .containsExactly(new Float2(0.25f, 0.375f), new Float2(0.5f, 1), 0xffa0d0a0);
        assertThat(saved.edit("town.tmx", "<ellipse/>", "<capsule/>")
                        .map("town.tmx")
                        .object("pond")
                        .kind())
                .isEqualTo(MapObject.Kind.CAPSULE);
    }

    @Test
    void anIsometricObjectLiesOnTheCellThatItCoversInTiled() throws IOException {
        TileMap map = saved.map("isometric.tmx");

        assertThat(map.object("cell").center().toFloat()).isEqualTo(map.cells().center(2, 1));
    }

    /** Classes and lists are newer than the Tiled that saved the rest, so these are written from its manual. */
    @Test
    void classesHaveTheirProjectsDefaultsAndListsTheirOrderInBothFormats() throws IOException {
        saved.put("game.tiled-project", """
{"propertyTypes": [
  {"name": "Filter", "type": "class", "members": [{"name": "mask", "type": "int", "value": 0}, {"name": "group", "type": "int", "value": 0}]},
  {"name": "Body", "type": "class", "members": [{"name": "mass", "type": "float", "value": 1},
    {"name": "filter", "type": "class", "propertyType": "Filter", "value": {"mask": 7}}]},
  {"name": "Cave", "type": "class", "members": [{"name": "dark", "type": "bool", "value": true}]}]}""");
        saved.put("in/a.tmx", """
<map class="Cave" orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><properties>
  <property name="body" type="class" propertytype="Body"><properties>
    <property name="filter" type="class" propertytype="Filter"><properties><property name="group" type="int" value="2"/></properties></property>
    <property name="mass" type="float" value="3"/></properties></property>
  <property name="far" type="float" value="100000.5"/>
  <property name="waves" type="list"><item type="int" value="4"/><item value="boss"/></property>
</properties></map>""");
        saved.put("in/a.tmj", """
{"class": "Cave", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, "properties": [
  {"name": "body", "type": "class", "propertytype": "Body", "value": {"filter": {"group": 2}, "mass": 3}},
  {"name": "far", "type": "float", "value": 100000.5},
  {"name": "waves", "type": "list", "value": [{"type": "int", "value": 4}, {"type": "string", "value": "boss"}]}]}""");
        MapProperties own = saved.map("in/a.tmx").properties();

        assertThat(saved.body("in/a.tmj")).isEqualTo(saved.body("in/a.tmx"));
        assertThat(List.of(
                        own.flag("dark"),
                        own.number("far"),
                        own.members("body").number("mass"),
                        own.members("body").members("filter").whole("mask"),
                        own.members("body").members("filter").whole("group"),
                        own.list("waves").whole("0"),
                        own.list("waves").text("1")))
                .containsExactly(true, 100000.5f, 3f, 7, 2, 4, "boss");
        assertThatThrownBy(() -> own.fix("far")).hasMessageContaining("32,767");
    }

    @Test
    void theBuildReadsAMapInPlaceBringsItsImagesInAndFollowsATilesetThatChanges(@TempDir Path project)
            throws Exception {
        saved.edit("hill.tmx", "rock.tsx", "../../../../tiles/rock.tsx");
        for (Map.Entry<String, String> place : Map.of(
                        "hill.tmx", "resources/isotick/games/hills/", "rock.tsx", "tiles/", "art/rock.png", "tiles/")
                .entrySet()) {
            Path file = project.resolve(place.getValue() + place.getKey());
            Files.write(
                    Files.createDirectories(file.getParent()).resolve(file.getFileName()),
                    saved.files.get(place.getKey()));
        }
        Path built = project.resolve("classes/isotick/games/hills");

        MapFiles.build(
                new Hills(), project, List.of(project.resolve("resources")), project.resolve("classes"), warning -> {
                    throw new AssertionError(warning);
                });
        assertThat(TileMap.parse(Files.readString(built.resolve("hill.tmx"))).images())
                .containsExactly("tiled/tiles/art/rock.png");
        assertThat(built.resolve("tiled/tiles/art/rock.png")).hasBinaryContent(saved.files.get("art/rock.png"));

        Files.write(
                project.resolve("tiles/rock.tsx"),
                saved.edit("rock.tsx", "slope", "ramp").files.get("rock.tsx"));
        MapFiles.build(
                new Hills(), project, List.of(project.resolve("resources")), project.resolve("classes"), warning -> {});
        assertThat(TileMap.parse(Files.readString(built.resolve("hill.tmx"))).tiles())
                .extracting(Tile::type)
                .contains("ramp");
    }

    @Test
    void twoSavesOfAMapAreOneGame() throws IOException {
        Hills fromXml = TestAssets.load(new Hills(), saved.files::get);
        String compact =
                saved.edit("hill.tmx", "\n", "\n\n").compile("hill.tmx").compact();
        Hills built = TestAssets.load(new Hills(), name -> compact.getBytes(UTF_8));
        Hills changed = TestAssets.load(new Hills(), saved.edit("rock.tsx", "height=\"4\"", "height=\"5\"").files::get);

        assertThat(fromXml.rulebook().fingerprint())
                .isEqualTo(built.rulebook().fingerprint())
                .isNotEqualTo(changed.rulebook().fingerprint());
    }
}
