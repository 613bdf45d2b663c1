package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.concurrent.locks.LockSupport;
import org.slf4j.LoggerFactory;

/** What the server logs while this is open. */
public final class CapturedLog implements AutoCloseable {
    private final PrintStream before = System.err;
    private final ByteArrayOutputStream lines = new ByteArrayOutputStream();

    public CapturedLog() {
        System.setErr(new PrintStream(lines, true, UTF_8));
    }

    /** Returns all that has been logged by now, since lines come out in order. */
    public String text() {
        String mark = "mark " + System.nanoTime();
        LoggerFactory.getLogger("dev.isotick.test").error(mark);
        for (int waits = 0; !lines.toString(UTF_8).contains(mark); waits++) {
            assertThat(waits).as("waits for the log").isLessThan(6000);
            LockSupport.parkNanos(5_000_000);
        }
        return lines.toString(UTF_8);
    }

    @Override
    public void close() {
        System.setErr(before);
    }
}
