package dev.isotick.internal.sync;

/**
 * A block of a client's tick stream. An action travels with the input of its tick, so a host that waits for one has both.
 *
 * <pre>
 * count(which of the connection's seats)
 * flag(follows on from the last block), and if not, 31 bits of the first tick
 * count(ticks - 1), then each tick's input, against the one before
 * count(actions), then for each: count(its tick - the first tick), the action
 * </pre>
 */
public final class InputFormat {
    /** How many ticks of input each side keeps. It covers the prediction cap and the input delay. */
    public static final int RING_TICKS = 256;

    public static final int MAX_BLOCK_TICKS = 64;

    /** How many actions may be out and not yet applied. More wait in the pad. */
    public static final int MAX_PENDING_ACTIONS = 64;

    private InputFormat() {}
}
