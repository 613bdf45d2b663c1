package dev.isotick.internal.timeline;

/** A game's own code threw. The world is left part-way through that tick. */
public final class RuleFailure extends RuntimeException {
    public RuleFailure(String where, int tick, Throwable cause) {
        super(
                where + " failed on tick " + tick + ": "
                        + (cause.getMessage() == null ? cause.getClass().getName() : cause.getMessage()),
                cause);
        // Its own frames are all the engine's, and in a log would bury the line of the rule that threw.
        setStackTrace(new StackTraceElement[0]);
    }
}
