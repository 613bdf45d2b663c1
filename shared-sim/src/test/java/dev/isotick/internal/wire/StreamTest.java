package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class StreamTest extends DecoderContract {
    @Override
    protected byte[] valid(Dice dice) {
        StreamSender sender = new StreamSender(1000);
        for (int left = dice.between(1, 4); left > 0; left--) {
            sender.append(Pair.block(Pair.noise(dice, dice.between(1, 199))));
        }
        return packet(sender, 1000);
    }

    @Override
    protected void decode(BitReader in) {
        StreamReceiver receiver = new StreamReceiver(1000);
        receiver.read(in, false, 0);
        for (BitReader block = receiver.next(); block != null; block = receiver.next()) {
            assertThat(block.remaining()).isLessThanOrEqualTo(500);
        }
    }

    @Override
    protected boolean knowsItsEnd() {
        return false;
    }

    @Test
    void aReliableLinkCarriesEachByteOnceAndALossyOneRepeats() {
        Pair pair = new Pair("rtt:200", 1);
        double once = bytesToStream(pair);
        assertThat(once).isBetween(100 * 51.0, 100 * 65.0);
        // Only the host's end knows. The client has to learn it from a flag.
        pair.link.conditions().loss(1);
        assertThat(bytesToStream(pair)).isGreaterThan(5 * once);
        pair.link.conditions().loss(0);
        pair.run(30);
        assertThat(bytesToStream(pair)).isLessThan(1.1 * once);
    }

    @Test
    void theNextPacketMakesUpForALostOne() {
        Pair pair = new Pair("rtt:1000,loss:1", 1);
        pair.link.dropNextSent(1);
        pair.host.stream(new byte[] {1});
        pair.run(2);
        pair.host.stream(new byte[] {2});
        pair.run(33);
        assertThat(pair.client.blocks).as("seed 1").containsExactly(new byte[] {1}, new byte[] {2});
    }

    @Test
    void onceALinkHasLostAPacketTheNextLossCostsOnePollAndNotASend() {
        Pair pair = new Pair("rtt:100,loss:1", 1);
        int clean = pollsToStream(pair, 0);

        assertThat(pollsToStream(pair, 1)).as("seed 1").isEqualTo(clean + 2);
        assertThat(pollsToStream(pair, 1)).as("seed 1").isEqualTo(clean + 1);
    }

    private static int pollsToStream(Pair pair, int lostPackets) {
        int start = pair.polls;
        int blocks = pair.client.blocks.size();
        pair.link.dropNextSent(lostPackets);
        pair.host.stream(new byte[] {1});
        pair.runUntil(() -> pair.client.blocks.size() > blocks);
        int took = pair.polls - start;
        pair.run(30 - took);
        return took;
    }

    @Property(tries = 5)
    void blocksOfAnySizeSurviveOffsetWrapsAndALinkThatTurnsLossy(@ForAll int seed) {
        Pair pair = new Pair("rtt:60", seed);
        Dice dice = Dice.seeded(seed);
        List<byte[]> sent = new ArrayList<>();
        for (int i = 0; i < 600; i++) {
            if (i == 100) {
                pair.link.dropNextSent(3);
            } else if (i == 200) {
                pair.link.conditions().loss(20).duplicate(20).reorder(20);
            }
            sent.add(Pair.noise(dice, i % 100 == 0 ? 20_000 : dice.between(1, 299)));
            pair.host.stream(sent.get(i));
            pair.run(2);
        }
        pair.runUntil(() -> pair.client.blocks.size() >= sent.size());
        assertThat(pair.client.blocks.toArray()).isEqualTo(sent.toArray());
    }

    /** Mostly brief packets, with bursts that move an offset or an ack further than a byte can say. */
    @Property(tries = 20)
    void smallAndRepeatedBlocksSurviveLossAndReordering(@ForAll int seed) {
        Pair pair = new Pair("rtt:60,jitter:50,loss:10,dup:10,reorder:30", seed);
        Dice dice = Dice.seeded(seed);
        List<byte[]> sent = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            sent.add(dice.chance(1, 40) ? Pair.noise(dice, dice.between(100, 600)) : new byte[] {(byte) dice.below(2)});
            pair.client.stream(sent.get(i));
            pair.run(dice.below(3));
        }
        pair.runUntil(() -> pair.host.blocks.size() >= sent.size());

        assertThat(pair.host.blocks.toArray()).isEqualTo(sent.toArray());
    }

    @Test
    void aRepeatOfNothingIsMalformed() {
        StreamReceiver receiver = new StreamReceiver(50);
        receiver.read(BitReader.of(new byte[] {0, 0}), true, 0);

        assertThatThrownBy(receiver::next).isInstanceOf(Malformed.class).hasMessageContaining("never came");
    }

    @Test
    void aPacketOutOfTurnOrWithNoRoomIsNotTaken() {
        StreamSender sender = new StreamSender(100);
        for (int i = 0; i < 10; i++) {
            assertThat(sender.append(Pair.block(new byte[9]))).isTrue();
        }
        assertThat(sender.append(Pair.block(new byte[1]))).isFalse();
        byte[] first = packet(sender, 42);
        byte[] second = packet(sender, 22);
        StreamReceiver receiver = new StreamReceiver(50);
        assertThat(Stream.of(second, first, second).map(bytes -> receiver.read(BitReader.of(bytes), false, 0)))
                .containsExactly(false, true, false);
        assertThat(receiver.next().remaining()).isEqualTo(9);
        assertThat(receiver.read(BitReader.of(second), false, 0)).isTrue();
    }

    @Test
    void aBlockThatCouldNeverFitIsMalformed() {
        StreamReceiver receiver = new StreamReceiver(50);
        receiver.read(BitReader.of(new byte[] {0, 0, 26}), false, 0);
        assertThatThrownBy(receiver::next).isInstanceOf(Malformed.class).hasMessageContaining("larger than 25 bytes");
    }

    private static double bytesToStream(Pair pair) {
        double before = pair.client.connection.transport().bytesSent();
        for (int i = 0; i < 100; i++) {
            pair.client.stream(new byte[50]);
            pair.run(2);
        }
        return pair.client.connection.transport().bytesSent() - before;
    }

    private static byte[] packet(StreamSender sender, int maxLength) {
        BitWriter out = new BitWriter();
        sender.write(out, maxLength, false, 0);
        return out.toBytes();
    }
}
