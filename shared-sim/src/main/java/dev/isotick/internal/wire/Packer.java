package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.transport.Transport;

/** Shares a connection's outgoing packets out among all that it has to send. */
final class Packer {
    static final int KEEP_ALIVE_MS = 950;

    private static final int MAX_STREAM_PACKETS_PER_SEND = 4;
    private static final int MAX_BULK_PACKETS_PER_POLL = 6;

    /** How much of a packet the stream can claim before state is written. */
    private static final int STREAM_SHARE_BYTES = 256;

    /** Just under a poll at 60 Hz. */
    private static final int ECHO_AFTER_MS = 15;

    /**
     * The loss above which sends are echoed. One lost packet keeps a link above it for about 70 more. An echo sends a
     * short stream once more; a client's only if its input changed.
     */
    private static final double ECHO_ABOVE_LOSS = 0.005;

    private final Connection from;
    private final Connection.Endpoint endpoint;

    private final boolean echoesRepeats;

    private final BitWriter body = new BitWriter();
    private final BitWriter packet = new BitWriter();
    private double lastSentMs;
    private double echoAtMs = Double.POSITIVE_INFINITY;

    Packer(Connection from, Connection.Endpoint endpoint, boolean echoesRepeats, double nowMs) {
        this.echoesRepeats = echoesRepeats;
        this.from = from;
        this.endpoint = endpoint;
        lastSentMs = nowMs;
    }

    void sendTicks(double nowMs) {
        if (!from.reliable()) {
            from.streamOut.repeat();
        }
        boolean urgent = from.streamOut.takeNews() || echoesRepeats;
        echoAtMs = urgent && isWorthAnEcho() ? nowMs + ECHO_AFTER_MS : Double.POSITIVE_INFINITY;
        // This ends: the stream gets so many packets, and an update has a budget.
        int packets = 0;
        while (sendPacket(true, packets < MAX_STREAM_PACKETS_PER_SEND, nowMs)) {
            packets++;
        }
    }

    void flush(double nowMs) {
        if (nowMs >= echoAtMs) {
            echo(nowMs);
        }
        int packets = 0;
        while (packets < MAX_BULK_PACKETS_PER_POLL && !from.messages.idle() && sendPacket(false, false, nowMs)) {
            packets++;
        }
        for (int i = 0; i < MAX_BULK_PACKETS_PER_POLL && !from.notes.idle(); i++) {
            from.notes.write(body.reset(), Transport.MAX_PACKET_BYTES - from.channel.headerBytes());
            transmit(Sections.NOTES, nowMs);
        }
        if (from.channel.owesAck(nowMs) || nowMs - lastSentMs >= KEEP_ALIVE_MS) {
            sendAck(nowMs);
        }
    }

    void sendAck(double nowMs) {
        body.reset();
        transmit(0, nowMs);
    }

    /** An echo is one small packet, and never adds to a queue that is already building. */
    private boolean isWorthAnEcho() {
        return !from.reliable()
                && from.channel.loss() > ECHO_ABOVE_LOSS
                && !from.channel.congested()
                && from.streamOut.due() <= STREAM_SHARE_BYTES;
    }

    /** Repeats the stream once between regular sends, so that a lost packet costs a poll and not the wait for the next. */
    private void echo(double nowMs) {
        echoAtMs = Double.POSITIVE_INFINITY;
        from.streamOut.repeat();
        if (from.streamOut.due() > 0) {
            from.streamOut.write(
                    body.reset(),
                    Transport.MAX_PACKET_BYTES - from.channel.headerBytes(),
                    isBrief(),
                    from.channel.nextSequence());
            transmit(Sections.STREAM, nowMs);
        }
    }

    /** Returns false if there was nothing to put in one. */
    private boolean sendPacket(boolean regular, boolean withStream, double nowMs) {
        if (from.closure() != null) {
            return false;
        }
        int sequence = from.channel.nextSequence();
        int room = Transport.MAX_PACKET_BYTES - from.channel.headerBytes();
        int due = withStream ? from.streamOut.due() : 0;
        int sections = 0;
        body.reset();
        if (regular && endpoint.writeClock(body, nowMs)) {
            sections |= Sections.CLOCK;
        }
        // Regular packets carry small messages when there is space. Bulk waits for flush.
        int messageRoom = regular ? Math.min(STREAM_SHARE_BYTES, room - due - StreamSender.HEADER_BYTES) : room;
        if ((withStream || !regular) && from.messages.write(body, messageRoom, sequence)) {
            sections |= Sections.MESSAGES;
        }
        int stateRoom = room - (due == 0 ? 0 : StreamSender.HEADER_BYTES + Math.min(due, STREAM_SHARE_BYTES));
        if (regular && from.stateOut != null && from.stateOut.write(body, stateRoom, sequence)) {
            sections |= Sections.STATE;
        }
        if (due > 0) {
            from.streamOut.write(body, room, isBrief(), sequence);
            sections |= Sections.STREAM;
        }
        if (sections != 0) {
            transmit(sections, nowMs);
        }
        return sections != 0;
    }

    private boolean isBrief() {
        return from.channel.canBeBrief() && from.streamOut.canBeBrief();
    }

    private void transmit(int sections, double nowMs) {
        if (from.closure() != null) {
            return;
        }
        if ((sections & Sections.STREAM) == 0) {
            from.streamOut.skip(from.channel.nextSequence());
        }
        Transport transport = from.transport();
        from.channel.writeHeader(
                packet.reset(),
                sections | (transport.reliable() ? 0 : Sections.LOSSY) | (isBrief() ? Channel.BRIEF : 0),
                (sections & Sections.ACKNOWLEDGED) != 0,
                nowMs);
        packet.bytes(body.buffer(), 0, body.length());
        // A packet that the transport has no room for is lost like any other.
        transport.send(packet.buffer(), packet.length(), nowMs);
        lastSentMs = nowMs;
    }
}
