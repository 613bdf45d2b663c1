package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;

/**
 * Numbers packets, and reports which arrived. It never resends.
 *
 * <pre>
 * u8   flags      bit 0: the field is all ones, and left out. The other bits are the caller's.
 * u16  sequence   from 0, wrapping
 * u16  ack        the newest sequence received; 65,535 before any
 * u32  field      bit n: ack - 1 - n was received. It starts as all ones.
 * </pre>
 */
public final class Channel {
    public static final int MAX_HEADER_BYTES = 9;

    /** How many sent packets are remembered. An older one that has no ack is lost. */
    public static final int WINDOW = 512;

    static final int MAX_ACK_DELAY_MS = 50;

    private static final int FULL_FIELD = 1;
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

    public int headerBytes() {
        return field == -1 ? MAX_HEADER_BYTES - 4 : MAX_HEADER_BYTES;
    }

    /** Starts the next packet. One that carries only acks must not ask for an ack, or the two ends never stop. */
    public void writeHeader(BitWriter out, int flags, boolean wantsAck, double nowMs) {
        out.bits(flags | (field == -1 ? FULL_FIELD : 0), 8).bits(next, 16).bits(newestReceived, 16);
        if (field != -1) {
            out.bits(field, 32);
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
        int ack = next + (short) (in.bits(16) - next);
        int acks = (flags & FULL_FIELD) != 0 ? -1 : in.bits(32);
        int behind = newestReceived - opened;
        if (behind > 32) {
            rejections.add(Rejection.STALE_PACKET);
            return false;
        }
        if (behind == 0 || (behind > 0 && (field >>> (behind - 1) & 1) != 0)) {
            rejections.add(Rejection.DUPLICATE_PACKET);
            return false;
        }
        if (ack - next >= 0) {
            throw new Malformed("it acknowledges a packet that was never sent");
        }
        for (int back = 32; back >= 0; back--) {
            if (back == 0 || (acks >>> (back - 1) & 1) != 0) {
                takeAck(ack - back, back == 0, nowMs);
            }
        }
        return true;
    }

    /** Has the packet just opened acknowledged. An ack promises that all of it was taken. */
    public void accept(boolean wantsAck, double nowMs) {
        int ahead = opened - newestReceived;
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
