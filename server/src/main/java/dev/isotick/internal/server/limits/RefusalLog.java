package dev.isotick.internal.server.limits;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Counts what was turned away, and tells the operator of what a limit caused, without letting a flood fill the log. */
public final class RefusalLog {
    private static final Logger LOG = LoggerFactory.getLogger(RefusalLog.class);
    private static final int QUIET_MS = 60_000;

    private final LongSupplier clockMs;

    /** By code. Those are all written in the source, so there are few. */
    private final Map<String, Tally> tallies = new HashMap<>();

    private volatile Consumer<String> listener = code -> {};

    RefusalLog(LongSupplier clockMs) {
        this.clockMs = clockMs;
    }

    /** Has something told the code of each. */
    public void listen(Consumer<String> newListener) {
        listener = newListener;
    }

    public void note(Refusal refusal, InetAddress client) {
        listener.accept(refusal.code());
        LOG.debug("refused {}: {}", client.getHostAddress(), refusal.code());
        long count = refusal.status() == 429 || refusal.status() == 503 ? dueForTheLog(refusal.code()) : 0;
        if (count > 0) {
            LOG.warn("refused {}: {} ({} since the last such line)", client.getHostAddress(), refusal.code(), count);
        }
    }

    /** Returns how many to report now: none, if that code was in the log a moment ago. */
    synchronized long dueForTheLog(String code) {
        long nowMs = clockMs.getAsLong();
        Tally tally = tallies.getOrDefault(code, new Tally(0, nowMs));
        boolean due = nowMs >= tally.quietUntilMs;
        tallies.put(code, due ? new Tally(0, nowMs + QUIET_MS) : new Tally(tally.unreported + 1, tally.quietUntilMs));
        return due ? tally.unreported + 1 : 0;
    }

    private record Tally(long unreported, long quietUntilMs) {}
}
