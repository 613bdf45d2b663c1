package dev.isotick.internal.server.tick;

/** What a tick thread runs. */
public interface Tickable {
    /** Returns its name in the log. */
    String label();

    TickTimes times();

    /** It throws nothing. */
    void poll(double nowMs);

    /** Returns whether it needs polls. One that does not costs nothing until a task is run for it. */
    boolean isBusy();
}
