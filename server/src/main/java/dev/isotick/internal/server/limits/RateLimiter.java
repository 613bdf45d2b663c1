package dev.isotick.internal.server.limits;

import dev.isotick.internal.server.config.LimitFlags;
import java.net.InetAddress;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What each address has lately done. It forgets the one that has been quiet the longest, which can only help that one. */
final class RateLimiter {
    private static final int MAX_ADDRESSES = 20_000;

    private final LimitFlags limits;
    private final LinkedHashMap<AddressBlock, Map<Rate, TokenBucket>> recent = new LinkedHashMap<>(16, 0.75f, true);

    RateLimiter(LimitFlags limits) {
        this.limits = limits;
    }

    /** Refuses an address that may not do one more, whether or not this one counts. */
    synchronized void spend(Rate rate, InetAddress client, boolean counts, long nowMs) {
        TokenBucket bucket = recent.computeIfAbsent(AddressBlock.of(client), unused -> new EnumMap<>(Rate.class))
                .computeIfAbsent(rate, unused -> rate.newBucket(limits, nowMs));
        if (recent.size() > MAX_ADDRESSES) {
            recent.remove(recent.keySet().iterator().next());
        }
        int waitSeconds = bucket.secondsToWait(nowMs);
        if (waitSeconds > 0) {
            throw rate.refusal(waitSeconds);
        }
        bucket.spend(counts ? 1 : 0, nowMs);
    }
}
