package dev.isotick.internal.server.tick;

/** Measures how busy a loop is, and notices when one room holds it up. */
final class Watchdog {
    static final int LOOK_MS = 100;

    /** Looks are counted, not time, so that a pause of the whole process blames no room. */
    private static final int PATIENCE_LOOKS = 5;

    private static final double SMOOTHING_NANOS = 2e9;

    private final TickLoop loop;
    private long lookedNanos;
    private double smoothed;
    private long turn;
    private int looksAtTurn;

    Watchdog(TickLoop loop, long nowNanos) {
        this.loop = loop;
        lookedNanos = nowNanos;
    }

    void look(long nowNanos) {
        double elapsedNanos = Math.max(1, nowNanos - lookedNanos);
        lookedNanos = nowNanos;
        double share = loop.workedNanos.getAndSet(0) / elapsedNanos;
        smoothed += (share - smoothed) * (1 - Math.exp(-elapsedNanos / SMOOTHING_NANOS));
        loop.busyShare = smoothed;

        long seen = loop.turn();
        looksAtTurn = seen == turn ? looksAtTurn + 1 : 0;
        turn = seen;
        if (seen != 0 && looksAtTurn >= PATIENCE_LOOKS) {
            loop.abandon(seen);
        }
    }
}
