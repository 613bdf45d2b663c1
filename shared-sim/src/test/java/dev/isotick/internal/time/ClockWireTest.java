package dev.isotick.internal.time;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.client.time.ClockSync;
import dev.isotick.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ClockWireTest extends DecoderContract {
    @Override
    protected byte[] valid(Dice dice) {
        BufferDepth depth = new BufferDepth();
        for (int left = dice.below(4); left > 0; left--) {
            depth.sample(dice.between(-99, 99));
        }
        return pong(new ClockSync(10), dice.below(Integer.MAX_VALUE), depth);
    }

    @Override
    protected void decode(BitReader in) {
        ClockSync clock = new ClockSync(10);
        clock.writePing(new BitWriter(), 0);
        clock.readPong(in, 110);
        assertThat(clock.hostTicks(110)).isFinite();
        assertThat(clock.rttMs()).isBetween(0.0, 110.0);
    }

    @Test
    void aPongGivesTheHostsTimeOnceLessTheTimeItWasHeld() {
        ClockSync clock = new ClockSync(10);
        BufferDepth depth = new BufferDepth();
        depth.sample(-2.5);
        byte[] pong = pong(clock, 600.25, depth);
        clock.readPong(BitReader.of(pong), 110);
        clock.readPong(BitReader.of(pong), 500);
        assertThat(clock.replies()).isEqualTo(1);
        assertThat(clock.rttMs()).isEqualTo(100);
        assertThat(clock.hostTicks(110)).isEqualTo(605.25);
        assertThat(clock.depth.meanTicks()).isEqualTo(-2.5);
    }

    @Property
    void anyByteIsAPingAndIsAnsweredOnceIfSoon(@ForAll byte id) {
        ClockReply reply = new ClockReply();
        assertThatThrownBy(() -> reply.readPing(BitReader.of(new byte[0]), 0)).isInstanceOf(Malformed.class);
        reply.readPing(BitReader.of(new byte[] {id}), 0);
        BitWriter out = new BitWriter();
        assertThat(reply.writePong(out, 255, 0, new BufferDepth())).isTrue();
        assertThat(out.toBytes()).startsWith(id, (byte) 255);
        assertThat(reply.writePong(out, 255, 0, new BufferDepth())).isFalse();
        reply.readPing(BitReader.of(new byte[] {id}), 300);
        assertThat(reply.writePong(out, 556, 0, new BufferDepth())).isFalse();
    }

    /** Pings at 0 ms. The host has it at 50, and answers at 60. */
    private static byte[] pong(ClockSync clock, double hostTicks, BufferDepth depth) {
        BitWriter out = new BitWriter();
        clock.writePing(out, 0);
        ClockReply reply = new ClockReply();
        reply.readPing(BitReader.of(out.toBytes()), 50);
        reply.writePong(out.reset(), 60, hostTicks, depth);
        return out.toBytes();
    }
}
