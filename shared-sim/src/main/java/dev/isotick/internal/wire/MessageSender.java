package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.math.Fix;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * Sends messages reliably and in order, as pieces. Only the pieces of a lost packet go again.
 *
 * <pre>
 * for each piece   flag(1), u16 id, flag(fragment)
 *                  if a fragment: flag(first), and if first: count(the message's length)
 *                  count(length), padding to a byte, the bytes
 * flag(0)
 * </pre>
 *
 * <p>It starts with 8 pieces in flight. That grows with each ack, and shrinks while round trips stay more than 100 ms
 * above their least, so a snapshot gives way to the tick stream on a slow link.
 */
public final class MessageSender {
    /** How far past the oldest unacknowledged piece the ids run. */
    static final int WINDOW = 256;

    static final int PIECE_BYTES = 960;

    private static final int PIECE_HEADER_BYTES = 13;
    private static final int MAX_QUEUED_MESSAGES = 1024;
    private static final int MIN_FLIGHT_BYTES = 2 * PIECE_BYTES;

    private static final class Piece {
        final byte[] message;
        final int offset;
        final int length;
        boolean flying;
        boolean acked;
        boolean sent;
        int sequence;

        Piece(byte[] message, int offset) {
            this.message = message;
            this.offset = offset;
            this.length = Math.min(PIECE_BYTES, message.length - offset);
        }
    }

    private final int maxQueuedBytes;
    private final ArrayDeque<byte[]> queue = new ArrayDeque<>();

    /** The pieces from id {@code firstId} on. */
    private final List<Piece> window = new ArrayList<>();

    private int firstId;
    private int cutBytes;
    private int queuedBytes;
    private int flightBytes;
    private int flightLimitBytes = 8 * PIECE_BYTES;

    /** Whether the path has ever queued. From then on its rate is roughly known, and is probed gently. */
    private boolean foundLimit;

    public MessageSender(int maxQueuedBytes) {
        this.maxQueuedBytes = maxQueuedBytes;
    }

    /** Queues a message, which must not be changed afterwards. False means that there is no room now. */
    public boolean send(byte[] message) {
        if (queue.size() >= MAX_QUEUED_MESSAGES || message.length > maxQueuedBytes - queuedBytes) {
            return false;
        }
        queuedBytes += message.length;
        return queue.add(message);
    }

    public int queuedBytes() {
        return queuedBytes;
    }

    /** Returns whether everything has been acknowledged. */
    public boolean idle() {
        return queue.isEmpty() && window.isEmpty();
    }

    /** Returns a new list of the messages that have no ack, oldest first: those that went out whole, or the others. */
    public List<byte[]> unacknowledged(boolean wentOut) {
        List<byte[]> found = new ArrayList<>();
        // One that was acknowledged behind a gap is still waiting at the other end.
        for (Piece piece : window) {
            if (piece.offset + piece.length == piece.message.length && piece.sent == wentOut) {
                found.add(piece.message);
            }
        }
        if (!wentOut) {
            found.addAll(queue);
        }
        return found;
    }
    /** Writes what is due, oldest first, until the writer would pass a length. Returns false if it wrote nothing. */
    public boolean write(BitWriter out, int maxLength, int sequence) {
        cutPieces();
        boolean wrote = false;
        for (int i = 0; i < window.size() && flightBytes < flightLimitBytes; i++) {
            Piece piece = window.get(i);
            if (piece.flying || piece.acked) {
                continue;
            }
            if (out.length() + PIECE_HEADER_BYTES + piece.length > maxLength) {
                break;
            }
            wrote = out.flag(true);
            out.bits(firstId + i, 16);
            if (out.flag(piece.length < piece.message.length) && out.flag(piece.offset == 0)) {
                out.count(piece.message.length);
            }
            out.count(piece.length).bytes(piece.message, piece.offset, piece.length);
            piece.flying = true;
            piece.sent = true;
            piece.sequence = sequence;
            flightBytes += piece.length;
        }
        if (wrote) {
            out.flag(false);
        }
        return wrote;
    }

    /** Takes an ack. What may be in flight grows with each one, and shrinks while the path is queueing. */
    public void acked(int sequence, boolean congested) {
        foundLimit |= congested;
        for (int i = 0; i < window.size(); i++) {
            Piece piece = window.get(i);
            if (piece.flying && piece.sequence == sequence) {
                land(piece);
                piece.acked = true;
                queuedBytes -= piece.length;
                // Over a round trip this halves the limit, or adds a quarter or a half to it.
                int change = congested ? -piece.length / 2 : piece.length / (foundLimit ? 4 : 2);
                flightLimitBytes = Fix.clamp(flightLimitBytes + change, MIN_FLIGHT_BYTES, WINDOW * PIECE_BYTES);
            }
        }
        while (!window.isEmpty() && window.get(0).acked) {
            window.remove(0);
            firstId++;
        }
    }

    public void lost(int sequence) {
        for (int i = 0; i < window.size(); i++) {
            if (window.get(i).flying && window.get(i).sequence == sequence) {
                land(window.get(i));
            }
        }
    }

    private void land(Piece piece) {
        piece.flying = false;
        flightBytes -= piece.length;
    }

    private void cutPieces() {
        while (window.size() < WINDOW && !queue.isEmpty()) {
            Piece piece = new Piece(queue.element(), cutBytes);
            window.add(piece);
            cutBytes += piece.length;
            if (cutBytes == piece.message.length) {
                queue.remove();
                cutBytes = 0;
            }
        }
    }
}
