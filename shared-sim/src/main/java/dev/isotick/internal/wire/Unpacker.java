package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.transport.Transport;

/** Hands the parts of a connection's incoming packets to their readers. */
final class Unpacker {
    final MessageReceiver messages;

    /** Whether the other end last said that its link loses packets. */
    boolean peerLossy;

    double lastHeardMs;

    private final Connection to;
    private final Connection.Endpoint endpoint;
    private final BitReader in = new BitReader();

    Unpacker(Connection to, Connection.Endpoint endpoint, Limits limits, double nowMs) {
        this.to = to;
        this.endpoint = endpoint;
        messages = new MessageReceiver(limits.messageIn(), endpoint::message);
        lastHeardMs = nowMs;
    }

    /** Returns whether the packet was one of the channel's, and all of it was taken. It may throw {@link Malformed}. */
    boolean read(byte[] bytes, double nowMs) {
        BitReader.within(bytes.length, 1, Transport.MAX_PACKET_BYTES, "a packet's length");
        int flags = in.reset(bytes, 0, bytes.length).bits(8);
        if (flags == Signals.CLOSE) {
            to.end(Signals.readClose(in));
        } else if (flags == Signals.GREETING) {
            endpoint.greeting(in, nowMs);
        } else if (to.stateIn == null && (flags & Sections.STATE) != 0) {
            throw new Malformed("a packet has state, which is not expected");
        } else if (to.channel.open(flags, in, nowMs)) {
            lastHeardMs = nowMs;
            peerLossy = (flags & Sections.LOSSY) != 0;
            return readSections(flags, nowMs);
        }
        return false;
    }

    private boolean readSections(int flags, double nowMs) {
        if ((flags & Sections.CLOCK) != 0) {
            endpoint.readClock(in, nowMs);
        }
        if ((flags & Sections.MESSAGES) != 0) {
            messages.read(in, nowMs);
        }
        if ((flags & Sections.NOTES) != 0) {
            Notes.read(in, endpoint);
        }
        if (((flags & Sections.STATE) != 0
                        && to.stateIn != null
                        && !to.stateIn.read(in, to.channel.openedSequence(), nowMs))
                || ((flags & Sections.STREAM) != 0
                        && !to.streamIn.read(in, (flags & Channel.BRIEF) != 0, to.channel.openedSequence()))) {
            to.rejections.add(Rejection.OUT_OF_TURN_PACKET);
            return false;
        }
        in.end();
        to.channel.accept((flags & Sections.ACKNOWLEDGED) != 0, nowMs);
        return true;
    }
}
