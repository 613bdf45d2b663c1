package dev.isotick.internal.guard;

import dev.isotick.internal.config.Config;
import java.net.InetAddress;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** What each address has lately done. It forgets the one that has been quiet the longest, which can only help that one. */
final class Visitors {
    private static final int MAX_ADDRESSES = 20_000;

    private final Config config;
    private final LinkedHashMap<Subscriber, Map<Rate, Allowance>> recent = new LinkedHashMap<>(16, 0.75f, true);

    Visitors(Config config) {
        this.config = config;
    }

    /** Counts one more, and returns 0; or returns how many seconds it is until one more is allowed. */
    synchronized int spend(Rate rate, InetAddress client, long nowMs) {
        Allowance allowance = recent.computeIfAbsent(Subscriber.at(client), unused -> new EnumMap<>(Rate.class))
                .computeIfAbsent(
                        rate,
                        unused -> rate == Rate.REQUESTS
                                ? new Allowance(rate.limit.applyAsInt(config.limits), nowMs)
                                : Allowance.perMinute(rate.limit.applyAsInt(config.limits), nowMs));
        if (recent.size() > MAX_ADDRESSES) {
            recent.remove(recent.keySet().iterator().next());
        }
        return allowance.spend(1, nowMs) ? 0 : allowance.secondsToWait();
    }
}
