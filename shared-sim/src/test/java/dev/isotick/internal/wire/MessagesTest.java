package dev.isotick.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.math.Dice;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MessagesTest extends DecoderContract {
    private final MessageSender sender = new MessageSender(10_000);
    private final List<byte[]> heard = new ArrayList<>();
    private final MessageReceiver receiver = new MessageReceiver(5000, heard::add);
    private int sequence;

    @Override
    protected byte[] valid(Dice dice) {
        MessageSender source = new MessageSender(10_000);
        for (int left = dice.between(1, 4); left > 0; left--) {
            source.send(Pair.noise(dice, dice.below(dice.chance(1, 3) ? 2000 : 9)));
        }
        BitWriter out = new BitWriter();
        source.write(out, 10_000, 0);
        return out.toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        new MessageReceiver(5000, message -> assertThat(message.length).isLessThanOrEqualTo(5000)).read(in, 0);
    }

    @Test
    void messagesArriveOnceAndInOrderWhateverThePacketsDo() {
        List<byte[]> sent = IntStream.of(0, 1, 960, 961, 1920, 3)
                .mapToObj(length -> Pair.noise(Dice.seeded(length), length))
                .toList();
        sent.forEach(sender::send);
        List<byte[]> packets = packets();
        Collections.reverse(packets);
        packets.forEach(this::read);
        packets.forEach(this::read);
        assertThat(heard).containsExactlyElementsOf(sent);
    }

    @Test
    void onlyTheMissingPieceGoesAgain() {
        byte[] message = Pair.noise(Dice.seeded(1), 4800);
        sender.send(message);
        List<byte[]> packets = packets();
        assertThat(packets).hasSize(5);
        for (int i : new int[] {0, 1, 3, 4}) {
            read(packets.get(i));
            sender.acked(i, false);
        }
        assertThat(packets()).isEmpty();
        sender.lost(2);
        assertThat(packets()).containsExactly(packets.get(2));
        read(packets.get(2));
        sender.acked(5, false);
        assertThat(heard).containsExactly(message);
        assertThat(sender.idle()).isTrue();
    }

    @Test
    void aFullQueueRefusesUntilItIsAcked() {
        assertThat(sender.send(new byte[10_000])).isTrue();
        packets();
        assertThat(sender.send(new byte[1])).isFalse();
        sender.acked(0, false);
        assertThat(sender.send(new byte[961])).isFalse();
        assertThat(sender.send(new byte[960])).isTrue();
        assertThat(IntStream.range(0, 2000)
                        .filter(i -> sender.send(new byte[0]))
                        .count())
                .isEqualTo(1023);
    }

    @Test
    void reassemblyIsBoundedInBytes() {
        sender.send(new byte[5001]);
        assertThatThrownBy(() -> read(packets().get(0)))
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("a message's length is 5001");
        BitWriter overlong = new BitWriter()
                .bits(1, 1)
                .bits(0, 16)
                .bits(3, 2)
                .count(2)
                .count(3)
                .bytes(new byte[4], 0, 4);
        assertThatThrownBy(() -> read(overlong.toBytes()))
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("fragments is 3");
        BitWriter farAhead =
                new BitWriter().bits(1, 1).bits(300, 16).bits(0, 1).count(0).bytes(new byte[1], 0, 1);
        assertThatThrownBy(() -> read(farAhead.toBytes()))
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("outside the window");
    }

    @Test
    void reassemblyIsBoundedInTime() {
        sender.send(new byte[1920]);
        List<byte[]> packets = packets();
        read(packets.get(0));
        assertThat(receiver.overdue(MessageReceiver.MAX_ASSEMBLY_MS)).isFalse();
        assertThat(receiver.overdue(MessageReceiver.MAX_ASSEMBLY_MS + 1)).isTrue();
        read(packets.get(1));
        assertThat(receiver.overdue(MessageReceiver.MAX_ASSEMBLY_MS + 1)).isFalse();
    }

    @Test
    void idsWrapUnnoticed() {
        for (int i = 0; i < 70_000; i++) {
            sender.send(ByteBuffer.allocate(4).putInt(i).array());
            if (i % 50 == 49) {
                byte[] packet = packets().get(0);
                read(packet);
                read(packet);
                sender.acked(sequence - 1, false);
            }
        }
        assertThat(heard.stream()
                        .mapToInt(message -> ByteBuffer.wrap(message).getInt())
                        .toArray())
                .isEqualTo(IntStream.range(0, 70_000).toArray());
    }

    private List<byte[]> packets() {
        List<byte[]> packets = new ArrayList<>();
        for (BitWriter out = new BitWriter(); sender.write(out.reset(), 1000, sequence); sequence++) {
            assertThat(out.length()).isLessThanOrEqualTo(1000);
            packets.add(out.toBytes());
        }
        return packets;
    }

    private void read(byte[] packet) {
        receiver.read(BitReader.of(packet), 0);
    }
}
