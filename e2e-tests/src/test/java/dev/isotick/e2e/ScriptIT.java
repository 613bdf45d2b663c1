package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.impl.driver.Driver;
import dev.isotick.game.Game;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A game whose client is an ES module, drawn by three.js in Isotick's page and driven by a script in another. */
class ScriptIT {
    @RegisterExtension
    final Site site = new Site();

    @Test
    void theThreeJsViewDrawsThePlayersMarbleWhereTheKeysRollIt() throws IOException {
        String room = site.room("marbles", 0);
        Tab tab = site.tab().play("?room=" + room + "&name=Ada");
        tab.waitUntil("it to land", status -> status.at("/me/y").asDouble() < 0.51);
        double before = marbleX(tab);

        tab.page.keyboard().down("ArrowLeft");
        tab.waitUntil("it to roll left", status -> status.at("/me/x").asDouble() < 2.5);
        tab.page.keyboard().up("ArrowLeft");
        tab.page.keyboard().press("Digit3");

        tab.waitUntil("document.querySelector('#strip').textContent.includes('Gold takes 10 gems')");
        assertThat(marbleX(tab)).isLessThan(before);
        assertThat(tab.page.innerText("pre")).contains("Ada");
        JsonNode status =
                tab.waitUntil("a checksum", now -> !now.get("checksums").isEmpty());
        assertThat(new Checksums().add(site.server().inspect(room)).byTick)
                .containsAllEntriesOf(new Checksums()
                        .add(status)
                        .byTick
                        .tailMap(status.get("confirmedTick").asInt() - 60));
    }

    @Test
    void anyPageCanJoinSetInputActHearEventsAndReadBlendedEntities() throws IOException {
        try (WebHost host = new WebHost();
                Jar server = Jar.serve("--allow-origin", host.origin("127.0.0.1"))) {
            host.upload("/", "marbles");
            host.put("/own.html", """
                    <script type=module>
                    import {join} from '%s';
                    Object.assign(window, {join, log: [], ticks: []});
                    window.match = join({server: '%s', room: '%s', name: 'Ada', net: 'rtt:60'});
                    match.onFrame(view => {
                      window.view = view;
                      ticks.push(view.tick);
                      window.mine = view.entities.marble.find(marble => marble.mine);
                      log.push(...view.added.map(entity => '+' + entity.prefab));
                    });
                    match.on('hopped', event => log.push('heard ' + event.pos.y + ' ' + (event.subject === mine.id)));
                    match.on('hopped', () => log.push('confirmed'), 'confirmed');
                    match.onMessage('chat', (line, sender) => log.push(sender.name + ': ' + line['chat-words']));
                    match.onRefused(refusal => log.push(refusal.name + ': ' + refusal.reason));
                    match.onClosed(why => log.push(why.reason));
                    </script>""".formatted(
                            host.pathEndingIn("/game.js"),
                            server.url(),
                            server.openRoom(Map.of("game", "marbles", "bots", 0))));
            Tab tab = site.tab().open(host.origin("127.0.0.1") + "/own.html");
            tab.waitUntil("window.mine && Math.abs(mine.pos.y - 0.5) < 0.001");
            assertThat(tab.eval(
                                    "window.first = mine, [mine.pos.x, mine.turn.w, mine.finish, view.me.name, view.me.score >= 0].join()")
                            .asText())
                    .isEqualTo("3,1,GLASS,Ada,true");

            tab.eval(
                    "match.setInput({hop: true}), match.setInput({hop: false}), match.act('polish', {finish: 'STEEL'})");
            tab.waitUntil("log.includes('confirmed') && mine.finish === 'STEEL'");
            tab.eval("match.act('polish', {finish: 'GOLD'})");
            tab.waitUntil("log.includes('polish: Gold takes 10 gems.')");
            tab.eval("match.send('chat', {'chat-words': '<b>hi'}), match.setInput({roll: {x: -0.2, y: 0}})");
            tab.waitUntil("mine.pos.x < 2.9 && mine.turn.z > 0 && log.includes('Ada: <b>hi')");

            assertThat(tab.eval("mine === first && ticks.some(tick => tick % 1 > 0)")
                            .asBoolean())
                    .as("one object, between ticks")
                    .isTrue();
            assertThat(thrown(tab, "match.setInput({jump: true})"))
                    .isEqualTo("'jump' is not an input: there is roll, hop");
            assertThat(thrown(tab, "match.setInput({roll: 1})")).contains("'roll.x' needs a number");
            assertThat(thrown(tab, "match.act('polish', {finish: 'WOOD'})")).contains("there is GLASS, STEEL, GOLD");
            tab.eval("match.leave()");
            tab.waitUntil("log.includes('left')");
            assertThat(tab.eval("log.join()").asText())
                    .isEqualTo("+marble" + ",+gem".repeat(6)
                            + ",heard 0.5 true,confirmed,polish: Gold takes 10 gems.,Ada: <b>hi,left");
            assertThat(tab.eval("new Promise(done => join({server: '" + server.url()
                                    + "', code: 'nope'}).onClosed(done))")
                            .get("reason")
                            .asText())
                    .isEqualTo("unknown-code");
            assertThat(tab.eval("document.body.children.length").asInt())
                    .as("elements added to the page")
                    .isZero();
        }
    }

    @Test
    void theDeclarationsFitTheViewAndCatchSlips(@TempDir Path folder) throws Exception {
        for (String name : List.of("game.d.ts", "view.js")) {
            try (InputStream file = Game.class.getResourceAsStream("/isotick/games/marbles/" + name)) {
                Files.copy(file, folder.resolve(name));
            }
        }
        Files.createDirectory(folder.resolve("three"));
        Files.writeString(
                folder.resolve("three/three.module.min.d.ts"), "declare const anything: any; export = anything;");
        Files.writeString(folder.resolve("slips.ts"), """
                import {join} from './game.js';
                const match = join({name: 'Ada'});
                match.onFrame(view => view.entities.marble.forEach(marble => marble.turn.w + marble.pos.z + (view.me?.score ?? 0)));
                // @ts-expect-error
                match.onFrame(view => view.entities.gem[0].turn);
                // @ts-expect-error
                match.setInput({roll: true});
                // @ts-expect-error
                match.act('polish', {finish: 'WOOD'});
                // @ts-expect-error
                match.on('jumped', () => {});
                """);
        String node = Driver.ensureDriverInstalled(Map.of(), false)
                .createProcessBuilder()
                .command()
                .get(0);
        ProcessBuilder tsc = new ProcessBuilder(
                node,
                unpackTypeScript(folder).toString(),
                "--noEmit",
                "--strict",
                "--allowJs",
                "--checkJs",
                "--target",
                "es2022",
                "--module",
                "es2022",
                "--moduleResolution",
                "bundler",
                "view.js",
                "slips.ts");
        Process checking =
                tsc.directory(folder.toFile()).redirectErrorStream(true).start();

        assertThat(new String(checking.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(checking.waitFor()).isZero();
    }

    /** Returns the compiler's script. */
    private static Path unpackTypeScript(Path folder) throws Exception {
        JarURLConnection jar = (JarURLConnection) ScriptIT.class
                .getResource("/META-INF/resources/webjars/typescript/")
                .openConnection();
        Path lib = Files.createDirectory(folder.resolve("typescript"));
        try (FileSystem files =
                        FileSystems.newFileSystem(Path.of(jar.getJarFileURL().toURI()));
                Stream<Path> all = Files.walk(files.getPath("/"))) {
            for (Path file : all.filter(path -> path.toString().matches(".*/lib/(_?tsc\\.js|lib\\..*d\\.ts)"))
                    .toList()) {
                Files.copy(file, lib.resolve(file.getFileName().toString()));
            }
        }
        return lib.resolve("tsc.js");
    }

    private static String thrown(Tab tab, String call) {
        return tab.eval("(() => { try { " + call + " } catch (e) { return e.message } })()")
                .asText();
    }

    /** Returns the middle of the pixels that have the first seat's cyan. */
    private static double marbleX(Tab tab) throws IOException {
        BufferedImage shot = ImageIO.read(new ByteArrayInputStream(tab.page.screenshot()));
        return IntStream.range(shot.getWidth() * 60, shot.getWidth() * shot.getHeight())
                .filter(at -> {
                    int rgb = shot.getRGB(at % shot.getWidth(), at / shot.getWidth());
                    return (rgb >> 16 & 255) < 90 && (rgb >> 8 & 255) > 140;
                })
                .map(at -> at % shot.getWidth())
                .average()
                .orElseThrow(() -> new AssertionError("no marble is drawn"));
    }
}
