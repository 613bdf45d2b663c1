package dev.isotick.internal.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;

/** A client's WebSocket that can misbehave: send any frame, or leave what arrives unread. */
public final class Wire extends Transport implements WebSocket.Listener {
    /** The close frame that the server sent. */
    public record Goodbye(int code, String reason) {}

    public final WebSocket socket;

    volatile Goodbye goodbye;
    final List<String> pongs = new CopyOnWriteArrayList<>();

    /** Connects, and reads nothing until it is told to {@link #listen}. */
    public Wire(HttpClient http, String url, String... headers) {
        WebSocket.Builder builder = http.newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        socket = builder.buildAsync(URI.create(url), this).join();
    }

    static int codeOf(CloseReason reason) {
        return 4000 + reason.code();
    }

    public Wire listen() {
        socket.request(Long.MAX_VALUE);
        return this;
    }

    @Override
    public void onOpen(WebSocket opened) {
        // The default asks for a message, which would be reading.
    }

    @Override
    public CompletionStage<?> onClose(WebSocket closed, int code, String reason) {
        goodbye = new Goodbye(code, reason);
        return null;
    }

    @Override
    public CompletionStage<?> onPong(WebSocket from, ByteBuffer words) {
        pongs.add(UTF_8.decode(words).toString());
        return null;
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
        socket.abort();
    }

    @Override
    public Closure closure() {
        return null;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return socket.sendBinary(ByteBuffer.wrap(Arrays.copyOf(packet, length)), true)
                .handle((sent, error) -> error == null)
                .join();
    }

    /** A client on this wire speaks, and never hears. */
    @Override
    protected byte[] read(double nowMs) {
        return null;
    }
}
