package dev.isotick.e2e;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A headless browser: the one in {@code ISOTICK_CHROMIUM}, or one on the path, or else Playwright's own. */
final class Chromium implements AutoCloseable {
    private final Playwright playwright;
    private final Browser browser;

    private static final List<String> WHOLE_BROWSERS = List.of("chromium", "chromium-browser", "google-chrome");

    /** Prefers the shell. It is the same engine, and does not build a window's toolbars for each tab, which doubles a test's cost. */
    Chromium() {
        this(Stream.concat(Stream.of("chromium-headless-shell"), WHOLE_BROWSERS.stream()), List.of());
    }

    private Chromium(Stream<String> programs, List<String> withoutArguments) {
        Optional<Path> installed = find(programs);
        playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(installed.isPresent() ? Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1") : Map.of()));
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setArgs(List.of("--disable-background-networking"))
                .setIgnoreDefaultArgs(withoutArguments);
        installed.ifPresent(options::setExecutablePath);
        try {
            browser = playwright.chromium().launch(options);
        } catch (RuntimeException e) {
            playwright.close();
            throw e;
        }
    }

    static Chromium withBackForwardCache() {
        return new Chromium(WHOLE_BROWSERS.stream(), List.of("--disable-back-forward-cache"));
    }
    /** Gives each tab a context of its own, since all but one of the tabs in a context are starved of frames. */
    Tab newTab(String server, Browser.NewContextOptions options) {
        return new Tab(browser.newContext(options.setBaseURL(server)).newPage());
    }

    @Override
    public void close() {
        playwright.close();
    }

    private static Optional<Path> find(Stream<String> programs) {
        String chosen = System.getenv("ISOTICK_CHROMIUM");
        if (chosen != null && !chosen.isBlank()) {
            return Optional.of(Path.of(chosen));
        }
        return programs.flatMap(name -> Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getenv("PATH"))
                        .map(folder -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
