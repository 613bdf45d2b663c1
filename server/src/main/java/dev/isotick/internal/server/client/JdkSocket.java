package dev.isotick.internal.server.client;

import dev.isotick.internal.server.net.ClientLink;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/** The JDK's WebSocket as a transport. */
final class JdkSocket extends ClientLink implements WebSocket.Listener {
    private final ByteBuffer partial = ByteBuffer.allocate(MAX_PACKET_BYTES);
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();

    /** The JDK takes one send at a time, so each is chained to the one before. */
    private volatile CompletableFuture<WebSocket> lastSend = opened;

    @Override
    public void onOpen(WebSocket socket) {
        socket.request(Long.MAX_VALUE);
        opened.complete(socket);
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        if (data.remaining() > partial.remaining()) {
            ended(CloseReason.BAD_PACKET.because("a packet is over " + MAX_PACKET_BYTES + " bytes"));
            socket.abort();
            return null;
        }
        partial.put(data);
        if (last) {
            byte[] packet = new byte[partial.flip().remaining()];
            partial.get(packet).clear();
            arrived(packet);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
        ended(CloseReason.ofSocketCode(code).because(reason));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        ended(CloseReason.LOST.because(error.toString()));
    }

    @Override
    public CompletableFuture<?> sent() {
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
    protected void hangUp(Closure why) {
        lastSend = lastSend.thenCompose(socket -> socket.sendClose(why.reason().socketCode(), ""));
    }

    @Override
    protected void transmit(byte[] packet, Runnable done) {
        lastSend = lastSend.thenCompose(socket -> socket.sendBinary(ByteBuffer.wrap(packet), true))
                .whenComplete((socket, error) -> done.run());
    }
}
