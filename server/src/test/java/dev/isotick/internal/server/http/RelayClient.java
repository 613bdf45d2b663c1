package dev.isotick.internal.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.transport.CloseReason;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** A plain WebSocket in a relay room. Each expectation is of the very next thing that it received. */
public final class RelayClient implements WebSocket.Listener {
    public static final int OTHERS = 254;
    public static final int ALL = 255;

    public final WebSocket socket;
    public final AtomicInteger pings = new AtomicInteger();

    private final BlockingQueue<Object> received = new LinkedBlockingQueue<>();
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();

    /** Connects, and reads nothing until it is told to {@link #listen}. */
    public RelayClient(TestNode server, JsonNode seat) {
        socket = server.http
                .newWebSocketBuilder()
                .buildAsync(URI.create(seat.get("url").asText()), this)
                .join();
    }

    static byte[] bytes(int... values) {
        byte[] bytes = new byte[values.length];
        for (int i = 0; i < values.length; i++) {
            bytes[i] = (byte) values[i];
        }
        return bytes;
    }

    public RelayClient listen() {
        socket.request(Long.MAX_VALUE);
        return this;
    }

    public RelayClient say(String words) {
        socket.sendText(words, true).join();
        return this;
    }

    public RelayClient send(byte[] message) {
        socket.sendBinary(ByteBuffer.wrap(message), true).join();
        return this;
    }

    public Object next() {
        try {
            Object next = received.poll(30, TimeUnit.SECONDS);
            assertThat(next).as("the next message").isNotNull();
            return next;
        } catch (InterruptedException e) {
            throw new AssertionError(e);
        }
    }

    /** Takes JSON that is written with single quotes. */
    public void expect(String notice) {
        assertThat(next()).isEqualTo(notice.replace('\'', '"'));
    }

    public void expect(byte[] message) {
        assertThat(next()).isEqualTo(message);
    }

    public void expectClose(CloseReason reason, String words) {
        assertThat(next()).isInstanceOfSatisfying(Wire.Goodbye.class, goodbye -> {
            assertThat(goodbye.code()).isEqualTo(Wire.codeOf(reason));
            assertThat(goodbye.reason()).contains(words);
        });
    }

    @Override
    public void onOpen(WebSocket opened) {
        // The default asks for a message, which would be reading.
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
        text.append(part);
        if (last) {
            received.add(text.toString());
            text.setLength(0);
        }
        return null;
    }

    @Override
    public CompletionStage<?> onBinary(WebSocket from, ByteBuffer part, boolean last) {
        byte[] bytes = new byte[part.remaining()];
        part.get(bytes);
        binary.writeBytes(bytes);
        if (last) {
            received.add(binary.toByteArray());
            binary.reset();
        }
        return null;
    }

    @Override
    public CompletionStage<?> onPing(WebSocket from, ByteBuffer message) {
        pings.incrementAndGet();
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket closed, int code, String reason) {
        received.add(new Wire.Goodbye(code, reason));
        return null;
    }
}
