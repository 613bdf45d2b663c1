package dev.isotick.internal.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.isotick.level.TileLayer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProblemsTest {
    private final Saved saved = new Saved();

    @Test
    void allAreGivenAtOnceEachWithItsFileAndWhatToChange() {
        saved.edit("town.tmx", "chest.tx", "gone.tx")
                .edit("town.tmx", "x=\"8.5\"", "x=\"far\"")
                .edit("town.tmx", "gid=\"9\"", "gid=\"99\"")
                .edit("rock.tsx", "margin=\"1\"", "margin=\"-1\"");

        assertThatThrownBy(() -> saved.map("town.tmx"))
                .hasMessageContainingAll(
                        "4 problems",
                        "rock.tsx: the tileset 'rock' has \"-1\" for 'margin': it must be a whole number",
                        "town.tmx: the object (id 1) in the layer 'things' needs the template 'gone.tx', which is missing: put it there",
                        "town.tmx: the object (id 3) in the layer 'things' uses tile 99, which is in no tileset: erase it",
                        "town.tmx: the object 'start' (id 5) in the layer 'shapes' has \"far\" for 'x'");
    }

    @Test
    void whatOnlyAffectsDrawingIsAWarning() throws IOException {
        saved.edit("town.tmx", "sky.png", "gone.png")
                .edit("town.tmx", "#a0ffff", "teal")
                .edit("rock.tsx", "tileid=\"4\"", "tileid=\"40\"");

        assertThat(saved.compile("town.tmx").warnings())
                .hasSize(3)
                .anyMatch(warning -> warning.contains("'art/gone.png', which is missing"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../rock.tsx",
                "art/../../rock.tsx",
                "..\\rock.tsx",
                "/rock.tsx",
                "C:\\tiles\\rock.tsx",
                "file:rock.tsx"
            })
    void aPathThatLeavesTheProjectIsRefused(String path) {
        assertThatThrownBy(() -> saved.edit("hill.tmx", "rock.tsx", path).map("hill.tmx"))
                .hasMessageContaining("'" + path + "', which is outside the project");
    }

    @Test
    void soIsALinkThatDoes(@TempDir Path folder) throws IOException {
        Path project = Files.createDirectory(folder.resolve("project"));
        Files.createSymbolicLink(
                project.resolve("rock.tsx"), Files.write(folder.resolve("rock.tsx"), saved.files.get("rock.tsx")));

        assertThatThrownBy(() -> MapFiles.read(
                        Files.write(project.resolve("hill.tmx"), saved.files.get("hill.tmx")), warning -> {}))
                .hasMessageContaining("a link that leaves the project");
    }

    @Test
    void anXmlEntityIsRefusedUnread(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("secret"), "swordfish");
        saved.edit("hill.tmx", "<map ", "<!DOCTYPE map [<!ENTITY e SYSTEM '" + secret.toUri() + "'>]><map ")
                .edit("hill.tmx", "<point/>", "<text>&e;</text>");

        assertThatThrownBy(() -> saved.map("hill.tmx"))
                .hasMessageContaining("XML entity")
                .hasMessageNotContaining("swordfish");
    }

    @Test
    void dataThatInflatesPastTheMapIsRefusedBeforeItDoes() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            for (int i = 0; i < 200; i++) {
                out.write(new byte[1 << 20]);
            }
        }
        saved.put(
                "a.tmx",
                "<map width='9' height='9' tilewidth='8' tileheight='8'><layer name='a'><data encoding='base64' compression='zlib'>"
                        + Base64.getEncoder().encodeToString(packed.toByteArray()) + "</data></layer></map>");

        long before = allocated();
        assertThatThrownBy(() -> saved.map("a.tmx")).hasMessageContaining("the layer 'a' has more than the 81 cells");
        assertThat(allocated() - before).isLessThan(50 << 20);
    }

    @Test
    void aClassThatHoldsItselfIsNamed() {
        saved.put(
                "a.tiled-project",
                "{\"propertyTypes\": [{\"name\": \"loot\", \"members\": [{\"name\": \"more\", \"type\": \"class\", \"propertyType\": \"loot\", \"value\": {}}]}]}");

        assertThatThrownBy(() -> saved.map("town.tmx"))
                .hasMessageContainingAll("a.tiled-project", "has itself as a member");
    }

    @ParameterizedTest
    @ValueSource(strings = {"formats/zlib.tmx", "rock.tsx"})
    void aFileWithAnyOneByteMissingIsReadOrRefusedByName(String file) {
        byte[] whole = new String(saved.files.get(file), StandardCharsets.UTF_8)
                .replaceAll("\\s+", " ")
                .getBytes(StandardCharsets.UTF_8);
        for (int at = 0; at < whole.length; at++) {
            byte[] damaged = Arrays.copyOf(whole, whole.length - 1);
            System.arraycopy(whole, at + 1, damaged, at, damaged.length - at);
            saved.files.put(file, damaged);
            try {
                saved.map(file.equals("rock.tsx") ? "town.tmx" : file);
            } catch (IOException | IllegalArgumentException refused) {
                assertThat(refused).as("without byte %d", at).hasMessageFindingMatch("[.]t(m[xj]|sx): |is not UTF-8");
            }
        }
    }

    /** Memory is counted, which no other load on the machine changes. A step that took more time would take more of that too. */
    @Test
    void aMapOfAMillionTilesCostsInProportion() throws IOException {
        long[] bytes = new long[2];
        for (int big = 0; big < 2; big++) {
            int side = big == 0 ? 250 : 1000;
            Random dice = new Random(1);
            saved.put(
                    "a.tmx",
                    IntStream.range(0, side * side)
                            .mapToObj(i -> dice.nextInt(20) == 0 ? "1" : "4")
                            .collect(Collectors.joining(
                                    ",",
                                    "<map width='" + side + "' height='" + side
                                            + "' tilewidth='16' tileheight='16'><tileset firstgid='1' source='rock.tsx'/><layer name='a'><data encoding='csv'>",
                                    "</data></layer></map>")));
            long before = allocated();
            long startMs = System.currentTimeMillis();
            TileLayer layer = saved.map("a.tmx").layer("a");
            long readMs = System.currentTimeMillis();
            layer.shape();
            bytes[big] = allocated() - before;
            System.out.printf(
                    "%d tiles a side: read in %d ms, and made walls in %d ms%n",
                    side, readMs - startMs, System.currentTimeMillis() - readMs);
        }

        assertThat(bytes[1]).isLessThan(20 * bytes[0]);
    }

    private static long allocated() {
        return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
    }
}
