package dev.isotick.internal.server.jwt;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the operator why tokens are refused: each cause once a minute, and few enough that a flood cannot fill the log. */
public final class DenialLog {
    private static final Logger LOG = LoggerFactory.getLogger(DenialLog.class);
    private static final int MAX_CAUSES_PER_MINUTE = 10;
    private static final int MAX_CAUSE_LENGTH = 200;

    private final Set<String> logged = new HashSet<>();
    private long minuteStartNanos = System.nanoTime();

    /** Takes words that may quote a header or a claim, which anyone can have written. */
    public synchronized void note(String cause) {
        if (System.nanoTime() - minuteStartNanos >= TimeUnit.MINUTES.toNanos(1)) {
            minuteStartNanos = System.nanoTime();
            logged.clear();
        }
        String line =
                cause.substring(0, Math.min(cause.length(), MAX_CAUSE_LENGTH)).replaceAll("[^ -~]", "?");
        if (logged.size() < MAX_CAUSES_PER_MINUTE && logged.add(line)) {
            LOG.warn("refused a token: {}", line);
        }
    }
}
