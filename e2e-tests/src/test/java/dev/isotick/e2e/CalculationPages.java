package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.build.ScriptCompiler;
import dev.isotick.math.Maths;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jbox2d.dynamics.Body;

/** {@link Calculations} on random expressions, compiled as a page is. Each build is made once, for all the browsers. */
final class CalculationPages {
    static final int EXPRESSIONS = 5000;

    /** An expression for a browser to evaluate: the results, or an error, or nothing while it is still at work. */
    static final String RESULTS = "window.results ?? ''";

    private static final int SEED = Integer.getInteger("seed", 1);
    private static final String FAIRGROUND = "shared-sim/src/test/java/dev/isotick/physics/Fairground.java";
    private static final String PAGE = """
            <!doctype html><script type="module">
            import("./game.js").then(module => module.results()).catch(error => `${error}`).then(text => window.results = text);
            </script>""";

    /** The JVMs of one Maven run share the builds, which take a minute. */
    private static final Path BUILDS = Path.of(
            "target",
            "calculations-"
                    + System.getProperty("isotick.run", UUID.randomUUID().toString()));

    private static CalculationPages shared;

    private final RandomExpressions expressions = new RandomExpressions(SEED, EXPRESSIONS);
    private final Path folder = Files.createTempDirectory(Path.of("target"), "calculations");
    private final List<Path> classPath = new ArrayList<>(List.of(folder));
    private final URLClassLoader loader;
    private final List<String> onTheJvm;

    private CalculationPages() throws IOException, ReflectiveOperationException {
        for (Class<?> member : List.of(Calculations.class, Maths.class, Body.class)) {
            classPath.add(Path.of(
                    member.getProtectionDomain().getCodeSource().getLocation().getPath()));
        }
        String everything = System.getProperty("java.class.path");
        Stream.of(everything.split(File.pathSeparator, -1))
                .filter(entry -> entry.contains("teavm"))
                .map(Path::of)
                .forEach(classPath::add);

        Path source = Files.writeString(folder.resolve("Main.java"), expressions.source());
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        int result = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        said,
                        said,
                        "--release",
                        "17",
                        "-proc:none",
                        "-nowarn",
                        "-cp",
                        everything,
                        source.toString(),
                        Checkout.ROOT.resolve(FAIRGROUND).toString(),
                        "-d",
                        folder.toString());
        assertThat(result).as(said.toString(StandardCharsets.UTF_8)).isZero();
        loader = new URLClassLoader(
                new URL[] {folder.toUri().toURL()}, getClass().getClassLoader());
        onTheJvm = split((String) loader.loadClass("Main").getMethod("results").invoke(null));
    }

    static synchronized CalculationPages shared() throws IOException, ReflectiveOperationException {
        shared = shared == null ? new CalculationPages() : shared;
        return shared;
    }

    /** Puts a build on a host, and returns its address. */
    String serve(WebHost host, Bundler.Purpose purpose, boolean exact) throws IOException, BuildFailure {
        String name = purpose + "-" + exact;
        Path script = Files.createDirectories(BUILDS).resolve(name + ".js");
        if (!Files.exists(script)) {
            ScriptCompiler compiler = new ScriptCompiler(classPath, loader, purpose);
            (exact ? compiler : compiler.inexact()).compile("Main", folder.resolve(name));
            Files.move(folder.resolve(name).resolve("game.js"), script, StandardCopyOption.ATOMIC_MOVE);
        }
        host.put("/" + name + "/index.html", PAGE);
        host.put("/" + name + "/game.js", Files.readString(script));
        return host.origin("127.0.0.1") + "/" + name + "/index.html";
    }

    /** Waits for a browser's results, and returns the calculations in which they are not the JVM's. */
    List<String> differences(Supplier<String> results) {
        Patience.until(() -> "the results", () -> !results.get().isEmpty());
        List<String> inBrowser = split(results.get());
        assertThat(inBrowser).hasSize(EXPRESSIONS + Calculations.OTHERS.size()).hasSameSizeAs(onTheJvm);
        return IntStream.range(0, onTheJvm.size())
                .filter(n -> !onTheJvm.get(n).equals(inBrowser.get(n)))
                .mapToObj(n -> n < EXPRESSIONS
                        ? "seed " + SEED + ": " + expressions.bodies.get(n)
                        : Calculations.OTHERS.get(n - EXPRESSIONS))
                .sorted(Comparator.comparingInt(String::length))
                .toList();
    }

    private static List<String> split(String hashes) {
        return List.of(hashes.split(" ", -1));
    }
}
