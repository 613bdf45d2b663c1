package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** JVM flags for a server that lives for seconds. The tests start over a hundred, and each start takes a browser's core. */
final class QuickStart {
    /** Such a server is gone before the optimising compiler has paid for itself. */
    private static final String QUICK_COMPILER = "-XX:TieredStopAtLevel=1";

    private static Path archive;

    private QuickStart() {}

    /** The jar must be first on the class path. */
    static synchronized List<String> flags() throws IOException {
        if (archive == null) {
            archive = archiveClasses();
        }
        return List.of(QUICK_COMPILER, "-XX:MetaspaceSize=128m", "-XX:SharedArchiveFile=" + archive);
    }

    /** Has the JVM keep the classes that a server loads, parsed and verified. */
    private static Path archiveClasses() throws IOException {
        Path folder = Files.createTempDirectory(Path.of("target"), "classes").toAbsolutePath();
        Path loaded = folder.resolve("loaded.txt");
        try (Jar server = Jar.serveWith(List.of(QUICK_COMPILER, "-XX:DumpLoadedClassList=" + loaded))) {
            server.openRoom(Map.of("game", "arena"));
            server.stop();
        }
        // JDK 17 crashes on the lambdas of a class that it cannot archive.
        Files.write(
                loaded,
                Files.readAllLines(loaded).stream()
                        .filter(line -> !line.startsWith("@lambda-proxy"))
                        .toList());
        Path file = folder.resolve("classes.jsa");
        try (Program dump = new Program(
                folder,
                Map.of(),
                Program.JAVA,
                "-Xshare:dump",
                "-XX:SharedClassListFile=" + loaded,
                "-XX:SharedArchiveFile=" + file,
                "-cp",
                System.getProperty("isotick.jar"))) {
            assertThat(dump.exitCode()).as(dump.printed()).isZero();
        }
        return file;
    }
}
