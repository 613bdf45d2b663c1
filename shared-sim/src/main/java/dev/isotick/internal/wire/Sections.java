package dev.isotick.internal.wire;

/**
 * The flags of a packet in the channel.
 *
 * <pre>
 * a packet   the channel's header, then the sections that its flags name, in this order:
 *            clock, messages, state, stream. Notes have a packet to themselves.
 * </pre>
 */
final class Sections {
    /** No section: it says that the sender's link loses packets. */
    static final int LOSSY = 0x02;

    static final int CLOCK = 0x04;
    static final int MESSAGES = 0x08;
    static final int STREAM = 0x10;
    static final int STATE = 0x20;
    static final int NOTES = 0x40;

    /** The sections whose sender needs to hear that they arrived. */
    static final int ACKNOWLEDGED = CLOCK | MESSAGES | STATE | STREAM;

    private Sections() {}
}
