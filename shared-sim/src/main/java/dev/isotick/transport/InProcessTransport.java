package dev.isotick.transport;

import java.util.ArrayDeque;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A perfect link inside one thread: what one end sends, the other can receive at once. */
public final class InProcessTransport extends Transport {
    private static final int MAX_WAITING_PACKETS = 1024;

    private final ArrayDeque<byte[]> waiting = new ArrayDeque<>();
    private final InProcessTransport otherEnd;
    private @Nullable Closure closure;

    /** Makes both ends of a link. */
    public InProcessTransport() {
        otherEnd = new InProcessTransport(this);
    }

    private InProcessTransport(InProcessTransport otherEnd) {
        this.otherEnd = otherEnd;
    }

    /** Returns the end that receives what this one sends. */
    public InProcessTransport otherEnd() {
        return otherEnd;
    }

    @Override
    public String name() {
        return "in-process";
    }

    @Override
    public boolean reliable() {
        return true;
    }

    @Override
    public void close(Closure why) {
        if (closure == null) {
            closure = why;
            otherEnd.closure = why;
        }
    }

    @Override
    public @Nullable Closure closure() {
        return waiting.isEmpty() ? closure : null;
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return closure == null
                && otherEnd.waiting.size() < MAX_WAITING_PACKETS
                && otherEnd.waiting.add(Arrays.copyOf(packet, length));
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        return waiting.poll();
    }
}
