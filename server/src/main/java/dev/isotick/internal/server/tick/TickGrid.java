package dev.isotick.internal.server.tick;

/** The moments at which every room of a server is polled. Times are those of {@link System#nanoTime}. */
public record TickGrid(long originNanos, double periodNanos) {
    public static TickGrid fromNow(int ticksPerSecond) {
        return new TickGrid(System.nanoTime(), 1e9 / ticksPerSecond);
    }

    /** Returns the last tick that was due by some time. */
    public long tickAt(long nanos) {
        return (long) ((nanos - originNanos) / periodNanos);
    }

    public long nanosOf(long tick) {
        return originNanos + (long) Math.ceil(tick * periodNanos);
    }

    /** Returns the time of the first tick after some time. */
    public long nextAfter(long nanos) {
        return nanosOf(tickAt(nanos) + 1);
    }
}
