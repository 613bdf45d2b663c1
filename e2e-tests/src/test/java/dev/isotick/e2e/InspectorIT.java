package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.isotick.connect.PlayRequest;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.games.arena.Arena;
import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.ledges.Ledges;
import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.limits.AddressBlock;
import dev.isotick.internal.server.node.AuthorCode;
import dev.isotick.internal.server.node.Node;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.HostedRoom;
import dev.isotick.internal.server.room.RoomType;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.transport.CloseReason;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

class InspectorIT {
    private static final String HOSTILE = "<img src=x onerror=a()>";
    private static final String WITH_TOKEN = "#token=" + Jar.TOKEN;

    @RegisterExtension
    final Site site = new Site();

    @TempDir
    Path data;

    private final List<Puppet> puppets = new ArrayList<>();

    @AfterEach
    void leave() {
        puppets.forEach(Puppet::close);
    }

    private Puppet join(String server, Game game, String room, String name) throws Exception {
        Puppet puppet = new Puppet(server, game, room, name);
        puppets.add(puppet);
        return puppet;
    }

    private Tab desk(String server) {
        return site.tab(server, options -> options.setViewportSize(900, 600));
    }

    private static void expect(Tab tab, String selector, String text) {
        tab.page
                .locator(selector)
                .filter(new Locator.FilterOptions().setHasText(text))
                .first()
                .waitFor();
    }

    /** Stands in for a route, with JSON that is written with single quotes. */
    private static void answer(Tab tab, String route, String json) {
        String body = json.replace('\'', '"').replace("HOSTILE", HOSTILE);
        tab.page.route(route, request -> request.fulfill(new Route.FulfillOptions().setBody(body)));
    }

    /** Waits for a seat to keep time for long enough that a lockstep room would wait for it. */
    private static void waitUntilTrusted(HostedRoom room, int seat) {
        int[] since = {-1, 0};
        Patience.until(
                () -> "seat " + seat + " to keep time",
                () -> room.wake()
                        .join()
                        .submit(program -> {
                            Host host = GameProgram.hostOf(program);
                            int filled = (int) host.read(seat, Meter.FILLED_TICKS);
                            boolean seated = host.world().player(seat).present();
                            since[1] = seated && filled == since[0] ? since[1] : host.tick();
                            since[0] = filled;
                            return host.tick() - since[1] > 60;
                        })
                        .join());
    }

    @Test
    void anOperatorFindsWhoStallsALockstepRoomKicksThemAndClosesIt() throws Exception {
        // The room's patience outlasts the test's, so the stall lasts until the operator ends it.
        Settings patient = Settings.builder()
                .sync(Sync.LOCKSTEP)
                .set(Setting.LOCKSTEP_WAIT_MS, 600_000)
                .set(Setting.TIMEOUT_MS, 600_000)
                .build();
        Game game = new Arena();
        Config config = Config.of(
                "port", "0", "admin-token", Jar.TOKEN, "data-dir", data.toString(), "max-busy-percent", "100");
        try (Node node = Node.start(List.of(game), config, AuthorCode.NONE)) {
            RoomType type = node.rooms.types.getOffered(game.id());
            HostedRoom room =
                    node.rooms.open(type, type.describe(patient, game.options(), false), AddressBlock.SERVER, false);
            String url = "http://127.0.0.1:" + node.port() + "/";
            Puppet ada = join(url, game, room.id(), "Ada");
            Puppet ben = join(url, game, room.id(), "Ben");
            waitUntilTrusted(room, 1);
            ben.frozen = true;

            Tab operator = desk(url).open("admin/" + WITH_TOKEN);
            expect(operator, "#room-rows .tag", "waiting for seat 1");
            operator.page.click("#room-rows a.id");
            expect(operator, "#room-state", "Ben");
            assertThat(operator.page.locator("#seat-rows .stalling .name").allInnerTexts())
                    .containsExactly("Ben");

            operator.page.click("#close");
            operator.page.click("#cancel");
            operator.page.click("#seat-rows .stalling button");
            operator.page.fill("#reason", "Asleep");
            operator.page.press("#reason", "Enter");
            expect(operator, "#room-state", "running");
            ben.frozen = false;
            assertThat(ben.end()).isEqualTo(CloseReason.KICKED.because("Asleep"));

            operator.page.click("#close");
            operator.page.fill("#reason", "Bedtime");
            operator.page.click("#confirm");
            expect(operator, "#room-state", "closed");
            assertThat(ada.end()).isEqualTo(CloseReason.ROOM_CLOSED.because("Bedtime"));

            operator.open("admin/");
            expect(operator, "#recording-rows td", room.id());
            Download saved = operator.page.waitForDownload(() -> operator.page.click("#recording-rows button"));
            assertThat(saved.suggestedFilename()).isEqualTo(room.id() + ".isotick");
            assertThat(saved.path())
                    .hasSameBinaryContentAs(data.resolve("recordings").resolve(saved.suggestedFilename()));
        }
    }

    @Test
    void itAsksForTheTokenAndKeepsItOutOfTheAddress() {
        String room = site.room("arena", 0);
        Tab operator = desk(site.server().url()).open("admin?room=" + room);

        operator.page.fill("#token", "wrong");
        operator.page.press("#token", "Enter");
        expect(operator, "#token-problem", "not this server");
        assertThat(operator.page.content()).doesNotContain("rollback");

        operator.open("admin/?room=" + room + WITH_TOKEN);
        expect(operator, "#room-facts", "rollback");
        assertThat(operator.page.url()).endsWith("admin/?room=" + room);
        operator.page.reload();
        expect(operator, "#room-facts", "rollback");
    }

    @Test
    void aRoomShowsItsSeatsBytesAndEntitiesWithNamesAsTextAndNothingFromElsewhere() throws Exception {
        String room = site.room("frontier", 0);
        join(site.server().url(), new Frontier(), room, HOSTILE);
        Tab operator = desk(site.server().url());
        List<String> requests = new ArrayList<>();
        operator.page.onRequest(request -> requests.add(request.url()));
        operator.open("admin/?room=" + room + WITH_TOKEN);

        expect(operator, "#seat-rows .name", HOSTILE);
        expect(operator, "#bars .label", "body");
        operator.page.click("#seat-rows button");
        expect(operator, "#question", HOSTILE);
        operator.page.click("#cancel");
        operator.page.click("#prefabs button:has-text('player')");
        expect(operator, "#entity-rows td", HOSTILE);
        assertThat(operator.page.locator("main img, dialog img").count()).isZero();

        operator.page.click("#prefabs button:has-text('lair')");
        expect(operator, "#entity-head", "ready");
        String first = operator.page.innerText("#entity-rows td");
        operator.page.click("#later");
        expect(operator, "#page", "Page 2");
        assertThat(operator.page.innerText("#entity-rows td")).isNotEqualTo(first);
        operator.page.fill("#entity-filter", "wool=3");
        operator.page.press("#entity-filter", "Enter");
        expect(operator, "#filter-problem", "no field 'wool'");
        assertThat(operator.page.locator("#entity-rows tr").count()).isZero();
        operator.page.fill("#entity-filter", "id=" + first);
        operator.page.press("#entity-filter", "Enter");
        operator.waitUntil("document.querySelectorAll('#entity-rows tr').length === 1");
        assertThat(operator.page.innerText("#entity-rows td")).isEqualTo(first);

        assertThat(requests)
                .isNotEmpty()
                .allMatch(url -> url.startsWith(site.server().url()));
    }

    @Test
    void aKickNamesAllAtTheKeyboardAndItsButtonIsInSightOnANarrowDesk() {
        String room = site.room("ledges", 0);
        puppets.add(new Puppet(
                site.server().url(),
                new Ledges(),
                PlayRequest.of("A name of greatest width").room(room).players(2)));
        Tab operator = site.tab(options -> options.setViewportSize(1100, 600)).open("admin/?room=" + room + WITH_TOKEN);
        expect(operator, "#seat-rows .name", "2");

        BoundingBox kick = operator.page.locator("#seat-rows button").first().boundingBox();
        BoundingBox table = operator.page.locator(".scroller:has(#seats)").boundingBox();
        operator.page.click("#seat-rows button");

        assertThat(kick.x + kick.width).isLessThanOrEqualTo(table.x + table.width);
        assertThat(operator.page.innerText("#question")).contains("seat 0 and", "from seat 1", "share a keyboard");
    }

    @Test
    void aClustersRowsNameTheirNodeAndWhatAClientReportedStaysText() {
        Tab operator = desk(site.server().url());
        answer(operator, "**/api/rooms", "[{'id':'far','game':'g','sync':'state','node':'node-b'}]");
        answer(operator, "**/api/desyncs*", """
                [{'room':'far','game':'g','time':'2030-01-01T00:00:00Z','seat':1,'tick':90,'browser':'HOSTILE','note':'',
                  'replay':'replay?room=far&tick=90',
                  'fields':[{'entity':7,'prefab':'ship','component':'c','field':'f','host':[1.5,2],'client':'HOSTILE'}]}]""");
        operator.open("admin/" + WITH_TOKEN);

        expect(operator, "#room-rows .node", "node-b");
        operator.page.click("summary");
        assertThat(operator.page.locator("#reports td").allInnerTexts())
                .containsExactly("ship 7", "c", "f", "[1.5,2]", '"' + HOSTILE + '"');
        assertThat(operator.page.innerText("#reports bdi")).isEqualTo(HOSTILE);
        assertThat(operator.page.locator("main img").count()).isZero();

        operator.page.click("#reports a.primary");

        operator.page.waitForURL(site.server().url() + "replay?room=far&tick=90&seat=1");
        new Viewing(operator).waitForWords("#card", "no recording of that room");
    }

    @Test
    void netDebugLogsEachSeat() throws Exception {
        try (Jar server = Jar.serve("--net-debug")) {
            join(server.url(), new Arena(), server.openRoom(Map.of("game", "arena")), "Ada");
            Patience.until(
                    server::err,
                    () -> server.err()
                                    .lines()
                                    .filter(line -> line.matches(".*net .* \"Ada\" .*bytesOutPerSecond=.* input\\..*"))
                                    .count()
                            >= 2);
        }
    }
}
