package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.server.pages.StaticFiles;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class PagesIT {
    private final TestNode server = new TestNode(new Dots());

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aGameOrItsRoomLeadsToTheGamesPageWithItsTitleEscaped() {
        for (String path : List.of("/?game=dots", "/?room=" + server.openRoom("dots"))) {
            TestNode.Reply page = server.get(path);
            assertThat(page.status()).isEqualTo(200);
            assertThat(page.header("Cache-Control")).isEqualTo("no-cache");
            assertThat(page.text())
                    .contains("<title>Dots &lt;&amp;> more</title>", "/game.js")
                    .doesNotContain("{{");
        }
    }

    @Test
    void aDeadLinkGetsTheLobbyWithA404EvenIfTheLobbyIsCached() {
        TestNode.Reply lobby = server.get("/");
        for (String path : List.of("/?game=chess", "/?room=nowhere", "/?room")) {
            TestNode.Reply page = server.get(path, "If-None-Match", lobby.header("ETag"));
            assertThat(page.status()).isEqualTo(404);
            assertThat(page.text()).isEqualTo(lobby.text());
        }
    }

    @Test
    void everyFileOfAPageIsNamedByItsContentAndKeptForEver() throws Exception {
        List<String> addresses = addressesIn("/?game=dots");
        assertThat(addresses).hasSizeGreaterThanOrEqualTo(4);
        for (String address : addresses) {
            TestNode.Reply file = server.get(address);
            byte[] digest =
                    MessageDigest.getInstance("SHA-256").digest(file.response().body());
            if (!address.endsWith("/game.js")) {
                assertThat(address).startsWith("assets/" + HexFormat.of().formatHex(digest, 0, 8) + "/");
            }
            assertThat(file.header("Cache-Control")).contains("immutable", "max-age=31536000");
            assertThat(file.header("Content-Type")).matches("text/(css|javascript); charset=utf-8|image/svg\\+xml");
        }
        server.get("/assets/0000000000000000/game.js").isRefusal(404, "not-found", "reload");
    }

    @Test
    void aGamesWholeFolderIsBesideItsBundle() {
        String bundle = addressesIn("/?game=dots").stream()
                .filter(each -> each.endsWith("/game.js"))
                .findFirst()
                .orElseThrow();
        TestNode.Reply map = server.get(bundle.replace("game.js", "maps/first%20floor.TMJ"));
        assertThat(map.text()).isEqualTo("{}\n");
        assertThat(map.header("Content-Type")).isEqualTo("application/json");
        assertThat(map.header("Cache-Control")).contains("immutable");
        server.get(bundle.replace("game.js", "maps/attic.tmj")).isRefusal(404, "not-found", "no such file");
    }

    @Test
    void aFoldersAddressChangesWithTheNameOrContentOfAnyFile() throws Exception {
        List<String> addresses = new ArrayList<>();
        for (Map<String, byte[]> other : List.of(
                Map.of("a.png", new byte[] {1}), Map.of("a.png", new byte[] {2}), Map.of("b.png", new byte[] {1}))) {
            SortedMap<String, byte[]> files = new TreeMap<>(other);
            files.put("game.js", new byte[0]);
            addresses.add(new StaticFiles().publishFolder(files));
            assertThat(new StaticFiles().publishFolder(files)).isIn(addresses);
        }
        assertThat(addresses).doesNotHaveDuplicates();
    }

    @Test
    void aFileIsCompressedOnlyForThoseWhoTakeIt() throws Exception {
        TestNode.Reply plain = server.get(styles());
        TestNode.Reply packed = server.get(styles(), "Accept-Encoding", "br, gzip");

        assertThat(plain.header("Content-Encoding")).isNull();
        assertThat(packed.header("Content-Encoding")).isEqualTo("gzip");
        assertThat(packed.response().headers().allValues("Vary")).contains("Accept-Encoding");
        try (InputStream unpacked =
                new GZIPInputStream(new ByteArrayInputStream(packed.response().body()))) {
            assertThat(unpacked.readAllBytes()).isEqualTo(plain.response().body());
        }
        assertThat(server.get(styles(), "Accept-Encoding", "gzip;q=0").header("Content-Encoding"))
                .isNull();
    }

    @Test
    void aCopyThatIsStillGoodAnswers304() {
        for (String address : List.of("/", styles())) {
            String tag = server.get(address).header("ETag");
            for (String held : List.of(tag, "\"older\", " + tag, tag.substring("W/".length()))) {
                TestNode.Reply again = server.get(address, "If-None-Match", held);
                assertThat(again.status()).as(held).isEqualTo(304);
                assertThat(again.text()).isEmpty();
            }
            assertThat(server.get(address, "If-None-Match", "\"older\"").status())
                    .isEqualTo(200);
        }
    }

    private String styles() {
        return addressesIn("/?game=dots").stream()
                .filter(each -> each.endsWith("play.css"))
                .findFirst()
                .orElseThrow();
    }

    private List<String> addressesIn(String page) {
        return Pattern.compile("assets/[^\"]+")
                .matcher(server.get(page).text())
                .results()
                .map(found -> found.group())
                .toList();
    }
}
