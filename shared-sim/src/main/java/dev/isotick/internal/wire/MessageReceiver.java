package dev.isotick.internal.wire;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Puts the pieces of {@link MessageSender} back in order, and together. It holds at most one window of early pieces
 * and one unfinished message, and that for a limited time.
 */
public final class MessageReceiver {
    public static final int MAX_ASSEMBLY_MS = 120_000;

    private static final int WHOLE = -1;
    private static final int LATER_FRAGMENT = 0;

    /** @param total the message's length in a first fragment, or one of the two marks */
    private record Piece(byte[] bytes, int total) {}

    private final int maxMessageBytes;
    private final Consumer<byte[]> listener;
    private final @Nullable Piece[] early = new Piece[MessageSender.WINDOW];
    private int nextId;

    /** It grows with what has come, so that a claimed length alone costs nothing. */
    private @Nullable BitWriter assembly;

    private int total;
    private double startedMs;

    public MessageReceiver(int maxMessageBytes, Consumer<byte[]> listener) {
        this.maxMessageBytes = maxMessageBytes;
        this.listener = listener;
    }

    public void read(BitReader in, double nowMs) {
        while (in.flag()) {
            int ahead = (short) (in.bits(16) - nextId);
            int mark = !in.flag()
                    ? WHOLE
                    : in.flag()
                            ? BitReader.within(in.count(), 1, maxMessageBytes, "a message's length")
                            : LATER_FRAGMENT;
            int length = in.count(MessageSender.PIECE_BYTES, "a piece's length");
            int at = in.bytes(length);
            if (ahead >= early.length) {
                throw new Malformed("a piece is " + ahead + " ahead, outside the window");
            }
            if (ahead >= 0) {
                early[(nextId + ahead) & (early.length - 1)] =
                        new Piece(Arrays.copyOfRange(in.buffer(), at, at + length), mark);
                deliver(nowMs);
            }
        }
    }

    /** Gives an unfinished message its time again, after a break that was not its sender's doing. */
    public void restartTimer(double nowMs) {
        startedMs = nowMs;
    }

    public boolean overdue(double nowMs) {
        return assembly != null && nowMs - startedMs > MAX_ASSEMBLY_MS;
    }

    private void deliver(double nowMs) {
        for (Piece piece = takeNext(); piece != null; piece = takeNext()) {
            if ((assembly != null) != (piece.total == LATER_FRAGMENT)) {
                throw new Malformed("a fragment is out of place");
            }
            if (piece.total == WHOLE) {
                listener.accept(piece.bytes);
                continue;
            }
            if (assembly == null) {
                assembly = new BitWriter();
                total = piece.total;
                startedMs = nowMs;
            }
            int length = assembly.bytes(piece.bytes, 0, piece.bytes.length).length();
            if (BitReader.within(length, 0, total, "the length of a message's fragments") == total) {
                byte[] message = assembly.toBytes();
                assembly = null;
                listener.accept(message);
            }
        }
    }

    private @Nullable Piece takeNext() {
        int at = nextId & (early.length - 1);
        Piece piece = early[at];
        if (piece != null) {
            early[at] = null;
            nextId++;
        }
        return piece;
    }
}
