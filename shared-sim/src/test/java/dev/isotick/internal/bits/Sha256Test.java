package dev.isotick.internal.bits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.math.Dice;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class Sha256Test {
    @Test
    void itAgreesWithTheJdkAtEveryLength() throws NoSuchAlgorithmException {
        Dice dice = Dice.seeded(1);
        for (int length = 0; length <= 260; length++) {
            int[] words = IntStream.generate(dice::bits).limit(length).toArray();
            assertThat(bytes(Sha256.of(words)))
                    .as("%d words, seed 1", length)
                    .isEqualTo(MessageDigest.getInstance("SHA-256").digest(bytes(words)));
        }
    }

    private static byte[] bytes(int[] words) {
        ByteBuffer buffer = ByteBuffer.allocate(4 * words.length);
        buffer.asIntBuffer().put(words);
        return buffer.array();
    }
}
