package dev.isotick.internal.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.AppenderBase;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.slf4j.LoggerFactory;

class NonBlockingAppenderTest {
    @Test
    @Timeout(60)
    void aSinkThatIsStuckHoldsNobodyUpAndLaterLearnsWhatItMissed() throws InterruptedException {
        LoggerContext logs = (LoggerContext) LoggerFactory.getILoggerFactory();
        Semaphore reached = new Semaphore(0);
        Semaphore freed = new Semaphore(0);
        List<String> lines = new CopyOnWriteArrayList<>();
        Appender<ILoggingEvent> pipe = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                lines.add(event.getMessage());
                reached.release();
                freed.acquireUninterruptibly();
            }
        };
        pipe.start();
        NonBlockingAppender queue = new NonBlockingAppender(logs, pipe, 2);
        queue.start();
        Consumer<String> log =
                line -> queue.doAppend(new LoggingEvent("", logs.getLogger("test"), Level.INFO, line, null, null));
        log.accept("a");
        reached.acquire();

        List.of("b", "c", "d", "e").forEach(log);
        freed.release(4);
        reached.acquire(3);
        queue.stop();

        assertThat(lines).containsExactly("a", "b", "c", "2 lines were dropped, since the log was not being read");
    }
}
