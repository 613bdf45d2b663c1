package dev.isotick.internal.server.cli;

import java.util.function.Consumer;
import org.slf4j.LoggerFactory;

/** What the commands ask of the log. It names nothing of Logback's, since an author may bring another back end. */
public final class Logging {
    private static volatile Consumer<String> levelSetter = level -> {};

    private Logging() {}

    /** Sends Undertow's lines to the same log as ours. */
    public static void configure() {
        System.getProperties().putIfAbsent("org.jboss.logging.provider", "slf4j");
    }

    /** It does nothing to a log that the author has set up. */
    public static void setLevel(String level) {
        // This starts the back end, and with it LogbackDefaults.
        LoggerFactory.getILoggerFactory();
        levelSetter.accept(level);
    }

    static void onLevel(Consumer<String> setter) {
        levelSetter = setter;
    }
}
