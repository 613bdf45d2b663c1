package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import org.jspecify.annotations.Nullable;

/**
 * One end of the protocol over one transport. Nothing that arrives can throw out of it: bad bytes close it, with a
 * reason. A {@link Packer} fills its packets and an {@link Unpacker} empties them; this holds the two together, and
 * decides when the connection is over.
 */
public final class Connection implements Channel.Fates {

    private static final int MAX_READS_PER_POLL = 256;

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

    private final Packer packer;
    private final Unpacker unpacker;
    private @Nullable Closure closure;
    private Transport transport;

    // What the transports before this one carried.
    private double earlierBytesIn;
    private double earlierBytesOut;

    private double nowMs;

    public Connection(Transport transport, Limits limits, Endpoint endpoint, double nowMs) {
        this.transport = transport;
        messages = new MessageSender(limits.messagesOut());
        streamOut = new StreamSender(limits.streamOut());
        streamIn = new StreamReceiver(limits.streamIn());
        this.nowMs = nowMs;
        packer = new Packer(this, endpoint, limits.echoesRepeats(), nowMs);
        unpacker = new Unpacker(this, endpoint, limits, nowMs);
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
        return timeMs - unpacker.lastHeardMs;
    }

    /** Carries a closed connection on over another transport. Whatever was not acknowledged goes again. */
    public void reopen(Transport next, double timeMs) {
        earlierBytesIn = bytesIn();
        earlierBytesOut = bytesOut();
        transport = next;
        closure = null;
        nowMs = timeMs;
        unpacker.lastHeardMs = timeMs;
        channel.loseAll();
        notes.clear();
        unpacker.messages.restartTimer(timeMs);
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
        byte[] greeting = Signals.greeting(words);
        over.send(greeting, greeting.length, timeMs);
    }

    /** Reads a close, after its first byte. */
    public static Closure readClose(BitReader from) {
        return Signals.readClose(from);
    }

    public boolean reliable() {
        return transport.reliable() && !unpacker.peerLossy;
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
                if (unpacker.read(bytes, nowMs) && channel.owesAckNow()) {
                    packer.sendAck(nowMs);
                }
            } catch (Malformed e) {
                refuse(e);
            }
        }
        Closure ended = transport.closure();
        if (ended != null) {
            end(ended);
        } else if (silentMs(nowMs) > timeoutMs) {
            close(CloseReason.LOST.because("nothing arrived for " + timeoutMs + " ms"));
        } else if (channel.unansweredMs(nowMs) > timeoutMs + Packer.KEEP_ALIVE_MS) {
            close(CloseReason.TOO_SLOW.because("nothing was acknowledged for " + timeoutMs + " ms"));
        } else if (unpacker.messages.overdue(nowMs)) {
            close(CloseReason.TOO_SLOW.because("a message was left unfinished"));
        }
        channel.detectLosses(nowMs);
    }

    /** Makes one of the regular sends: the clock, and all of the stream that is due. */
    public void sendTicks() {
        packer.sendTicks(nowMs);
    }

    /** Sends what need not wait for a regular send, and must come behind it: messages, and acks that are owed. */
    public void flush() {
        packer.flush(nowMs);
    }

    /** Ends the connection for bytes that broke the format. */
    public void refuse(Malformed cause) {
        rejections.add(Rejection.MALFORMED);
        close(CloseReason.BAD_PACKET.because(String.valueOf(cause.getMessage())));
    }

    public void close(Closure why) {
        if (closure == null) {
            byte[] packet = Signals.close(why);
            // Nothing is left to resend it, so a lossy link gets a few chances.
            for (int copies = reliable() ? 1 : 3; copies > 0; copies--) {
                transport.send(packet, packet.length, nowMs);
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

    /** Ends it without a word to the other end, which knows. */
    void end(Closure why) {
        if (closure == null) {
            closure = why;
            transport.close(why);
        }
    }
}
