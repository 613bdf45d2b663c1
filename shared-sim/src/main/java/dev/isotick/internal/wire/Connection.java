package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * One end of the protocol over one transport. Nothing that arrives can throw out of it: bad bytes close it, with a
 * reason.
 *
 * <pre>
 * a packet   the channel's header, then the sections that its flags name, in this order:
 *            0x04 clock, 0x08 messages, 0x20 state, 0x10 stream. 0x02 says that the sender's link loses packets.
 *            0x40 notes, which have a packet to themselves.
 * a greeting u8 0xfe, then what the layer above says. It is outside the channel, and opens a new transport.
 * a close    u8 0xff, u8 reason, text
 * </pre>
 */
public final class Connection implements Channel.Fates {
    public static final int GREETING = 0xfe;
    public static final int CLOSE = 0xff;

    private static final int LOSSY = 0x02;
    private static final int CLOCK = 0x04;
    private static final int MESSAGES = 0x08;
    private static final int STREAM = 0x10;
    private static final int STATE = 0x20;
    private static final int NOTES = 0x40;
    private static final int UNKNOWN = 0x80;

    private static final int MAX_READS_PER_POLL = 256;
    private static final int MAX_STREAM_PACKETS_PER_SEND = 4;
    private static final int MAX_BULK_PACKETS_PER_POLL = 6;

    /** How much of a packet the stream can claim before state is written. */
    private static final int STREAM_SHARE_BYTES = 256;

    private static final int MAX_DETAIL_LENGTH = 200;
    private static final int KEEP_ALIVE_MS = 950;

    /** The layer above. Its readers may throw {@link Malformed}. */
    public interface Endpoint {
        void message(byte[] message);

        default void note(BitReader in, int length) {
            throw new Malformed("no note is expected");
        }

        default void greeting(BitReader in, double nowMs) {
            throw new Malformed("no greeting is expected");
        }

        void readClock(BitReader in, double nowMs);

        /** Writes a clock section if one is due, and says whether it did. */
        boolean writeClock(BitWriter out, double nowMs);
    }

    /** Writes news that is never resent, because newer news replaces it. It hears each packet's fate. */
    public interface StateWriter extends Channel.Fates {
        /** Writes the next part of the current update, up to a length. Returns false if there is none. */
        boolean write(BitWriter out, int maxLength, int sequence);
    }

    /** Reads what a {@link StateWriter} wrote. */
    public interface StateReader {
        /** Returns false if the packet was of no use, and must not be acknowledged. */
        boolean read(BitReader in, int sequence, double nowMs);
    }

    public final Notes notes = new Notes();
    public final Rejections rejections = new Rejections();
    public final Channel channel = new Channel(this, rejections);
    public final MessageSender messages;
    public final StreamSender streamOut;
    public final StreamReceiver streamIn;

    public @Nullable StateWriter stateOut;

    /** Where it is not set, a packet with state is malformed. */
    public @Nullable StateReader stateIn;

    private final Endpoint endpoint;
    private final MessageReceiver messagesIn;
    private final BitReader in = new BitReader();
    private final BitWriter body = new BitWriter();
    private final BitWriter packet = new BitWriter();
    private @Nullable Closure closure;
    private Transport transport;

    // What the transports before this one carried.
    private double earlierBytesIn;
    private double earlierBytesOut;

    private boolean peerLossy;
    private double nowMs;
    private double lastHeardMs;
    private double lastSentMs;

    public Connection(Transport transport, Limits limits, Endpoint endpoint, double nowMs) {
        this.transport = transport;
        this.endpoint = endpoint;
        messages = new MessageSender(limits.messagesOut());
        messagesIn = new MessageReceiver(limits.messageIn(), endpoint::message);
        streamOut = new StreamSender(limits.streamOut());
        streamIn = new StreamReceiver(limits.streamIn());
        this.nowMs = nowMs;
        lastHeardMs = nowMs;
        lastSentMs = nowMs;
    }

    public @Nullable Closure closure() {
        return closure;
    }

    public Transport transport() {
        return transport;
    }

    public double bytesIn() {
        return earlierBytesIn + transport.bytesReceived();
    }

    public double bytesOut() {
        return earlierBytesOut + transport.bytesSent();
    }

    /** Returns for how long nothing has arrived. */
    public double silentMs(double timeMs) {
        return timeMs - lastHeardMs;
    }

    /** Carries a closed connection on over another transport. Whatever was not acknowledged goes again. */
    public void reopen(Transport next, double timeMs) {
        earlierBytesIn = bytesIn();
        earlierBytesOut = bytesOut();
        transport = next;
        closure = null;
        nowMs = timeMs;
        lastHeardMs = timeMs;
        channel.loseAll();
        notes.clear();
        messagesIn.restartTimer(timeMs);
    }

    /** Ends this connection and leaves its transport open, for another to carry on over. */
    public Transport giveUpTransport() {
        closure = CloseReason.REPLACED.because("");
        return transport;
    }

    public void greet(BitWriter words) {
        greet(transport, words, nowMs);
    }

    public static void greet(Transport over, BitWriter words, double timeMs) {
        BitWriter greeting = new BitWriter().bits(GREETING, 8).bytes(words.buffer(), 0, words.length());
        over.send(greeting.buffer(), greeting.length(), timeMs);
    }

    /** Reads a close, after its first byte. */
    public static Closure readClose(BitReader from) {
        return CloseReason.ofCode(from.bits(8)).because(from.text(MAX_DETAIL_LENGTH));
    }

    public boolean reliable() {
        return transport.reliable() && !peerLossy;
    }

    /** Takes in what has arrived, and notices a link that has ended or gone quiet. */
    public void receive(double timeMs, int timeoutMs) {
        nowMs = timeMs;
        for (int i = 0; i < MAX_READS_PER_POLL && closure == null; i++) {
            byte[] bytes = transport.receive(nowMs);
            if (bytes == null) {
                break;
            }
            try {
                read(bytes);
            } catch (Malformed e) {
                refuse(e);
            }
        }
        Closure ended = transport.closure();
        if (ended != null) {
            end(ended);
        } else if (nowMs - lastHeardMs > timeoutMs) {
            close(CloseReason.LOST.because("nothing arrived for " + timeoutMs + " ms"));
        } else if (channel.unansweredMs(nowMs) > timeoutMs + KEEP_ALIVE_MS) {
            close(CloseReason.TOO_SLOW.because("nothing was acknowledged for " + timeoutMs + " ms"));
        } else if (messagesIn.overdue(nowMs)) {
            close(CloseReason.TOO_SLOW.because("a message was left unfinished"));
        }
        channel.detectLosses(nowMs);
    }

    /** Makes one of the regular sends: the clock, and all of the stream that is due. */
    public void sendTicks() {
        if (!reliable()) {
            streamOut.repeat();
        }
        // This ends: the stream gets so many packets, and an update has a budget.
        int packets = 0;
        while (sendPacket(true, packets < MAX_STREAM_PACKETS_PER_SEND)) {
            packets++;
        }
    }

    /** Sends what need not wait for a regular send, and must come behind it: messages, and acks that are owed. */
    public void flush() {
        int packets = 0;
        while (packets < MAX_BULK_PACKETS_PER_POLL && !messages.idle() && sendPacket(false, false)) {
            packets++;
        }
        for (int i = 0; i < MAX_BULK_PACKETS_PER_POLL && !notes.idle(); i++) {
            notes.write(body.reset(), Transport.MAX_PACKET_BYTES - channel.headerBytes());
            transmit(NOTES);
        }
        if (channel.owesAck(nowMs) || nowMs - lastSentMs >= KEEP_ALIVE_MS) {
            sendAck();
        }
    }

    /** Ends the connection for bytes that broke the format. */
    public void refuse(Malformed cause) {
        rejections.add(Rejection.MALFORMED);
        close(CloseReason.BAD_PACKET.because(String.valueOf(cause.getMessage())));
    }

    public void close(Closure why) {
        if (closure == null) {
            packet.reset()
                    .bits(CLOSE, 8)
                    .bits(why.reason().code(), 8)
                    .text(CodePoints.cut(why.detail(), MAX_DETAIL_LENGTH));
            // Nothing is left to resend it, so a lossy link gets a few chances.
            for (int copies = reliable() ? 1 : 3; copies > 0; copies--) {
                transport.send(packet.buffer(), packet.length(), nowMs);
            }
            end(why);
        }
    }

    @Override
    public void acked(int sequence) {
        streamOut.acked(sequence);
        if (stateOut != null) {
            stateOut.acked(sequence);
        }
        if (!messages.idle()) {
            messages.acked(sequence, channel.congested());
        }
    }

    @Override
    public void lost(int sequence) {
        streamOut.lost(sequence);
        messages.lost(sequence);
        if (stateOut != null) {
            stateOut.lost(sequence);
        }
    }

    private void end(Closure why) {
        if (closure == null) {
            closure = why;
            transport.close(why);
        }
    }

    private void read(byte[] bytes) {
        BitReader.within(bytes.length, 1, Transport.MAX_PACKET_BYTES, "a packet's length");
        int flags = in.reset(bytes, 0, bytes.length).bits(8);
        if (flags == CLOSE) {
            end(readClose(in));
            return;
        }
        if (flags == GREETING) {
            endpoint.greeting(in, nowMs);
            return;
        }
        if ((flags & (stateIn == null ? UNKNOWN | STATE : UNKNOWN)) != 0) {
            throw new Malformed("a packet has unknown flags, " + flags);
        }
        if (!channel.open(flags, in, nowMs)) {
            return;
        }
        lastHeardMs = nowMs;
        peerLossy = (flags & LOSSY) != 0;
        if ((flags & CLOCK) != 0) {
            endpoint.readClock(in, nowMs);
        }
        if ((flags & MESSAGES) != 0) {
            messagesIn.read(in, nowMs);
        }
        if ((flags & NOTES) != 0) {
            Notes.read(in, endpoint);
        }
        if (((flags & STATE) != 0 && stateIn != null && !stateIn.read(in, channel.openedSequence(), nowMs))
                || ((flags & STREAM) != 0 && !streamIn.read(in))) {
            rejections.add(Rejection.OUT_OF_TURN_PACKET);
            return;
        }
        in.end();
        channel.accept((flags & (CLOCK | MESSAGES | STATE | STREAM)) != 0, nowMs);
        if (channel.owesAckNow()) {
            sendAck();
        }
    }

    /** Returns false if there was nothing to put in one. */
    private boolean sendPacket(boolean regular, boolean withStream) {
        if (closure != null) {
            return false;
        }
        int sequence = channel.nextSequence();
        int room = Transport.MAX_PACKET_BYTES - channel.headerBytes();
        int due = withStream ? streamOut.due() : 0;
        int sections = 0;
        body.reset();
        if (regular && endpoint.writeClock(body, nowMs)) {
            sections |= CLOCK;
        }
        // Regular packets carry small messages when there is space. Bulk waits for flush.
        int messageRoom = regular ? Math.min(STREAM_SHARE_BYTES, room - due - StreamSender.HEADER_BYTES) : room;
        if ((withStream || !regular) && messages.write(body, messageRoom, sequence)) {
            sections |= MESSAGES;
        }
        int stateRoom = room - (due == 0 ? 0 : StreamSender.HEADER_BYTES + Math.min(due, STREAM_SHARE_BYTES));
        if (regular && stateOut != null && stateOut.write(body, stateRoom, sequence)) {
            sections |= STATE;
        }
        if (due > 0) {
            streamOut.write(body, room, sequence);
            sections |= STREAM;
        }
        if (sections != 0) {
            transmit(sections);
        }
        return sections != 0;
    }

    private void sendAck() {
        body.reset();
        transmit(0);
    }

    private void transmit(int sections) {
        if (closure != null) {
            return;
        }
        if ((sections & STREAM) == 0) {
            streamOut.skip(channel.nextSequence());
        }
        channel.writeHeader(
                packet.reset(), sections | (transport.reliable() ? 0 : LOSSY), (sections & ~NOTES) != 0, nowMs);
        packet.bytes(body.buffer(), 0, body.length());
        // A packet that the transport has no room for is lost like any other.
        transport.send(packet.buffer(), packet.length(), nowMs);
        lastSentMs = nowMs;
    }
}
