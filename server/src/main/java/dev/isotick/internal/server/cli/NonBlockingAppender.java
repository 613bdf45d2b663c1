package dev.isotick.internal.server.cli;

import ch.qos.logback.classic.AsyncAppender;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.core.Appender;
import ch.qos.logback.core.AppenderBase;
import java.util.concurrent.TimeUnit;

/**
 * Logback's queue, so that a pipe which nobody reads loses lines and stops no room. Logback would drop them without a
 * word, and lose what shutdown hooks log, so this counts the first and waits for the second.
 */
final class NonBlockingAppender extends AsyncAppender {
    private static final int EXIT_WAIT_MS = 1000;

    // Guarded by this.
    private int unwritten;
    private long dropped;
    private boolean exiting;

    NonBlockingAppender(LoggerContext logs, Appender<ILoggingEvent> sink, int maxWaitingLines) {
        setContext(logs);
        setQueueSize(maxWaitingLines);
        setDiscardingThreshold(0);
        setNeverBlock(true);
        Appender<ILoggingEvent> counter = new AppenderBase<>() {
            @Override
            protected void append(ILoggingEvent event) {
                sink.doAppend(event);
                written(logs);
            }
        };
        counter.start();
        addAppender(counter);
    }

    @Override
    protected synchronized void append(ILoggingEvent event) {
        if (getRemainingCapacity() == 0) {
            dropped++;
            return;
        }
        super.append(event);
        unwritten++;
        if (exiting) {
            flushForExit();
        }
    }

    /** Waits a moment for all to be written. So does each later line, since the process may end right after it. */
    synchronized void flushForExit() {
        long endNanos = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(EXIT_WAIT_MS);
        try {
            while (unwritten > 0 && endNanos - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, endNanos - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        // A sink that is stuck is waited for only once.
        exiting = unwritten == 0;
    }

    private synchronized void written(LoggerContext logs) {
        unwritten--;
        if (dropped > 0 && getRemainingCapacity() > 0) {
            String notice = dropped + " lines were dropped, since the log was not being read";
            super.append(
                    new LoggingEvent("", logs.getLogger(NonBlockingAppender.class), Level.WARN, notice, null, null));
            unwritten++;
            dropped = 0;
        }
        notifyAll();
    }
}
