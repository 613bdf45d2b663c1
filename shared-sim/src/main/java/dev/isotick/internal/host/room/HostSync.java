package dev.isotick.internal.host.room;

/** The host's half of a sync mode. */
public interface HostSync {
    /** Makes final every tick that has run, since no more input will come. */
    void settle();

    /** Runs the ticks that are due. */
    void advance();

    /** Runs the next tick at once, due or not, and waits for nobody's input. */
    void runTick();

    /** Makes one regular send to every peer. */
    void send(double nowMs);

    /** Called in place of {@link #send} on a poll when none is due. */
    default void betweenSends() {}

    /** Returns whether the next tick is overdue for lack of this peer's input. */
    boolean waitsFor(Peer peer);
}
