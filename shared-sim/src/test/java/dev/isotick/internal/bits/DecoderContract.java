package dev.isotick.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.isotick.math.Dice;
import java.util.Arrays;
import java.util.HexFormat;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

/** What every decoder owes to bytes from a peer: it reads them, or throws {@link Malformed} and nothing else. */
public abstract class DecoderContract {
    /** Returns bytes as the real encoder writes them. */
    protected abstract byte[] valid(Dice dice);

    protected abstract void decode(BitReader in);

    /** Returns whether the format says where it ends, so that every cut must be noticed. */
    protected boolean knowsItsEnd() {
        return true;
    }

    @Property(tries = 50)
    public void validBytesAreTaken(@ForAll int seed) {
        assertThat(refuses(valid(Dice.seeded(seed)))).isFalse();
    }

    @Property(tries = 300)
    public void randomBytesAreTakenOrMalformed(@ForAll @Size(max = 120) byte[] bytes) {
        refuses(bytes);
    }

    @Property(tries = 30)
    public void truncatedBytesAreMalformed(@ForAll int seed) {
        byte[] bytes = valid(Dice.seeded(seed));
        for (int length = bytes.length - 1; length >= 0; length -= 1 + (bytes.length - length) / 16) {
            assertThat(refuses(Arrays.copyOf(bytes, length)) || !knowsItsEnd())
                    .as("cut to %d bytes", length)
                    .isTrue();
        }
    }

    @Property(tries = 50)
    public void bytesWithOneChangedAreTakenOrMalformed(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        byte[] bytes = valid(dice);
        for (int i = 0; i < 30; i++) {
            byte[] changed = bytes.clone();
            // Headers come first, and hold most of the structure.
            changed[dice.below(i % 2 == 0 ? bytes.length : Math.min(16, bytes.length))] ^= (byte) dice.between(1, 255);
            refuses(changed);
        }
    }

    private boolean refuses(byte[] bytes) {
        Throwable thrown = catchThrowable(() -> decode(BitReader.of(bytes)));
        if (thrown != null) {
            assertThat(thrown).as(() -> HexFormat.of().formatHex(bytes)).isInstanceOf(Malformed.class);
        }
        return thrown != null;
    }
}
