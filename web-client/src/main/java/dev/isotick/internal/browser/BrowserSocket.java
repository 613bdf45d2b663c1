package dev.isotick.internal.browser;

import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.ArrayDeque;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** The browser's WebSocket as a transport: one binary frame is one packet. */
public final class BrowserSocket extends Transport {
    /** A browser would wait for minutes, and hold up the next socket to the same host meanwhile. */
    private static final int OPEN_MS = 5000;

    private static final int MAX_WAITING_PACKETS = 4096;
    private static final int MAX_BUFFERED_BYTES = 64 * 1024;

    private final WebSocket socket;
    private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
    private @Nullable Closure closure;

    /** Starts to connect. It calls {@code onOpen} once it has opened or failed to, and {@code onNews} after that. */
    public static void open(String url, Runnable onNews, Consumer<Transport> onOpen) {
        new BrowserSocket(url).listen(onNews, onOpen);
    }

    private BrowserSocket(String url) {
        socket = new WebSocket(url);
    }

    private void listen(Runnable onNews, Consumer<Transport> onOpen) {
        socket.setBinaryType("arraybuffer");
        boolean[] opened = {false};
        Window.setTimeout(
                () -> {
                    if (!opened[0]) {
                        close(CloseReason.LOST.because("the socket did not open"));
                    }
                },
                OPEN_MS);
        socket.onOpen(event -> {
            opened[0] = true;
            onOpen.accept(this);
        });
        socket.onMessage(event -> {
            if (event.getData() instanceof ArrayBuffer buffer && waiting.size() < MAX_WAITING_PACKETS) {
                waiting.add(new Int8Array(buffer).toJavaArray());
            }
            onNews.run();
        });
        socket.onClose(event -> {
            closure = closure != null
                    ? closure
                    : CloseReason.ofSocketCode(event.getCode()).because(event.getReason());
            if (!opened[0]) {
                onOpen.accept(this);
            }
            onNews.run();
        });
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
        if (closure == null) {
            closure = why;
            socket.close(why.reason().socketCode());
        }
    }

    @Override
    public @Nullable Closure closure() {
        return waiting.isEmpty() ? closure : null;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return send(socket, Int8Array.fromJavaArray(packet), length, MAX_BUFFERED_BYTES);
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }

    @JSBody(
            params = {"socket", "bytes", "length", "most"},
            script = """
            if (socket.readyState !== 1 || socket.bufferedAmount > most) return false;
            socket.send(bytes.subarray(0, length));
            return true;""")
    private static native boolean send(WebSocket socket, Int8Array bytes, int length, int most);
}
