package dev.isotick.benchmarks;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.wire.Connection;

/** The end of a connection that has no messages and keeps no time. */
public final class Mute implements Connection.Endpoint {
    @Override
    public void message(byte[] message) {
        throw new Malformed("no message is expected");
    }

    @Override
    public void readClock(BitReader in, double nowMs) {
        throw new Malformed("no clock is expected");
    }

    @Override
    public boolean writeClock(BitWriter out, double nowMs) {
        return false;
    }
}
