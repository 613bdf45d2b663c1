package dev.isotick.internal.sync.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PiecesTest extends DecoderContract {
    @Override
    protected byte[] valid(Dice dice) {
        return cut(noise(dice, dice.between(1, 900))).get(0);
    }

    @Override
    protected void decode(BitReader in) {
        Pieces pieces = new Pieces();
        if (pieces.read(in, 0)) {
            pieces.takeWhole();
        }
    }

    @Property(tries = 50)
    void aSectionComesBackUnlessAPieceIsMissing(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        byte[] section = noise(dice, dice.between(1100, 9000));
        List<byte[]> packets = cut(section);
        assertThat(packets).allMatch(packet -> packet.length <= 1000);
        Pieces reader = new Pieces();

        assertThat(join(reader, packets, 0, dice.below(packets.size()))).isNull();
        BitReader whole = join(reader, packets, packets.size(), -1);
        for (byte expected : section) {
            assertThat((byte) whole.bits(8)).isEqualTo(expected);
        }
        assertThat(whole.remaining()).isZero();
    }

    @Test
    void aSectionPastAMebibyteIsMalformed() {
        List<byte[]> packets = cut(new byte[1024 * 1024 + 1]);
        assertThatThrownBy(() -> join(new Pieces(), packets, 0, -1)).isInstanceOf(Malformed.class);
    }

    private static BitReader join(Pieces reader, List<byte[]> packets, int firstSequence, int missing) {
        BitReader whole = null;
        for (int i = 0; i < packets.size(); i++) {
            if (i != missing && reader.read(BitReader.of(packets.get(i)), firstSequence + i)) {
                whole = reader.takeWhole();
            }
        }
        return whole;
    }

    private static List<byte[]> cut(byte[] section) {
        Pieces pieces = new Pieces();
        pieces.begin().bytes(section, 0, section.length);
        List<byte[]> packets = new ArrayList<>();
        while (pieces.pending()) {
            BitWriter out = new BitWriter();
            pieces.write(out, 1000);
            packets.add(out.toBytes());
        }
        return packets;
    }

    private static byte[] noise(Dice dice, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) dice.bits();
        }
        return bytes;
    }
}
