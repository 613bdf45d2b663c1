package dev.isotick.internal.server.net;

import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A JVM client's end of a link, which another thread fills. */
public abstract class ClientLink extends Transport {
    private static final int MAX_WAITING_PACKETS = 4096;
    private static final int MAX_UNSENT_PACKETS = 256;

    private final BlockingQueue<byte[]> waiting = new LinkedBlockingQueue<>(MAX_WAITING_PACKETS);
    private final AtomicReference<@Nullable Closure> closure = new AtomicReference<>();
    private final AtomicInteger unsent = new AtomicInteger();

    /** Returns what completes once all that was queued, and any goodbye, has gone or has failed to. */
    public abstract CompletableFuture<?> sent();

    /** Starts to send a packet, and calls {@code done} when it is out of this end's hands. */
    protected abstract void transmit(byte[] packet, Runnable done);

    protected abstract void hangUp(Closure why);

    /** Takes a packet. One that there is no room for is lost. */
    public final void arrived(byte[] packet) {
        waiting.offer(packet);
    }

    /** Notes why it ended, and returns whether that is news. */
    public final boolean ended(Closure why) {
        return closure.compareAndSet(null, why);
    }

    public final boolean hasEnded() {
        return closure.get() != null;
    }

    @Override
    public final void close(Closure why) {
        if (ended(why)) {
            hangUp(why);
        }
    }

    @Override
    public final @Nullable Closure closure() {
        Closure why = closure.get();
        return waiting.isEmpty() ? why : null;
    }

    @Override
    protected final boolean write(byte[] packet, int length, double nowMs) {
        if (hasEnded() || unsent.get() >= MAX_UNSENT_PACKETS) {
            return false;
        }
        unsent.incrementAndGet();
        transmit(Arrays.copyOf(packet, length), unsent::decrementAndGet);
        return true;
    }

    @Override
    protected final byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }
}
