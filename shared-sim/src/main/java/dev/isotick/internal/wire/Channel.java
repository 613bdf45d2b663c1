package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;

/**
 * Numbers packets, and reports which arrived. It never resends.
 *
 * <pre>
 * u8   flags      bit 0: there is no field. Bit 7: the packet is brief. The other bits are the caller's.
 * u16  sequence   from 0, wrapping
 * u16  ack        the newest sequence received; 65,535 before any. In a brief packet, its low 8 bits.
 * u32  field      bit n: ack - 1 - n was received. With none, so was all since the last ack that the reader had.
 * </pre>
 */
public final class Channel {
    public static final int MAX_HEADER_BYTES = 9;

    /** How many sent packets are remembered. An older one that has no ack is lost. */
    public static final int WINDOW = 512;

    static final int MAX_ACK_DELAY_MS = 50;

    /** The flag of a packet whose ack and stream offset take one byte each. */
    static final int BRIEF = 0x80;

    private static final int NO_FIELD = 1;
    private static final int MAX_UNACKED_PACKETS = 8;
    private static final int REORDER_PACKETS = 3;

    /** Sooner than the promise by one poll at 60 Hz, since a deadline is only noticed at the poll after it. */
    private static final int ACK_AFTER_MS = MAX_ACK_DELAY_MS - 16;

    private static final byte SETTLED = 0;
    private static final byte AWAITED = 1;
    private static final byte LOST = 2;

    /** Hears the fate of each packet that asked for an ack. One that was given up for lost may yet be acked. */
    public interface Fates {
        void acked(int sequence);

        void lost(int sequence);
    }

    private final Fates fates;
    private final Rejections rejections;
    private final RoundTrip roundTrip = new RoundTrip();

    // Sequences are kept as ints and compared by difference, so they may wrap too.
    private final double[] sentAtMs = new double[WINDOW];
    private final byte[] states = new byte[WINDOW];
    private int next;
    private int oldestAwaited;
    private int newestAcked = -1;
    private double unansweredSinceMs = Double.POSITIVE_INFINITY;
    private double loss;

    /** The newest ack that has come, and the newest packet that has been opened, whether or not it was taken. */
    private int ackHeard = -1;

    private int newestOpened = -1;

    /** The first packet to tell of the last gap, or of its filling. Until one is acked, each carries the field. */
    private int gapToldIn = -1;

    // An ack that the other end is known to have had, and the next that will be, once the packet that had it is acked.
    private int ackKnown = -1;
    private int ackOffered = -1;
    private int ackOfferedIn = -1;

    private int newestReceived = -1;
    private int field = -1;
    private int opened;
    private int owedAcks;
    private double owedSinceMs;

    public Channel(Fates fates, Rejections rejections) {
        this.fates = fates;
        this.rejections = rejections;
    }

    public int nextSequence() {
        return next;
    }

    /** Returns the sequence of the packet that is being read. */
    public int openedSequence() {
        return opened;
    }

    /** Returns the most that the next header takes. */
    public int headerBytes() {
        return hasGapToTell() ? MAX_HEADER_BYTES : MAX_HEADER_BYTES - 4;
    }

    /** Returns whether the other end could tell the next ack from its low 8 bits. */
    public boolean canBeBrief() {
        return newestReceived - ackKnown < 256;
    }

    /** Starts the next packet. One that carries only acks must not ask for an ack, or the two ends never stop. */
    public void writeHeader(BitWriter out, int flags, boolean wantsAck, double nowMs) {
        out.bits(flags | (hasGapToTell() ? 0 : NO_FIELD), 8).bits(next, 16);
        out.bits(newestReceived, (flags & BRIEF) != 0 ? 8 : 16);
        if (hasGapToTell()) {
            out.bits(field, 32);
        }
        if (ackHeard - ackOfferedIn >= 0) {
            ackKnown = ackOffered;
            ackOffered = newestReceived;
            ackOfferedIn = next;
        }
        owedAcks = 0;
        states[next & (WINDOW - 1)] = wantsAck ? AWAITED : SETTLED;
        sentAtMs[next & (WINDOW - 1)] = nowMs;
        next++;
        if (wantsAck) {
            unansweredSinceMs = Math.min(unansweredSinceMs, nowMs);
        }
        if (next - oldestAwaited >= WINDOW) {
            giveUpOldest();
        }
    }

    /** Reads the header after its flags, and takes its acks. Returns false if the rest should not be read. */
    public boolean open(int flags, BitReader in, double nowMs) {
        opened = newestReceived + (short) (in.bits(16) - newestReceived);
        boolean brief = (flags & BRIEF) != 0;
        int ack = brief ? ackHeard + ((in.bits(8) - ackHeard) & 0xff) : next + (short) (in.bits(16) - next);
        boolean hasField = (flags & NO_FIELD) == 0;
        int acks = hasField ? in.bits(32) : -1;
        int behind = newestReceived - opened;
        if (behind > 32) {
            rejections.add(Rejection.STALE_PACKET);
            return false;
        }
        if (behind == 0 || (behind > 0 && (field >>> (behind - 1) & 1) != 0)) {
            rejections.add(Rejection.DUPLICATE_PACKET);
            return false;
        }
        if (opened - newestOpened > 0) {
            newestOpened = opened;
        } else if (brief) {
            // Its ack can no longer be told from its low bits, and the packet that overtook it has said as much.
            return true;
        }
        if (ack - next >= 0) {
            throw new Malformed("it acknowledges a packet that was never sent");
        }
        for (int back = hasField ? 32 : Math.min(WINDOW, ack - ackHeard - 1); back >= 0; back--) {
            if (back == 0 || !hasField || (acks >>> (back - 1) & 1) != 0) {
                takeAck(ack - back, back == 0, nowMs);
            }
        }
        if (ack - ackHeard > 0) {
            ackHeard = ack;
        }
        return true;
    }

    /** Has the packet just opened acknowledged. An ack promises that all of it was taken. */
    public void accept(boolean wantsAck, double nowMs) {
        int ahead = opened - newestReceived;
        if (ahead != 1) {
            gapToldIn = next;
        }
        if (ahead < 0) {
            field |= 1 << (-ahead - 1);
        } else {
            field = ahead > 32 ? 0 : (field << 1 | 1) << (ahead - 1);
            newestReceived = opened;
        }
        if (wantsAck && owedAcks++ == 0) {
            owedSinceMs = nowMs;
        }
    }

    /** Returns whether a burst is about to outrun the ack field. */
    public boolean owesAckNow() {
        return owedAcks >= MAX_UNACKED_PACKETS;
    }

    public boolean owesAck(double nowMs) {
        return owedAcks > 0 && nowMs - owedSinceMs >= ACK_AFTER_MS;
    }

    /** Gives up on packets that later ones have overtaken, or that have been out too long. */
    public void detectLosses(double nowMs) {
        double sentBeforeMs = nowMs - roundTrip.timeoutMs();
        while (oldestAwaited != next) {
            int at = oldestAwaited & (WINDOW - 1);
            if (states[at] == AWAITED && newestAcked - oldestAwaited < REORDER_PACKETS && sentAtMs[at] > sentBeforeMs) {
                return;
            }
            giveUpOldest();
        }
    }

    /** Gives up on all that is in flight, since its transport is gone. */
    public void loseAll() {
        while (oldestAwaited != next) {
            giveUpOldest();
        }
        unansweredSinceMs = Double.POSITIVE_INFINITY;
        loss = 0;
    }

    /** Returns for how long packets have gone out with no new ack coming back. */
    public double unansweredMs(double nowMs) {
        return Math.max(0, nowMs - unansweredSinceMs);
    }

    /** Returns the time from send to ack, which includes the other end's wait before it acks. */
    public double rttMs() {
        return roundTrip.smoothedMs();
    }

    /** Returns the share of recent packets that were lost on the way out. */
    public double loss() {
        return loss;
    }

    public boolean congested() {
        return roundTrip.congested();
    }

    private boolean hasGapToTell() {
        return ackHeard - gapToldIn < 0;
    }

    private void takeAck(int sequence, boolean newest, double nowMs) {
        int at = sequence & (WINDOW - 1);
        if (next - sequence > WINDOW || states[at] == SETTLED) {
            return;
        }
        loss = states[at] == LOST ? Math.max(0, loss - 1.0 / 64) : loss - loss / 64;
        states[at] = SETTLED;
        unansweredSinceMs = Double.POSITIVE_INFINITY;
        if (sequence - newestAcked > 0) {
            newestAcked = sequence;
            if (newest) {
                roundTrip.sample(nowMs - sentAtMs[at], nowMs);
            }
        }
        fates.acked(sequence);
    }

    private void giveUpOldest() {
        int sequence = oldestAwaited++;
        if (states[sequence & (WINDOW - 1)] == AWAITED) {
            states[sequence & (WINDOW - 1)] = LOST;
            loss += (1 - loss) / 64;
            fates.lost(sequence);
        }
    }
}
