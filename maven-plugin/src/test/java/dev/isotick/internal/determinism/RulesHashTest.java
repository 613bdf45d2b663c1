package dev.isotick.internal.determinism;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesHashTest {
    private static final String GAME = """
            public class Subject extends Game {
                enum Suit { RED, BLACK }
                static final float SPEED = 0.5f;
                final FloatField x = global(number("x"));
                final EnumField<Suit> suit = global(choice("suit", Suit.values()));
                public Subject() {
                    super("subject");
                    describe("Subject", "It moves.");
                    computer(dice -> (world, me, pad) -> { int memory = 1; });
                    onUpgrade(old -> old.drop("y"));
                    onStart(world -> x.set(world, 1));
                    system("move", world -> x.add(world, step(world)));
                }
                float step(World world) { float far = SPEED; return world.tick() > 9 ? far : Helper.rest(); }
                String forTheView() { return "a"; }
                static class Helper { static float rest() { return 0; } }
            }""";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            false | It moves.                 | It glides.
            false | int memory = 1;           | Runnable think = () -> {}; new Object() {};
            false | old.drop("y")             | old.drop("y").then(world -> x.set(world, 2))
            false | onUpgrade(old -> old.drop("y")); | NEWLINE
            false | return "a";               | return "b" + Math.sin(1);
            false | float far = SPEED;        | /* a comment */ float far   =   SPEED;
            false | far                       | distance
            false | ;                         | ;NEWLINE
            true  | 0.5f                      | 0.25f
            true  | > 9                       | >= 9
            true  | return 0;                 | return 1;
            true  | x.set(world, 1)           | x.set(world, 2)
            true  | RED, BLACK                | BLACK, RED
            """)
    void itFollowsWhatRulesCanReachAndNothingElse(boolean changes, String before, String after) throws Exception {
        assertThat(GAME).contains(before);
        assertThat(hash("b", GAME.replace(before, after.replace("NEWLINE", "\n"))) != hash("a", GAME))
                .isEqualTo(changes);
    }

    private int hash(String name, String source) throws Exception {
        Specimens specimens =
                new Specimens(folder.resolve(name)).add("Subject", source).check();
        try (Classes classes = specimens.classes()) {
            return RulesHash.of(classes, "specimens.Subject");
        }
    }
}
