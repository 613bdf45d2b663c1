package dev.isotick.internal.wire;

/**
 * What one end of a connection will hold for the other, in bytes.
 *
 * @param echoesRepeats whether it echoes a block that only repeats the last. A client need not: a host fills a tick
 *     whose input is missing with the last.
 */
public record Limits(int messageIn, int messagesOut, int streamIn, int streamOut, boolean echoesRepeats) {
    private static final int KB = 1024;

    /** A host sends snapshots, and takes only small things. */
    public static final Limits HOST = new Limits(64 * KB, 32 * KB * KB, 64 * KB, 2 * KB * KB, true);

    public static final Limits CLIENT = new Limits(HOST.messagesOut, KB * KB, 2 * HOST.streamOut, 2 * KB * KB, false);
}
