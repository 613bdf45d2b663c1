package dev.isotick.internal.timeline;

/** A game's own code threw. The world is left part-way through that tick. */
public final class RuleFailure extends RuntimeException {
    public RuleFailure(String where, int tick, Throwable cause) {
        super(
                where + " failed on tick " + tick + ": "
                        + (cause.getMessage() == null ? cause.getClass().getName() : cause.getMessage()),
                cause);
    }
}
