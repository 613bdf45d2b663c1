package dev.isotick.internal.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.ArrayBuffer;
import org.teavm.jso.typedarrays.Int8Array;
import org.teavm.jso.websocket.WebSocket;

/** The browser's WebSocket as a transport: one binary frame is one packet. */
public final class BrowserSocket extends BrowserLink {
    private static final int MAX_BUFFERED_BYTES = 64 * 1024;

    private final WebSocket socket;

    /** Starts to connect. */
    BrowserSocket(String url, Runnable onNews) {
        super(onNews);
        socket = new WebSocket(url);
        socket.setBinaryType("arraybuffer");
        socket.onOpen(event -> opened());
        socket.onMessage(event -> {
            if (event.getData() instanceof ArrayBuffer buffer) {
                arrived(new Int8Array(buffer).toJavaArray());
            }
        });
        socket.onClose(event -> closed(event.getCode(), event.getReason()));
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
    void hangUp(int code) {
        socket.close(code);
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return send(socket, Int8Array.fromJavaArray(packet), length, MAX_BUFFERED_BYTES);
    }

    @JSBody(
            params = {"socket", "bytes", "length", "most"},
            script = """
                    if (socket.readyState !== 1 || socket.bufferedAmount > most) return false;
                    socket.send(bytes.subarray(0, length));
                    return true;""")
    private static native boolean send(WebSocket socket, Int8Array bytes, int length, int most);
}
