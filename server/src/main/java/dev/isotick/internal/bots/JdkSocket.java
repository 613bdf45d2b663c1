package dev.isotick.internal.bots;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The JDK's WebSocket as a transport. */
final class JdkSocket extends Transport implements WebSocket.Listener {

    private static final int MAX_WAITING_PACKETS = 4096;
    private static final int MAX_UNSENT_PACKETS = 256;

    private final BlockingQueue<byte[]> waiting = new LinkedBlockingQueue<>(MAX_WAITING_PACKETS);
    private final AtomicReference<@Nullable Closure> closure = new AtomicReference<>();
    private final AtomicInteger unsent = new AtomicInteger();
    private final ByteBuffer partial = ByteBuffer.allocate(MAX_PACKET_BYTES);
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();

    /** The JDK takes one send at a time, so each is chained to the one before. */
    private CompletableFuture<WebSocket> lastSend = opened;

    @Override
    public void onOpen(WebSocket socket) {
        socket.request(Long.MAX_VALUE);
        opened.complete(socket);
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        if (data.remaining() > partial.remaining()) {
            closure.compareAndSet(
                    null, CloseReason.BAD_PACKET.because("a packet is over " + MAX_PACKET_BYTES + " bytes"));
            socket.abort();
            return null;
        }
        partial.put(data);
        if (last) {
            byte[] packet = new byte[partial.flip().remaining()];
            partial.get(packet).clear();
            waiting.offer(packet);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        closure.compareAndSet(null, CloseReason.ofSocketCode(code).because(reason));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        closure.compareAndSet(null, CloseReason.LOST.because(error.toString()));
    }

    /** Returns what completes once all that was queued has gone, or has failed to. */
    CompletableFuture<?> sent() {
        return lastSend.handle((socket, error) -> null);
    }

    @Override
    public String name() {
        return "websocket";
    }

    @Override
    public boolean reliable() {
        return true;
    }

    @Override
    public void close(Closure why) {
        if (closure.compareAndSet(null, why)) {
            lastSend =
                    lastSend.thenCompose(socket -> socket.sendClose(why.reason().socketCode(), ""));
        }
    }

    @Override
    public @Nullable Closure closure() {
        return waiting.isEmpty() ? closure.get() : null;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        if (closure.get() != null || unsent.get() >= MAX_UNSENT_PACKETS) {
            return false;
        }
        unsent.incrementAndGet();
        ByteBuffer copy = ByteBuffer.wrap(Arrays.copyOf(packet, length));
        lastSend = lastSend.thenCompose(socket -> socket.sendBinary(copy, true))
                .whenComplete((socket, error) -> unsent.decrementAndGet());
        return true;
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }
}
