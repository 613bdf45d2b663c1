package dev.isotick.benchmarks;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.Base64;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.xnio.IoUtils;

/**
 * The least WebSocket client that a bot needs, with no thread of its own. The JDK's takes more CPU for each packet than
 * the server does, and two cores have none to spare for that.
 */
final class LightSocket extends Transport {
    private static final int FINAL_BINARY = 0x82;
    private static final int MASKED = 0x80;
    private static final int LENGTH_FOLLOWS = 126;
    private static final int BUFFER_BYTES = 16 * 1024;

    private final SocketChannel socket;
    private final ByteBuffer in = ByteBuffer.allocateDirect(BUFFER_BYTES);
    private final ByteBuffer out = ByteBuffer.allocateDirect(MAX_PACKET_BYTES + 8);
    private final Queue<byte[]> waiting = new ArrayDeque<>();
    private final Dice masks;
    private @Nullable Closure closure;

    /** Connects, and waits for the upgrade. The host says nothing more until it is spoken to. */
    LightSocket(URI url, int seed) throws IOException {
        masks = Dice.seeded(seed);
        socket = SocketChannel.open(new InetSocketAddress(url.getHost(), url.getPort()));
        socket.setOption(StandardSocketOptions.TCP_NODELAY, true);
        socket.write(US_ASCII.encode(String.join(
                "\r\n",
                "GET " + url.getRawPath() + " HTTP/1.1",
                "Host: " + url.getAuthority(),
                "Connection: Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: " + Base64.getEncoder().encodeToString(new byte[16]),
                "\r\n")));
        String answer = "";
        while (!answer.contains("\r\n\r\n") && in.hasRemaining() && socket.read(in) >= 0) {
            answer = US_ASCII.decode(in.duplicate().flip()).toString();
        }
        if (!answer.startsWith("HTTP/1.1 101")) {
            socket.close();
            throw new IOException(
                    "a socket was refused: " + answer.lines().findFirst().orElse("no answer"));
        }
        in.clear();
        socket.configureBlocking(false);
    }

    /** Its key has it as its attachment. */
    void register(Selector selector) throws ClosedChannelException {
        socket.register(selector, SelectionKey.OP_READ, this);
    }

    /** Takes in what the selector says has come. */
    void readable() {
        try {
            if (socket.read(in) < 0) {
                close(CloseReason.LOST.because("the socket closed"));
            }
        } catch (IOException e) {
            close(CloseReason.LOST.because(e.toString()));
        }
        in.flip();
        boolean whole = true;
        while (whole) {
            whole = readFrame();
        }
        in.compact();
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
        closure = closure == null ? why : closure;
        IoUtils.safeClose(socket);
    }

    @Override
    public @Nullable Closure closure() {
        return waiting.isEmpty() ? closure : null;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        out.clear().put((byte) FINAL_BINARY).put((byte) (MASKED | Math.min(length, LENGTH_FOLLOWS)));
        if (length >= LENGTH_FOLLOWS) {
            out.putShort((short) length);
        }
        int mask = masks.bits();
        out.putInt(mask);
        for (int i = 0; i < length; i++) {
            out.put((byte) (packet[i] ^ (mask >> (24 - 8 * (i & 3)))));
        }
        try {
            socket.write(out.flip());
            if (out.hasRemaining()) {
                close(CloseReason.LOST.because("the server has stopped reading"));
            }
        } catch (IOException e) {
            close(CloseReason.LOST.because(e.toString()));
        }
        return closure == null;
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }

    /** Returns false, and takes nothing, if the next frame is not all here. */
    private boolean readFrame() {
        int at = in.position();
        if (in.remaining() < 2) {
            return false;
        }
        int header = in.get(at + 1) == LENGTH_FOLLOWS ? 4 : 2;
        if (in.remaining() < header) {
            return false;
        }
        int length = header == 2 ? in.get(at + 1) : in.getShort(at + 2);
        if (in.remaining() < header + length) {
            return false;
        }
        byte[] payload = new byte[length];
        in.position(at + header).get(payload);
        if (Byte.toUnsignedInt(in.get(at)) == FINAL_BINARY) {
            waiting.add(payload);
        } else {
            close(CloseReason.LOST.because("the server hung up: " + new String(payload, US_ASCII)));
        }
        return true;
    }
}
