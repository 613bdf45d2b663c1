package dev.isotick.internal.sync.state;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * A state section that is larger than a packet, cut across packets that follow each other. Nothing is resent: if one is
 * lost, so is the section, and only its last packet's fate counts.
 *
 * <pre>
 * flag(first), flag(last), count(length), padding to a byte, the bytes
 * </pre>
 */
public final class Pieces {
    private static final int HEADER_BYTES = 4;
    private static final int MAX_BYTES = 1024 * 1024;

    /** The sequence of the first packet of the section being read. */
    public int firstSequence;

    private final BitWriter whole = new BitWriter();
    private int written;
    private int expectedSequence;
    private boolean intact;
    private boolean complete;

    /** Returns where to write the section. */
    public BitWriter begin() {
        written = 0;
        return whole.reset();
    }

    public boolean pending() {
        return written < whole.length();
    }

    public void write(BitWriter out, int maxLength) {
        int length = Math.min(whole.length() - written, maxLength - out.length() - HEADER_BYTES);
        out.flag(written == 0);
        out.flag(written + length == whole.length());
        out.count(length).bytes(whole.buffer(), written, length);
        written += length;
    }

    /** Returns false if a piece before it is missing. */
    public boolean read(BitReader in, int sequence) {
        boolean first = in.flag();
        complete = in.flag();
        int length = in.count(Transport.MAX_PACKET_BYTES, "a piece's length");
        int at = in.bytes(length);
        if (first) {
            whole.reset();
            firstSequence = sequence;
        }
        intact = first || (intact && sequence == expectedSequence);
        expectedSequence = sequence + 1;
        if (intact) {
            BitReader.within(whole.bytes(in.buffer(), at, length).length(), 0, MAX_BYTES, "a row's length");
        }
        return intact;
    }

    /** Returns the section if the piece just read was its last. */
    @Nullable
    public BitReader takeWhole() {
        intact &= !complete;
        return complete ? new BitReader().reset(whole.buffer(), 0, whole.length()) : null;
    }
}
