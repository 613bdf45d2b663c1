package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.build.BuildFailure;
import dev.isotick.internal.build.Bundler;
import dev.isotick.internal.build.ScriptCompiler;
import io.undertow.Handlers;
import io.undertow.Undertow;
import io.undertow.server.HttpHandler;
import io.undertow.server.handlers.resource.PathResourceManager;
import io.undertow.util.HttpString;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs a folder's {@code page.js} in a headless Chromium, with no debugger attached, until it posts a result. */
final class ChromiumPage {
    private static final int LIMIT_SECONDS = 180;

    private ChromiumPage() {}

    /** Fills a folder with a class compiled as a game's release is, and one of the scripts beside this class. */
    static void build(Class<?> entry, String script, Path site) throws IOException, BuildFailure {
        List<Path> classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of)
                .toList();
        new ScriptCompiler(classPath, entry.getClassLoader(), Bundler.Purpose.RELEASE).compile(entry.getName(), site);
        try (InputStream in = Objects.requireNonNull(ChromiumPage.class.getResourceAsStream(script))) {
            Files.copy(in, site.resolve("page.js"));
        }
    }

    /** Returns what it posted to {@code /result}. What it posts to {@code /failure} is thrown. */
    static String run(Path site, String query) throws IOException, InterruptedException {
        Files.writeString(site.resolve("index.html"), "<!doctype html><script type=module src=page.js></script>");
        CompletableFuture<String> result = new CompletableFuture<>();
        Undertow server = serve(site, result);
        int port = ((InetSocketAddress) server.getListenerInfo().get(0).getAddress()).getPort();
        try (Scratch profile = new Scratch()) {
            Process browser = launch(profile.path, "http://127.0.0.1:" + port + "/?" + query);
            try {
                return result.get(LIMIT_SECONDS, TimeUnit.SECONDS);
            } finally {
                List<ProcessHandle> family = Stream.concat(Stream.of(browser.toHandle()), browser.descendants())
                        .toList();
                family.forEach(ProcessHandle::destroyForcibly);
                browser.waitFor();
            }
        } catch (ExecutionException e) {
            throw new IOException("the page failed: " + e.getMessage(), e);
        } catch (TimeoutException e) {
            throw new IOException("Chromium gave no result in " + LIMIT_SECONDS + " s", e);
        } finally {
            server.stop();
        }
    }

    private static Undertow serve(Path site, CompletableFuture<String> result) {
        HttpHandler routes = Handlers.path(Handlers.resource(new PathResourceManager(site)))
                .addExactPath("/result", posted(result::complete))
                .addExactPath("/failure", posted(text -> result.completeExceptionally(new IOException(text))));
        Undertow server = Undertow.builder()
                .addHttpListener(0, "127.0.0.1")
                .setHandler(exchange -> {
                    // An isolated page has a clock of 5 µs, and any other one of 100.
                    exchange.getResponseHeaders()
                            .put(new HttpString("Cross-Origin-Opener-Policy"), "same-origin")
                            .put(new HttpString("Cross-Origin-Embedder-Policy"), "require-corp");
                    routes.handleRequest(exchange);
                })
                .build();
        server.start();
        return server;
    }

    private static HttpHandler posted(Consumer<String> reader) {
        return exchange -> exchange.getRequestReceiver().receiveFullString((same, text) -> reader.accept(text), UTF_8);
    }

    private static Process launch(Path profile, String url) throws IOException {
        return new ProcessBuilder(
                        program(),
                        "--headless",
                        "--no-sandbox",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--user-data-dir=" + profile,
                        url)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private static String program() throws IOException {
        String chosen = System.getenv("ISOTICK_CHROMIUM");
        if (chosen != null) {
            return chosen;
        }
        List<String> folders = List.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
        return Stream.of("chromium", "chromium-browser", "google-chrome")
                .filter(name -> folders.stream().anyMatch(folder -> Files.isExecutable(Path.of(folder, name))))
                .findFirst()
                .orElseThrow(() ->
                        new IOException("Chromium was not found: put it on the PATH, or name it in ISOTICK_CHROMIUM"));
    }
}
