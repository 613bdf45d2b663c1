package dev.isotick.internal.dice;

import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Dice;
import java.util.function.Function;

/**
 * A ChaCha20 stream whose 256-bit key and position are state. What it has given says nothing of what comes next, which
 * a shuffled deck needs: a 32-bit seed can be searched in seconds once a few cards are known.
 */
public final class SecretDice extends Dice {
    public static final Function<Store, SecretDice> KEY = SecretDice::new;
    public static final int KEY_WORDS = 8;

    private final Store store;
    private final int[] input = {0x61707865, 0x3320646e, 0x79622d32, 0x6b206574, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    private final int[] block = new int[16];

    private SecretDice(Store store) {
        this.store = store;
    }

    @Override
    public int bits() {
        int at = store.find(Layout.WORLD_ID, store.layout.secret);
        int low = store.cells[at + KEY_WORDS];
        int high = store.cells[at + KEY_WORDS + 1];
        store.write(Layout.WORLD_ID, at + KEY_WORDS, low + 1);
        store.write(Layout.WORLD_ID, at + KEY_WORDS + 1, low == -1 ? high + 1 : high);

        // A block is made afresh for each word. Secret draws are few, and a cache would have to follow rewinds.
        System.arraycopy(store.cells, at, input, 4, KEY_WORDS);
        input[12] = low >>> 4;
        input[13] = high;
        System.arraycopy(input, 0, block, 0, 16);
        for (int round = 0; round < 20; round++) {
            int slant = round & 1;
            for (int i = 0; i < 4; i++) {
                quarterRound(i, 4 + (i + slant) % 4, 8 + (i + 2 * slant) % 4, 12 + (i + 3 * slant) % 4);
            }
        }
        return block[low & 15] + input[low & 15];
    }

    private void quarterRound(int a, int b, int c, int d) {
        stir(a, b, d, 16);
        stir(c, d, b, 12);
        stir(a, b, d, 8);
        stir(c, d, b, 7);
    }

    private void stir(int sum, int addend, int target, int rotation) {
        block[sum] += block[addend];
        block[target] = Integer.rotateLeft(block[target] ^ block[sum], rotation);
    }
}
