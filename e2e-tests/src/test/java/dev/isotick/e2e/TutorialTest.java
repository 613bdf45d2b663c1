package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the starter to its size, and the tutorial to the code that the build compiles. */
class TutorialTest {
    private static final Pattern STEP = Pattern.compile("(?s)```diff\n(.*?)```");
    private static final Pattern HUNK = Pattern.compile("@@ (\\S+) @@\n((?:[ +-].*\n)+)");
    private static final Pattern VERSION =
            Pattern.compile("<(\\w+\\.version)>.*</\\1>|<artifactId>\\S+-plugin</artifactId>\\s*<version>[\\d.]+<");

    @Test
    void theStartersRulesKeysAndDrawingTakeAtMost40Lines() throws IOException {
        Map<String, String> sources = sources("starter");
        sources.remove("SquaresTest.java");

        // Blank lines and comments count. The header, of package and imports, does not.
        assertThat(sources.values().stream()
                        .flatMap(source -> source.replaceFirst("(?s).*\nimport [^\n]*\n\n", "")
                                .lines()))
                .hasSizeBetween(1, 40);
    }

    @Test
    void eachStepCompilesAndTheLastGivesTheFinishedGame(@TempDir Path folder) throws IOException {
        String tutorial = Files.readString(Checkout.ROOT.resolve("docs/guide/tutorial.md"));
        assertThat(tutorial).as("all of its code is in steps").doesNotContain("```java");
        Map<String, String> sources = sources("starter");

        for (MatchResult step : STEP.matcher(tutorial).results().toList()) {
            assertThat(HUNK.matcher(step.group(1)).replaceAll(""))
                    .as("what is in no hunk")
                    .isEmpty();
            HUNK.matcher(step.group(1)).results().forEach(hunk -> {
                String before = side(hunk.group(2), "+");
                String source = sources.get(hunk.group(1));
                assertThat(source).containsOnlyOnce(before);
                sources.put(hunk.group(1), source.replace(before, side(hunk.group(2), "-")));
            });
            compile(sources, folder);
        }
        assertThat(sources).isEqualTo(sources("tutorial"));
    }

    @Test
    void gamesAreBuiltWithTheVersionsThatIsotickIsTestedWith() throws IOException {
        String root = Files.readString(Checkout.ROOT.resolve("pom.xml")).replaceAll("\\s", "");
        String parent = Files.readString(Checkout.ROOT.resolve("game-parent/pom.xml"));

        assertThat(VERSION.matcher(parent)
                        .results()
                        .map(version -> version.group().replaceAll("\\s", "")))
                .isNotEmpty()
                .allSatisfy(version -> assertThat(root).contains(version.replace("isotick.version", "version")));
    }

    private static String side(String hunk, String without) {
        return hunk.lines()
                .filter(line -> !line.startsWith(without))
                .map(line -> line.substring(1) + "\n")
                .collect(Collectors.joining());
    }

    private static Map<String, String> sources(String project) throws IOException {
        Map<String, String> sources = new TreeMap<>();
        for (Path file : Checkout.files(Checkout.ROOT.resolve(project))) {
            sources.put(file.getFileName().toString(), Files.readString(file));
        }
        return sources;
    }

    private static void compile(Map<String, String> sources, Path folder) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-d", folder.toString()));
        for (Map.Entry<String, String> source : sources.entrySet()) {
            arguments.add(Files.writeString(folder.resolve(source.getKey()), source.getValue())
                    .toString());
        }
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int result = ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments.toArray(String[]::new));
        assertThat(result).as(said.toString(UTF_8)).isZero();
    }
}
