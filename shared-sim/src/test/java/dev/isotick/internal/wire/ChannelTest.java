package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChannelTest extends DecoderContract {
    private static final class Side implements Channel.Fates {
        final List<Integer> acked = new ArrayList<>();
        final List<Integer> lost = new ArrayList<>();
        final Rejections rejections = new Rejections();
        final Channel channel = new Channel(this, rejections);

        @Override
        public void acked(int sequence) {
            acked.add(sequence);
        }

        @Override
        public void lost(int sequence) {
            lost.add(sequence);
        }

        byte[] write(boolean wantsAck, double nowMs) {
            BitWriter out = new BitWriter();
            channel.writeHeader(out, (wantsAck ? 2 : 0) | (channel.canBeBrief() ? Channel.BRIEF : 0), wantsAck, nowMs);
            return out.toBytes();
        }

        boolean read(byte[] packet, double nowMs) {
            return read(BitReader.of(packet), nowMs);
        }

        boolean read(BitReader in, double nowMs) {
            int flags = in.bits(8);
            boolean fresh = channel.open(flags, in, nowMs);
            if (fresh) {
                channel.accept((flags & 2) != 0, nowMs);
            }
            return fresh;
        }
    }

    private final Side a = new Side();
    private final Side b = new Side();

    @Override
    protected byte[] valid(Dice dice) {
        Side peer = new Side();
        Side sender = new Side();
        for (int i = 0; i < 40; i++) {
            byte[] packet = sender.write(true, 0);
            if (dice.chance(19, 20)) {
                peer.read(packet, 0);
            }
        }
        return peer.write(true, 0);
    }

    @Override
    protected void decode(BitReader in) {
        Side side = new Side();
        IntStream.range(0, 40).forEach(i -> side.write(true, 0));
        side.read(in, 10);
        assertThat(side.acked).allMatch(sequence -> sequence >= 0 && sequence < 40);
    }

    @Test
    void aPacketIsAckedOnceAndTimesTheRoundTrip() {
        b.read(a.write(true, 0), 40);
        a.read(b.write(false, 40), 80);
        a.read(b.write(false, 50), 90);
        assertThat(a.acked).containsExactly(0);
        assertThat(a.channel.rttMs()).isEqualTo(80);
    }

    @Test
    void aPacketIsLostOnceThreeLaterOnesAreAckedAndMayYetArrive() {
        byte[] slow = a.write(true, 0);
        for (int i = 0; i < 3; i++) {
            assertThat(a.lost).isEmpty();
            b.read(a.write(true, 0), 0);
            a.read(b.write(false, 0), 0);
            a.channel.detectLosses(0);
        }
        assertThat(a.lost).containsExactly(0);
        assertThat(a.channel.loss()).isPositive();
        b.read(slow, 0);
        a.read(b.write(false, 0), 0);
        assertThat(a.acked).containsExactly(1, 2, 3, 0);
    }

    @Test
    void aLastPacketIsLostByTimer() {
        a.write(true, 0);
        a.channel.detectLosses(999);
        assertThat(a.lost).isEmpty();
        a.channel.detectLosses(1000);
        assertThat(a.lost).containsExactly(0);
    }

    @Test
    void duplicateAndStalePacketsAreCountedApart() {
        List<byte[]> packets =
                IntStream.range(0, 34).mapToObj(i -> a.write(true, 0)).toList();
        assertThat(IntStream.of(33, 33, 1, 1, 0).mapToObj(i -> b.read(packets.get(i), 0)))
                .containsExactly(true, false, true, false, false);
        assertThat(b.rejections.count(Rejection.DUPLICATE_PACKET)).isEqualTo(2);
        assertThat(b.rejections.count(Rejection.STALE_PACKET)).isEqualTo(1);
    }

    @Test
    void theFieldIsSentOnlyUntilThePeerHasHeardOfAGap() {
        assertThat(b.write(false, 0)).hasSize(4);
        a.write(true, 0);
        b.read(a.write(true, 0), 0);
        assertThat(b.write(false, 0)).hasSize(8);
        a.read(b.write(false, 0), 0);
        b.read(a.write(true, 0), 0);

        byte[] plain = b.write(false, 0);
        a.read(plain, 0);

        assertThat(plain).hasSize(4);
        assertThat(a.acked).containsExactly(1, 2);
    }

    @Property(tries = 50)
    void onlyWhatArrivedIsAckedHoweverPacketsAreLostDelayedOrBunched(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        Side sender = new Side();
        Side receiver = new Side();
        List<byte[]> back = new ArrayList<>();
        List<byte[]> forth = new ArrayList<>();
        Set<Integer> arrived = new HashSet<>();
        for (int i = 0; i < 2000; i++) {
            for (int burst = dice.chance(1, 100) ? 300 : 1; burst > 0; burst--) {
                forth.add(sender.write(true, 0));
            }
            back.add(receiver.write(true, 0));
            while (forth.size() > dice.below(6)) {
                byte[] packet = forth.remove(dice.below(Math.min(3, forth.size())));
                if (dice.chance(199, 200) && receiver.read(packet, 0)) {
                    arrived.add(receiver.channel.openedSequence());
                }
            }
            while (back.size() > dice.below(6)) {
                byte[] packet = back.remove(dice.below(back.size()));
                if (dice.chance(9, 10)) {
                    sender.read(packet, 0);
                }
            }
        }

        assertThat(sender.acked)
                .doesNotHaveDuplicates()
                .allMatch(arrived::contains)
                .hasSizeGreaterThan(1800);
    }

    @Test
    void anAckIsOwedAfterEightPacketsOrWithin50Ms() {
        for (int i = 0; i < 8; i++) {
            assertThat(b.channel.owesAckNow()).isFalse();
            b.read(a.write(true, i), i);
        }
        assertThat(b.channel.owesAckNow()).isTrue();
        assertThat(b.channel.owesAck(20)).isFalse();
        assertThat(b.channel.owesAck(34))
                .as("the last poll at 60 Hz before 50 ms")
                .isTrue();
        b.write(false, 34);
        assertThat(b.channel.owesAckNow() || b.channel.owesAck(999)).isFalse();
    }

    @Test
    void acksNeedNoAck() {
        for (int i = 0; i < 20; i++) {
            b.read(a.write(false, 0), 0);
        }
        a.channel.detectLosses(9999);
        assertThat(b.channel.owesAckNow() || b.channel.owesAck(9999)).isFalse();
        assertThat(a.lost).isEmpty();
    }

    @Test
    void anAckOfWhatWasNeverSentIsMalformed() {
        b.read(a.write(true, 0), 0);
        assertThatThrownBy(() -> new Side().read(b.write(false, 0), 0))
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("never sent");
    }

    @Test
    void sequencesWrapUnnoticed() {
        for (int i = 0; i < 140_000; i++) {
            byte[] packet = a.write(true, i);
            if (i % 7 != 0) {
                b.read(packet, i);
                a.read(b.write(false, i), i);
            }
            a.channel.detectLosses(i);
        }
        assertThat(a.acked)
                .isEqualTo(IntStream.range(0, 140_000)
                        .filter(i -> i % 7 != 0)
                        .boxed()
                        .toList());
        assertThat(a.lost)
                .isEqualTo(IntStream.range(0, 140_000)
                        .filter(i -> i % 7 == 0)
                        .boxed()
                        .toList());
    }
}
