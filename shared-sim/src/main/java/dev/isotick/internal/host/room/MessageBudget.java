package dev.isotick.internal.host.room;

import dev.isotick.internal.rules.MessageKind;
import dev.isotick.internal.rules.Rulebook;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one guest may still send. Each message is sent on to others, so one guest must not be able to swamp them. */
final class MessageBudget {
    /** How many seconds' worth can be saved up. */
    private static final int BURST_SECONDS = 4;

    private final RoomLimits limits;

    /** For each kind of message, then for all kinds, then for bytes: the time up to which the allowance is spent. */
    private final double[] spentUntilMs;

    private double backlogMs;
    private double backlogEndsMs;

    MessageBudget(Rulebook rules, RoomLimits limits) {
        this.limits = limits;
        spentUntilMs = new double[rules.messages.size() + 2];
        Arrays.fill(spentUntilMs, Double.NEGATIVE_INFINITY);
    }

    /** What was sent in good time during an outage comes all at once after it, so that time counts as saved up too. */
    void allowBacklog(double nowMs, double outageMs) {
        backlogMs = outageMs;
        backlogEndsMs = nowMs + 1000 * BURST_SECONDS;
    }

    /** Pays for a message, or returns why it is refused. */
    @Nullable
    String charge(MessageKind kind, int bytes, double nowMs) {
        int allKinds = spentUntilMs.length - 2;
        int allBytes = spentUntilMs.length - 1;
        if (bytes > limits.messageBytes()) {
            return "the message is over " + limits.messageBytes() + " bytes";
        }
        if (spentUntilMs[kind.index] > nowMs || spentUntilMs[allKinds] > nowMs || spentUntilMs[allBytes] > nowMs) {
            return "too many messages, too fast";
        }
        spend(kind.index, 1000.0 / kind.perSecond, nowMs);
        spend(allKinds, 1000.0 / limits.messagesPerSecond(), nowMs);
        spend(allBytes, 1000.0 * bytes / limits.messageBytesPerSecond(), nowMs);
        return null;
    }

    private void spend(int allowance, double worthMs, double nowMs) {
        double earliestMs = nowMs - 1000 * BURST_SECONDS - (nowMs < backlogEndsMs ? backlogMs : 0);
        spentUntilMs[allowance] = Math.max(spentUntilMs[allowance], earliestMs) + worthMs;
    }
}
