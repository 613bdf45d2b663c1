package dev.isotick.internal.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.DecoderContract;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.math.Dice;
import dev.isotick.world.Workbench;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class SnapshotTest extends DecoderContract {
    private final Workbench target = Workbench.stirred(7, 30);

    @Override
    protected byte[] valid(Dice dice) {
        return Workbench.stirred(dice.bits(), 10).snapshot();
    }

    @Override
    protected void decode(BitReader in) {
        int before = target.world.checksum();
        try {
            Snapshot.read(in, target.store);
        } catch (Malformed e) {
            assertThat(target.world.checksum())
                    .as("a world after a malformed snapshot")
                    .isEqualTo(before);
            throw e;
        }
    }

    @Property(tries = 50)
    void aLoadedWorldIsTheSameAndPlaysOnTheSame(@ForAll int seed) {
        Workbench source = Workbench.stirred(seed, 150);
        source.join(1, "Åsa 🚀");
        target.load(source.snapshot());
        assertThat(target.store.cells).isEqualTo(source.store.cells);
        source.stir(Dice.seeded(seed), 150);
        target.stir(Dice.seeded(seed), 150);
        assertThat(target.store.cells).isEqualTo(source.store.cells);
    }
}
