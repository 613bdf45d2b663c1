package dev.isotick.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles every Java sample of the manual. What a sample uses and does not declare is in {@link SampleNames}. */
class ManualSamplesTest {
    private static final Pattern CLASS = Pattern.compile("\\Apublic final class (\\w+)");
    private static final Pattern CONSTRUCTOR = Pattern.compile("(?m)^([A-Z]\\w+)\\(\\) \\{");
    private static final String IMPORTS = Stream.concat(
                    Stream.of(
                                    "connect",
                                    "game",
                                    "host",
                                    "jvm",
                                    "level",
                                    "math",
                                    "page",
                                    "physics",
                                    "server",
                                    "session",
                                    "space",
                                    "testing",
                                    "transport",
                                    "view",
                                    "world")
                            .map(name -> "dev.isotick." + name),
                    Stream.of("java.nio.file", "java.time", "java.util"))
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    @TempDir
    Path folder;

    @Test
    void everySampleCompiles() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (Path page : Manual.everyPage()) {
            String name = Checkout.ROOT.relativize(page).toString().replaceAll("\\W", "_");
            for (String sample : Manual.blocks(page, "java")) {
                sources.add(write(name, sources.size(), sample));
            }
        }

        assertThat(sources).hasSizeGreaterThan(40);
        assertThat(errorsIn(sources)).isEmpty();
    }

    @Test
    void oneThatCallsWhatIsNotThereDoesNot() throws IOException {
        assertThat(errorsIn(List.of(write("page", 0, "pos.teleport(world, e);"))))
                .contains("teleport");
    }

    /** A sample is a class, the body of a game's class, or some statements. */
    private Path write(String page, int number, String sample) throws IOException {
        Matcher whole = CLASS.matcher(sample);
        Matcher constructor = CONSTRUCTOR.matcher(sample);
        String name = "Sample" + number;
        String code = sample;
        if (whole.find()) {
            name = whole.group(1);
        } else if (constructor.find()) {
            name = constructor.group(1);
            code = "class " + name + " extends Game {" + sample + "}";
        } else {
            code = "class " + name + " extends " + SampleNames.class.getName() + " { void sample() throws Exception {"
                    + sample + "}}";
        }
        return Files.writeString(
                Files.createDirectories(folder.resolve(page)).resolve(name + ".java"),
                "package " + page + ";" + IMPORTS + code);
    }

    private String errorsIn(List<Path> sources) {
        String[] arguments = Stream.concat(
                        Stream.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()),
                        sources.stream().map(Path::toString))
                .toArray(String[]::new);
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        return ToolProvider.getSystemJavaCompiler().run(null, said, said, arguments) == 0 ? "" : said.toString(UTF_8);
    }
}
