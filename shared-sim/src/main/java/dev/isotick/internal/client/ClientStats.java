package dev.isotick.internal.client;

import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.timeline.ChecksumLog;
import java.util.function.DoubleSupplier;

/** A client's running totals. */
public final class ClientStats {
    public final ChecksumLog checksums;
    /** What the client runs on, for its desync reports. */
    public String platform = "";

    public DoubleSupplier stopwatchMs = () -> 0;

    public int rollbacks;
    public int replayedTicks;
    public int desyncs;
    public int resyncs;
    public int failedPredictions;
    public double renderDelayMs;

    public ClientStats(Rulebook rules) {
        checksums = new ChecksumLog(rules.ticksPerSecond);
    }
}
