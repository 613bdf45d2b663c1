package dev.isotick.internal.server.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Settings;
import dev.isotick.internal.server.http.Dots;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class ExportCommandTest {
    private final StringWriter printed = new StringWriter();

    @TempDir
    Path folder;

    @Test
    void theZipHasAnIndexAtItsTopAndEveryFileThatItNames() throws IOException {
        Path file = folder.resolve("dots.zip");
        assertThat(run("dots", "--server", "https://play.example/a&b", "--output", file.toString()))
                .isZero();

        try (ZipFile zip = new ZipFile(file.toFile())) {
            String html =
                    new String(zip.getInputStream(zip.getEntry("index.html")).readAllBytes(), UTF_8);
            assertThat(html)
                    .contains("<meta name=\"isotick-server\" content=\"https://play.example/a&amp;b/\">")
                    .doesNotContain("{{");
            assertThat(Pattern.compile("<(?:link|script)[^>]* (?:href|src)=\"([^\"]*)\"")
                            .matcher(html)
                            .results()
                            .map(found -> found.group(1)))
                    .anyMatch(name -> name.matches("game-[0-9a-f]{16}/game\\.js"))
                    .anyMatch(name -> name.matches("start-[0-9a-f]{16}\\.js"))
                    .allMatch(name -> zip.getEntry(name) != null);
        }
    }

    @Test
    void whatIsWrongIsNamed() {
        assertThat(run("chess")).isEqualTo(2);
        assertThat(run()).isEqualTo(2);
        assertThat(run("dots", "--server", "play.example")).isEqualTo(2);
        assertThat(run("dots", "--output", folder.resolve("no/such/folder.zip").toString()))
                .isOne();

        assertThat(printed.toString())
                .containsSubsequence(
                        "no game 'chess': this jar has dots, brief",
                        "say which game",
                        "--server must be an address",
                        "cannot be written",
                        "folder.zip");
    }

    private int run(String... arguments) {
        return new CommandLine(new ExportCommand(List.of(new Dots(), new Dots("brief", Settings.builder()))))
                .setOut(new PrintWriter(printed))
                .setErr(new PrintWriter(printed))
                .execute(arguments);
    }
}
