package dev.isotick.state;

import dev.isotick.transport.Closure;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Writes down every packet that comes in over a transport. */
final class Tap extends Transport {
    final List<String> packets = new ArrayList<>();

    private final Transport inner;

    Tap(Transport inner) {
        this.inner = inner;
    }

    @Override
    public String name() {
        return inner.name();
    }

    @Override
    public boolean reliable() {
        return inner.reliable();
    }

    @Override
    public void close(Closure closure) {
        inner.close(closure);
    }

    @Override
    public Closure closure() {
        return inner.closure();
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return inner.send(packet, length, nowMs);
    }

    @Override
    protected byte[] read(double nowMs) {
        byte[] packet = inner.receive(nowMs);
        if (packet != null) {
            packets.add(nowMs + " " + HexFormat.of().formatHex(packet));
        }
        return packet;
    }
}
