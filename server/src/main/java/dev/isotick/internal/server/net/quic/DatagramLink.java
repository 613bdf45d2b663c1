package dev.isotick.internal.server.net.quic;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.net.PlayerLink;
import dev.isotick.internal.server.tick.WriteBatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A session as a room sees it: one datagram is one packet. */
final class DatagramLink extends PlayerLink {
    /** This fills only while the listener's thread is behind, since QUIC drops what it has no room for. */
    private static final int MAX_UNSENT_PACKETS = 256;

    private static final int MAX_WAITING_PACKETS = 2048;

    private final WebTransportSession session;
    private final Queue<byte[]> waiting = new LinkedBlockingQueue<>(MAX_WAITING_PACKETS);
    private final AtomicInteger unsent = new AtomicInteger();

    DatagramLink(WebTransportSession session, QuicThread thread, WriteBatch writes, Config config) {
        super(writes, thread, config);
        this.session = session;
    }

    /** Counts something that the peer sent towards its rate, and returns whether to act on it. On the listener's thread. */
    boolean count() {
        if (!isWithinRate()) {
            refuse(flood());
        }
        return !hasEnded();
    }

    /** Takes a packet. On the listener's thread. */
    void arrived(byte[] packet) {
        if (count() && !waiting.offer(packet)) {
            // A full queue may be the host's own stall, so the seat is held.
            refuse(CloseReason.LOST.because("more than " + MAX_WAITING_PACKETS + " packets were waiting"));
        }
    }

    /** Ends it from the listener's thread. */
    void refuse(Closure why) {
        if (ended(why)) {
            session.hangUp(why);
        }
    }

    @Override
    public String name() {
        return "webtransport";
    }

    @Override
    public boolean reliable() {
        return false;
    }

    @Override
    public void close(Closure why) {
        if (ended(why)) {
            afterTick(() -> session.hangUp(why));
        }
    }

    @Override
    public @Nullable Closure closure() {
        // Read first: a packet that came before the end is then sure to be seen in the queue.
        Closure why = super.closure();
        return waiting.isEmpty() ? why : null;
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        if (hasEnded() || unsent.get() >= MAX_UNSENT_PACKETS) {
            return false;
        }
        unsent.incrementAndGet();
        byte[] copy = Arrays.copyOf(packet, length);
        afterTick(() -> {
            unsent.decrementAndGet();
            session.send(copy);
        });
        return true;
    }
}
