package dev.isotick.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.math.Dice;
import dev.isotick.math.Operands;
import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BitsTest extends DecoderContract {
    @Override
    protected byte[] valid(Dice dice) {
        return new BitWriter()
                .count(dice.bits())
                .signed(dice.bits() >> 20)
                .wide(dice.bits())
                .text("a🚀é")
                .count(3)
                .bytes(new byte[3], 0, 3)
                .bits(dice.bits(), 13)
                .toBytes();
    }

    @Override
    protected void decode(BitReader in) {
        in.count();
        in.signed();
        in.wide();
        in.text(10);
        in.bytes(in.count());
        in.bits(13);
        in.end();
    }

    @Property
    void everyCodingComesBackAtAnyAlignment(
            @ForAll(supplier = Operands.class) int value, @ForAll @IntRange(max = 32) int width) {
        BitWriter out =
                new BitWriter().bits(value, width).count(value).signed(value).wide(value);
        out.append(new BitWriter().text("a🚀é\0"));
        BitReader in = BitReader.of(out.bytes(new byte[] {1, 2, 3}, 1, 1).toBytes());
        assertThat(in.bits(width)).isEqualTo((int) (value & ((1L << width) - 1)));
        assertThat(new int[] {in.count(), in.signed(), in.wide()}).containsOnly(value);
        assertThat(in.text(4)).isEqualTo("a🚀é\0");
        assertThat(in.buffer()[in.bytes(1)]).isEqualTo((byte) 2);
        assertThat(in.remaining()).isZero();
    }

    @Test
    void whatIsTakenBackLeavesNoBits() {
        BitWriter out = new BitWriter().bits(-1, 32);
        out.truncate(3);
        assertThat(out.bytes(new byte[] {9}, 0, 1).toBytes()).containsExactly(7, 9);
    }

    @Test
    void aCountPast32BitsIsMalformedAndDoesNotWrap() {
        byte[] bytes = new BitWriter().bits(0, 32).bits(1, 1).bits(6, 32).toBytes();
        assertThatThrownBy(() -> BitReader.of(bytes).count())
                .isInstanceOf(Malformed.class)
                .hasMessageContaining("more than 32 bits");
    }

    @Test
    void aSurrogateIsNotACharacter() {
        byte[] bytes = new BitWriter().bits(1, 1).bits(0xd800, 21).toBytes();
        assertThatThrownBy(() -> BitReader.of(bytes).codePoint()).isInstanceOf(Malformed.class);
    }

    @Property(tries = 100)
    void anIntListSortsLikeTheJdk(@ForAll int[] values) {
        IntList list = new IntList();
        list.add(values, 0, values.length);
        list.sort();
        assertThat(Arrays.copyOf(list.buffer(), list.size()))
                .isEqualTo(Arrays.stream(values).sorted().toArray());
    }
}
