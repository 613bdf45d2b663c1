package dev.isotick.internal.server.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ConfiguratorRank;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.util.DefaultJoranConfigurator;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.encoder.LayoutWrappingEncoder;
import ch.qos.logback.core.spi.ContextAwareBase;
import java.util.List;
import org.slf4j.Logger;

/** Sets the log up, unless the author has a {@code logback.xml}. Logback finds it as a service. */
@ConfiguratorRank(ConfiguratorRank.FALLBACK)
public final class LogbackDefaults extends ContextAwareBase implements Configurator {
    private static final int MAX_WAITING_LINES = 8192;

    @Override
    public ExecutionStatus configure(LoggerContext logs) {
        // Logback asks its services before it looks for a file.
        Configurator file = new DefaultJoranConfigurator();
        file.setContext(logs);
        if (file.configure(logs) != ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY) {
            applyTo(logs);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private static void applyTo(LoggerContext logs) {
        NonBlockingAppender queue = new NonBlockingAppender(logs, standardError(logs), MAX_WAITING_LINES);
        queue.start();
        Runtime.getRuntime().addShutdownHook(new Thread(queue::flushForExit, "isotick-log-exit"));
        ch.qos.logback.classic.Logger root = logs.getLogger(Logger.ROOT_LOGGER_NAME);
        root.addAppender(queue);
        root.setLevel(Level.INFO);
        for (String library : List.of("io.undertow", "org.xnio", "org.jboss", "io.netty")) {
            logs.getLogger(library).setLevel(Level.WARN);
        }
        logs.getLogger("io.netty.util.internal.MacAddressUtil").setLevel(Level.ERROR);
        Logging.onLevel(level -> {
            root.setLevel(level.equals("debug") ? Level.INFO : Level.toLevel(level));
            logs.getLogger("dev.isotick").setLevel(Level.toLevel(level));
        });
    }

    private static Appender<ILoggingEvent> standardError(LoggerContext logs) {
        PatternLayout layout = new IndentingLayout();
        layout.setContext(logs);
        layout.setPattern("%d{yyyy-MM-dd'T'HH:mm:ss.SSSXXX} %level %msg%n");
        layout.start();
        LayoutWrappingEncoder<ILoggingEvent> encoder = new LayoutWrappingEncoder<>();
        encoder.setLayout(layout);
        ConsoleAppender<ILoggingEvent> console = new ConsoleAppender<>();
        console.setContext(logs);
        console.setTarget("System.err");
        console.setEncoder(encoder);
        console.start();
        return console;
    }

    /** Only an entry's first line starts at the margin, so no text in a message or an exception can pass for an entry. */
    private static final class IndentingLayout extends PatternLayout {
        @Override
        public String doLayout(ILoggingEvent event) {
            return super.doLayout(event)
                            .stripTrailing()
                            .replaceAll("\\R\\t?", System.lineSeparator() + "\t")
                            .replaceAll("[\\p{Cc}&&[^\\t\\r\\n]]", "?")
                    + System.lineSeparator();
        }
    }
}
