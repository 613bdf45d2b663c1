package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.math.Dice;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.InProcessTransport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionTest {
    private static final String AWFUL = "rtt:1000,jitter:50,loss:25,dup:25,reorder:25";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void aMegabyteCrossesAnAwfulLinkIntact(int seed) {
        Pair pair = new Pair(AWFUL, seed);
        byte[] message = Pair.noise(Dice.seeded(seed), 1 << 20);
        pair.host.connection.messages.send(message);
        pair.host.connection.messages.send(new byte[] {7});
        pair.runUntil(() -> {
            pair.host.stream(new byte[4]);
            pair.client.stream(new byte[4]);
            return pair.host.connection.messages.idle();
        });
        assertThat(pair.client.messages).as("seed %d", seed).hasSize(2);
        assertThat(Arrays.mismatch(pair.client.messages.get(0), message))
                .as("seed %d", seed)
                .isEqualTo(-1);
        assertThat(pair.client.messages.get(1)).containsExactly(7);
        assertThat(pair.link.bytesSent()).as("seed %d", seed).isLessThan(2.0 * message.length);
    }

    @Property(tries = 10)
    void smallMessagesArriveOnceAndInOrderBothWays(@ForAll int seed) {
        Pair pair = new Pair(AWFUL, seed);
        Dice dice = Dice.seeded(seed);
        List<byte[]> sent = new ArrayList<>();
        pair.runUntil(() -> {
            pair.host.stream(new byte[1]);
            pair.client.stream(new byte[1]);
            if (sent.size() < 300) {
                byte[] message = Pair.noise(dice, dice.below(40));
                sent.add(message);
                pair.host.connection.messages.send(message);
                pair.client.connection.messages.send(message);
            }
            return pair.host.connection.messages.idle() && pair.client.connection.messages.idle();
        });
        assertThat(pair.client.messages.toArray()).isEqualTo(sent.toArray());
        assertThat(pair.host.messages.toArray()).isEqualTo(sent.toArray());
    }

    @ParameterizedTest
    @ValueSource(ints = {16_000, 64_000, 200_000})
    void bulkOnACappedLinkDoesNotStarveTheTickStream(int bytesPerSecond) {
        Pair pair = new Pair("rtt:100,rate:" + bytesPerSecond, 1);
        pair.host.connection.messages.send(new byte[10 * bytesPerSecond]);
        List<Integer> ticksBehind = new ArrayList<>();
        pair.runUntil(() -> {
            ticksBehind.add(pair.polls - pair.client.blocks.size());
            pair.host.stream(new byte[4]);
            return !pair.client.messages.isEmpty();
        });
        assertThat(Collections.max(ticksBehind))
                .as("ticks behind, of the 60 that the link would queue")
                .isLessThan(60);
        assertThat(Collections.max(ticksBehind.subList(180, ticksBehind.size())))
                .as("ticks behind once the sender has found the rate")
                .isLessThan(35);
        assertThat(pair.polls).as("polls, of which the link needs 600").isLessThan(900);
    }

    @Test
    void anIdleConnectionLivesOnAPacketASecondAndACutOneIsLost() {
        Pair pair = new Pair("rtt:100", 1);
        pair.run(60 * 20);
        assertThat(pair.client.connection.closure()).isNull();
        assertThat(pair.link.packetsSent()).isBetween(20.0, 22.0);
        pair.link.conditions().loss(100);
        pair.run(60 * 5);
        assertThat(pair.host.connection.closure().reason()).isEqualTo(CloseReason.LOST);
        assertThat(pair.client.connection.closure().reason()).isEqualTo(CloseReason.LOST);
    }

    @Test
    void aMessageTooLargeForAHostClosesBothEndsWithTheCause() {
        Pair pair = new Pair("", 1);
        pair.client.connection.messages.send(new byte[Limits.HOST.messageIn() + 1]);
        pair.run(3);
        assertThat(pair.client.connection.closure()).isEqualTo(pair.host.connection.closure());
        assertThat(pair.client.connection.closure().reason()).isEqualTo(CloseReason.BAD_PACKET);
        assertThat(pair.client.connection.closure().detail()).contains("a message's length is 65537");
    }

    @Test
    void anEmptyOrOversizedPacketOrAnUnknownFlagIsBad() {
        for (byte[] packet : List.of(
                new byte[0], new byte[1025], new byte[] {0x21, 0, 0, -1, -1}, new byte[] {1, 0, 0, -1, -1, 0})) {
            assertThat(feed(packet).reason()).isEqualTo(CloseReason.BAD_PACKET);
        }
    }

    @Property
    void randomBytesNeverThrow(@ForAll @Size(max = 60) byte[] bytes, @ForAll @IntRange(max = 31) int flags) {
        feed(bytes);
        feed(new BitWriter()
                .bits(flags, 8)
                .bits(0, 16)
                .bits(-1, 16)
                .bytes(bytes, 0, bytes.length)
                .toBytes());
    }

    @Property(tries = 100)
    void truncatedAndChangedPacketsNeverThrow(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        InProcessTransport wire = new InProcessTransport();
        Pair.End sender = new Pair.End(wire, Limits.CLIENT);
        sender.connection.messages.send(Pair.noise(dice, dice.below(dice.chance(1, 4) ? 3000 : 20)));
        sender.stream(Pair.noise(dice, dice.between(1, 19)));
        sender.poll(0, true);
        byte[] packet = wire.otherEnd().receive(0);
        assertThat(feed(packet)).isNull();
        // A stream runs to its packet's end, so with no message before it, a cut past its offset is a shorter packet.
        boolean hasMessage = (packet[0] & 0x08) != 0;
        assertThat(feed(Arrays.copyOf(packet, dice.below(hasMessage ? 8 : 5))).reason())
                .isEqualTo(CloseReason.BAD_PACKET);
        for (int i = 0; i < 10; i++) {
            feed(Arrays.copyOf(packet, dice.below(packet.length)));
            byte[] changed = packet.clone();
            changed[dice.below(Math.min(30, packet.length))] ^= (byte) dice.between(1, 255);
            feed(changed);
        }
    }

    /** Gives a new connection one packet. Unless that is a close, it carries on, or tells its peer what was bad. */
    private static Closure feed(byte[] packet) {
        InProcessTransport peer = new InProcessTransport();
        Connection connection = new Pair.End(peer.otherEnd(), Limits.HOST).connection;
        peer.send(packet, packet.length, 0);
        connection.receive(0, Pair.TIMEOUT_MS);
        Closure closure = connection.closure();
        if (closure != null && (packet.length == 0 || packet[0] != -1)) {
            assertThat(closure.reason()).isEqualTo(CloseReason.BAD_PACKET);
            assertThat(closure.detail()).isNotBlank();
            assertThat(connection.rejections.count(Rejection.MALFORMED)).isEqualTo(1);
            assertThat(peer.receive(0)).startsWith(0xff, CloseReason.BAD_PACKET.code());
        }
        return closure;
    }
}
