package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.debug.Conformance;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Workbench;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A change to any of these changes every match, and needs a new protocol version. */
class FrozenResultsTest {
    @Test
    void mathGivesWhatItAlwaysHas() {
        assertThat(hex(Arrays.stream(Conformance.math(1, Angle.TURN))))
                .as("%s", Conformance.MATH_PARTS)
                .isEqualTo("765ff366 a6e9e384 e238d5c3 064b7b71 f92306cb 302e19e9");
    }

    @Test
    void seededDiceGiveWhatTheyAlwaysHave() {
        assertThat(hex(IntStream.generate(Dice.seeded(42)::bits).limit(4)))
                .isEqualTo("e32aae1a 423c2832 c6e222f7 721886af");
    }

    /** MurmurHash3 folds in the length in bytes before it finishes. With that, these are its known results. */
    @Test
    void theHashIsMurmur3() {
        assertThat(Hash.finish(1)).isEqualTo(0x514e28b7);
        assertThat(Hash.finish(Hash.add(0, 0) ^ 4)).isEqualTo(0x2362f9de);
        assertThat(Hash.finish(Hash.add(0, 0x87654321) ^ 4)).isEqualTo(0xf55b516b);
        assertThat(Hash.add(7, "hi")).isEqualTo(Hash.add(Hash.add(Hash.add(7, 2), 'h'), 'i'));
        assertThat(Hash.hex(0x00c0ffee)).isEqualTo("00c0ffee");
    }

    @Test
    void aChecksumIsTheSumOfEachRowsHashHoweverOftenItWasTaken() {
        Workbench bench = Workbench.stirred(1, 20);
        Store store = bench.store;
        for (int round = 0; round < 5; round++) {
            int expected = 0;
            for (int slot = 0; slot < store.layout.slots; slot++) {
                int row = store.layout.row(slot);
                expected += Hash.finish(Arrays.stream(store.cells, row, row + store.rowWidth(slot))
                        .reduce(slot, Hash::add));
            }
            assertThat(store.checksum()).isEqualTo(expected);
            bench.stir(Dice.seeded(round), 5);
            bench.simulation.history().rewind(store.tick() - 2);
        }
    }

    private static String hex(IntStream values) {
        return values.mapToObj(Hash::hex).collect(Collectors.joining(" "));
    }
}
