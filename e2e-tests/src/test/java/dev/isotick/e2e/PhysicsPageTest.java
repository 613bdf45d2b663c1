package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.game.Stick;
import dev.isotick.math.Float2;
import dev.isotick.physics.Physics;
import dev.isotick.testing.SyncTest;
import dev.isotick.world.Prefab;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles and plays the game that opens docs/guide/physics.md. */
class PhysicsPageTest {
    private static final Pattern CLASS = Pattern.compile("(?s)```java\n(public final class (\\w+) .*?)```");
    private static final String IMPORTS = Stream.of("game", "math", "page", "physics", "world")
            .map(name -> "import dev.isotick." + name + ".*;")
            .collect(Collectors.joining());

    @Test
    void underThirtyLinesMakeACarThatKnocksABallAboutARoom(@TempDir Path folder) throws Exception {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        long lines = 0;
        for (MatchResult source : CLASS.matcher(Files.readString(Checkout.ROOT.resolve("docs/guide/physics.md")))
                .results()
                .toList()) {
            lines += source.group(1).lines().count();
            arguments.add(Files.writeString(folder.resolve(source.group(2) + ".java"), IMPORTS + source.group(1))
                    .toString());
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new)))
                .as(said.toString(UTF_8))
                .isZero();
        assertThat(lines).isLessThan(30);
        assertThat(folder.resolve("SquaresPage.class")).exists();

        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            play(loader.loadClass("Squares")
                    .asSubclass(Game.class)
                    .getConstructor()
                    .newInstance());
        }
    }

    private static void play(Game game) throws ReflectiveOperationException {
        Physics physics = field(game, "physics", Physics.class);
        Stick move = field(game, "move", Stick.class);
        Prefab ball = field(game, "ball", Prefab.class);
        Prefab car = field(game, "car", Prefab.class);
        Set<Float2> ballPlaces = new HashSet<>();
        new SyncTest(game, 1)
                .player((world, me, pad) -> {
                    Float2 ballAt = physics.position.get(world, ball.first(world));
                    Float2 way = ballAt.minus(physics.position.get(world, car.ownedBy(me)));
                    pad.set(
                            move,
                            Math.signum(Float2.polar(physics.heading.get(world, car.ownedBy(me)), 1)
                                    .cross(way)),
                            -1);
                    ballPlaces.add(ballAt);
                })
                .run(30);

        assertThat(ballPlaces)
                .allMatch(at -> at.x() > 1.7 && at.x() < 30.3 && at.y() > 1.7 && at.y() < 16.3)
                .anyMatch(at -> at.x() > 29);
    }

    private static <T> T field(Game game, String name, Class<T> type) throws ReflectiveOperationException {
        Field field = game.getClass().getDeclaredField(name);
        field.setAccessible(true);
        return type.cast(field.get(game));
    }
}
