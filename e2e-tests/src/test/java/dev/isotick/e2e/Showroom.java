package dev.isotick.e2e;

import dev.isotick.internal.build.BuildFailure;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** An author's game that uses every part of a page, built once for all the tests, and served alone. */
final class Showroom implements AutoCloseable, BeforeAllCallback {
    private static final String SOURCE = """

            import dev.isotick.game.*;
            import dev.isotick.page.*;
            import dev.isotick.world.*;
            import java.util.*;
            import org.teavm.jso.*;

            public final class Patched extends Game {
                enum Hat { CAP, CROWN }
                final Stick move = stick("move");
                final Button crouch = button("crouch");
                final Button tap = button("tap");
                final Float2Field pos = float2("pos");
                final IntField coins = perPlayer(integer("coins"));
                final IntField taps = perPlayer(integer("taps"));
                final TextField motto = perPlayer(text("motto", 20));
                final EnumField<Hat> hat = perPlayer(choice("hat", Hat.values()));
                final Action earn = action("earn");
                final Action spend = action("spend");
                final Action write = action("write", motto);
                final Action wear = action("wear", hat);
                final Prefab bee = playerPrefab("bee", pos);

                public Patched() {
                    super("patched");
                    describe("Bees & <Co>", "Buzz about.");
                    setPlayersPerConnection(2);
                    enableChat();
                    onJoin((world, player) -> pos.set(world, bee.spawn(world, player), 0, 9));
                    onAction(earn, (world, player, data) -> coins.add(player, 1));
                    onAction(spend, (world, player, data) -> coins.get(player) < 5 ? "You need 5 coins." : null, (world, player, data) -> {});
                    onAction(write, (world, player, data) -> motto.set(player, data.get(motto)));
                    onAction(wear, (world, player, data) -> hat.set(player, data.get(hat)));
                    playerSystem("taps", (world, player) -> taps.add(player, tap.pressed(player) ? 1 : 0));
                }

                public static final class Tab {
                    @JSFunctor interface Call extends JSObject { void run(); }
                    @JSBody(params = {"key", "value"}, script = "(window.seen = window.seen || {})[key] = value;")
                    static native void note(String key, String value);
                    @JSBody(params = {"name", "call"}, script = "(window.calls = window.calls || {})[name] = call;")
                    static native void offer(String name, Call call);
                    static Voice voice;

                    public static void main(String[] args) {
                        Patched game = new Patched();
                        Page page = Page.of(game, 32, 18);
                        page.bind(game.move, Controls.WASD, Controls.GAMEPAD, Controls.TOUCH_STICK)
                                .bind(game.crouch, Controls.key("ControlLeft"), Controls.key("KeyM"), Controls.touchButton("Crouch"))
                                .bind(game.tap, Controls.TAP)
                                .control((devices, view, pad) -> {
                                    note("keys", (devices.key("KeyD") ? "D" : "") + (devices.key("ControlLeft") ? "^" : "") + (devices.key("AltLeft") ? "@" : ""));
                                    note("stick", "" + Math.round(Controls.TOUCH_STICK.x(devices)));
                                    note("pad0", "" + Math.round(devices.gamepadAxis(0)) + (devices.gamepadButton(0) ? "A" : ""));
                                })
                                .showTouchButton("Crouch", view -> view.me().get(game.coins) == 0)
                                .showTouchControls(view -> view.me().get(game.coins) < 2)
                                .hud((g, view) -> {
                                    note("me", view.me().get(game.coins) + " " + view.me().get(game.hat) + " " + view.me().get(game.motto));
                                    note("taps", "" + view.me().get(game.taps));
                                    note("free", Math.round(g.camera().freeArea().top()) + " " + Math.round(g.camera().freeSpot(0, 0, 300, 20).top()));
                                    offer("follow", () -> voice = page.follow(Sound.of(Sound.Wave.SINE, 440, 440, 1).loop(0.2), view.mine(game.bee), game.pos));
                                });
                        page.button("Earn", game.earn).primary().keys(Controls.key("KeyE"));
                        page.button("Spend", game.spend).when(view -> view.me().get(game.coins) > 0);
                        Menu more = page.menu("more", Menu.Place.TOP);
                        more.textBox("Motto", "Send", game.write, game.motto);
                        more.select("Hat", game.wear, game.hat, view -> view.me().get(game.hat));
                        page.menu("over", Menu.Place.CENTER).when(() -> page.shell().stopReason() != null).button("One more", page.shell()::playAgain);
                        for (String name : List.of("whole", "cut", "padded")) {
                            Sound sound = page.sound(name + ".wav");
                            offer(name, () -> voice = sound.loop(0.2));
                        }
                        offer("higher", () -> voice.pitch(2));
                        offer("fade", () -> voice.fadeOut(0.4));
                        offer("noMusic", () -> Volume.MUSIC.set(0));
                        offer("noEffects", () -> Volume.EFFECTS.set(0));
                        page.nextPlayer().control((devices, view, pad) -> note("pad1", "" + Math.round(devices.gamepadAxis(0)))).start();
                    }
                }

                public static final class Host {
                    public static void main(String[] args) {
                        dev.isotick.server.Server.of(new Patched()).run(args);
                    }
                }
            }""";

    private static final int RATE = 44_100;

    private Showroom shared = this;
    private Program server;
    private String url;
    private Path build;

    @Override
    public void beforeAll(ExtensionContext context) {
        shared = context.getRoot()
                .getStore(ExtensionContext.Namespace.create(Showroom.class))
                .getOrComputeIfAbsent(Showroom.class, key -> start(), Showroom.class);
    }

    String url() {
        return shared.url;
    }

    /** Starts another server of it, whose folder has some more files. */
    Program serveWith(Path folder, Map<String, String> files) throws IOException {
        Path classes = folder.resolve("classes");
        try (Stream<Path> all = Files.walk(shared.build)) {
            for (Path file : all.toList()) {
                Files.copy(file, classes.resolve(shared.build.relativize(file)));
            }
        }
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = classes.resolve("isotick/games/patched").resolve(file.getKey());
            Files.writeString(Files.createDirectories(path.getParent()).resolve(path.getFileName()), file.getValue());
        }
        return GameVersions.run(classes, "--port", "0", "--record=false");
    }

    @Override
    public void close() {
        server.close();
    }

    private Showroom start() {
        try (GameVersions game = new GameVersions(
                Files.createTempDirectory(Path.of("target"), "showroom").toAbsolutePath(), SOURCE)) {
            build = game.build("");
            Path folder = build.resolve("isotick/games/patched");
            Files.writeString(
                    folder.resolve("page.json"), "{\"accent\": \"#f80\", \"without\": [\"end-card\", \"leave\"]}");
            Files.writeString(folder.resolve("page.css"), ".tool { border-radius: 3px; }");
            Files.writeString(
                    Files.createDirectory(folder.resolve("words")).resolve("fr.json"),
                    "{\"Earn\": \"Gagner\", \"Play\": \"Jouer\", \"Mute\": \"Muet\", \"You need {0} coins.\": \"Il faut {0} pièces.\"}");
            Files.copy(Checkout.ROOT.resolve("docs/images/arena.jpg"), folder.resolve("cover.jpg"));
            Files.write(folder.resolve("whole.wav"), tone(50, 0));
            Files.write(folder.resolve("cut.wav"), tone(50.25, 0));
            Files.write(folder.resolve("padded.wav"), tone(50.25, 1105));
            server = GameVersions.run(
                    build,
                    "--record=false",
                    "--port",
                    "0",
                    "--admin-token",
                    Jar.TOKEN,
                    "--max-new-rooms-per-minute",
                    "600",
                    "--max-joins-per-minute",
                    "600");
            url = server.awaitLine("listening on (\\S+)");
            return this;
        } catch (IOException | BuildFailure e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns so many waves of 210 Hz, between silences like an MP3 encoder's. */
    private static byte[] tone(double waves, int padding) {
        int length = (int) (waves * RATE / 210);
        int bytes = 2 * (length + 2 * padding);
        ByteBuffer wav = ByteBuffer.allocate(44 + bytes).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(36 + bytes)
                .put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII))
                .putInt(16)
                .putShort((short) 1)
                .putShort((short) 1);
        wav.putInt(RATE)
                .putInt(2 * RATE)
                .putShort((short) 2)
                .putShort((short) 16)
                .put("data".getBytes(StandardCharsets.US_ASCII))
                .putInt(bytes);
        for (int i = 0; i < length; i++) {
            wav.putShort(44 + 2 * (padding + i), (short) (8000 * Math.sin(2 * Math.PI * 210 * i / RATE)));
        }
        return wav.array();
    }
}
