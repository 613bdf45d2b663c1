package dev.isotick.internal.room;

import dev.isotick.internal.rules.MessageKind;
import dev.isotick.internal.rules.Rulebook;
import java.util.Arrays;

/** What one guest may still send. Each message is sent on to others, so one guest must not be able to swamp them. */
final class Postage {
    private static final int BYTES_PER_SECOND = 16 * 1024;

    /** How many seconds' worth can be saved up. */
    private static final int BURST_SECONDS = 4;

    /** For each kind of message, and last for bytes: the time up to which the allowance is spent. */
    private final double[] spentUntilMs;

    private double backlogMs;
    private double backlogEndsMs;

    Postage(Rulebook rules) {
        spentUntilMs = new double[rules.messages.size() + 1];
        Arrays.fill(spentUntilMs, Double.NEGATIVE_INFINITY);
    }

    /** What was sent in good time during an outage comes all at once after it, so that time counts as saved up too. */
    void allowBacklog(double nowMs, double outageMs) {
        backlogMs = outageMs;
        backlogEndsMs = nowMs + 1000 * BURST_SECONDS;
    }

    boolean pay(MessageKind kind, int bytes, double nowMs) {
        int last = spentUntilMs.length - 1;
        double earliestMs = nowMs - 1000 * BURST_SECONDS - (nowMs < backlogEndsMs ? backlogMs : 0);
        if (spentUntilMs[kind.index] > nowMs || spentUntilMs[last] > nowMs) {
            return false;
        }
        spentUntilMs[kind.index] = Math.max(spentUntilMs[kind.index], earliestMs) + 1000.0 / kind.perSecond;
        spentUntilMs[last] = Math.max(spentUntilMs[last], earliestMs) + 1000.0 * bytes / BYTES_PER_SECOND;
        return true;
    }
}
