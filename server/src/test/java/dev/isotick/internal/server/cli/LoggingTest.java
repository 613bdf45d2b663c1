package dev.isotick.internal.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Each runs a process of its own, since a log is set up once and ends with its process. */
@Timeout(120)
class LoggingTest {
    private static final String TIME = "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}(Z|[+-]\\d\\d:\\d\\d) ";

    @TempDir
    Path folder;

    @Test
    void theLevelIsOursAndLibrariesStayQuiet() throws Exception {
        assertThat(logOf("levels"))
                .satisfiesExactly(
                        first -> assertThat(first).matches(TIME + "DEBUG ours"),
                        second -> assertThat(second).matches(TIME + "INFO the author's"));
    }

    @Test
    void theLastLinesAndThoseOfAShutdownHookComeOut() throws Exception {
        assertThat(logOf("exit")).hasSize(200).last().asString().endsWith("INFO hook 99");
    }

    @Test
    void textInAMessageOrAnExceptionCannotForgeALine() throws Exception {
        List<String> lines = logOf("forge");

        assertThat(lines)
                .filteredOn(line -> !line.startsWith("\t"))
                .singleElement()
                .asString()
                .matches(TIME + "WARN Ada");
        assertThat(lines).anyMatch(line -> line.startsWith("\tat ")).noneMatch(line -> line.contains("\033"));
    }

    @Test
    void aPipeThatNobodyReadsStopsNeitherAThreadNorTheExit() throws Exception {
        Process process = program("flood").start();
        try {
            assertThat(process.waitFor()).isZero();
        } finally {
            process.destroyForcibly();
        }
    }

    @Test
    void anAuthorsLogbackXmlIsKeptWithItsLevel() throws Exception {
        Files.writeString(folder.resolve("logback.xml"), """
                <configuration>
                  <appender name="own" class="ch.qos.logback.core.ConsoleAppender">
                    <encoder><pattern>own: %msg%n</pattern></encoder>
                  </appender>
                  <root level="info"><appender-ref ref="own"/></root>
                </configuration>
                """);

        assertThat(program("levels")
                        .redirectErrorStream(true)
                        .start()
                        .inputReader()
                        .lines())
                .containsExactly("own: Undertow's", "own: the author's");
    }

    @Test
    void anotherBackEndNeedsNoLogback() throws Exception {
        ProcessBuilder program = program("levels");
        program.command().replaceAll(word -> word.replace("logback-", "absent-"));
        program.command().add(1, "-Dslf4j.provider=org.slf4j.helpers.NOP_FallbackServiceProvider");

        assertThat(program.start().waitFor()).isZero();
    }

    private List<String> logOf(String scenario) throws IOException, InterruptedException {
        Path log = folder.resolve("log");
        assertThat(program(scenario).redirectError(log.toFile()).start().waitFor())
                .isZero();
        return Files.readAllLines(log);
    }

    private ProcessBuilder program(String scenario) {
        return new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder + System.getProperty("path.separator") + System.getProperty("java.class.path"),
                Program.class.getName(),
                scenario);
    }

    static final class Program {
        private Program() {}

        public static void main(String[] args) {
            Logging.configure();
            Logger log = LoggerFactory.getLogger(Program.class);
            Logging.setLevel("debug");
            switch (args[0]) {
                case "levels" -> {
                    log.debug("ours");
                    LoggerFactory.getLogger("io.undertow").info("Undertow's");
                    LoggerFactory.getLogger("mygame").debug("the author's detail");
                    LoggerFactory.getLogger("mygame").info("the author's");
                }
                case "forge" -> log.warn("{}", "Ada\nINFO one\rINFO two\033[1G", new IOException("Bob\r\nINFO three"));
                default -> {
                    int lines = args[0].equals("flood") ? 50_000 : 100;
                    Runtime.getRuntime()
                            .addShutdownHook(
                                    new Thread(() -> IntStream.range(0, lines).forEach(i -> log.info("hook {}", i))));
                    IntStream.range(0, lines).forEach(i -> log.info("line {}", i));
                }
            }
            System.exit(0);
        }
    }
}
