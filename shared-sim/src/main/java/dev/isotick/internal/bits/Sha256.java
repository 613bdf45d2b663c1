package dev.isotick.internal.bits;

import java.util.Arrays;

/** SHA-256, for code that passes through TeaVM, which has no {@code MessageDigest}. */
public final class Sha256 {
    private static final int BLOCK_WORDS = 16;

    private static final int[] INITIAL = {
        0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19
    };

    private static final int[] ROUND_CONSTANTS = {
        0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
        0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
        0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
        0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
        0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
        0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
        0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
        0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2
    };

    private Sha256() {}

    /** Returns the digest of some big-endian words, as eight more. */
    public static int[] of(int[] words) {
        // The padding is a word that starts with a one, then zeros, then the length in two words.
        int[] padded = Arrays.copyOf(words, (words.length + 2) / BLOCK_WORDS * BLOCK_WORDS + BLOCK_WORDS);
        padded[words.length] = 1 << 31;
        padded[padded.length - 2] = words.length >>> 27;
        padded[padded.length - 1] = words.length << 5;
        int[] digest = INITIAL.clone();
        for (int at = 0; at < padded.length; at += BLOCK_WORDS) {
            compress(digest, schedule(padded, at));
        }
        return digest;
    }

    private static int[] schedule(int[] padded, int at) {
        int[] words = new int[ROUND_CONSTANTS.length];
        System.arraycopy(padded, at, words, 0, BLOCK_WORDS);
        for (int i = BLOCK_WORDS; i < words.length; i++) {
            int older = words[i - 15];
            int newer = words[i - 2];
            words[i] = words[i - 16]
                    + (Integer.rotateRight(older, 7) ^ Integer.rotateRight(older, 18) ^ older >>> 3)
                    + words[i - 7]
                    + (Integer.rotateRight(newer, 17) ^ Integer.rotateRight(newer, 19) ^ newer >>> 10);
        }
        return words;
    }

    private static void compress(int[] digest, int[] schedule) {
        int[] state = digest.clone();
        for (int i = 0; i < schedule.length; i++) {
            int choice = (state[4] & state[5]) ^ (~state[4] & state[6]);
            int majority = (state[0] & state[1]) ^ (state[0] & state[2]) ^ (state[1] & state[2]);
            int first = state[7] + rotations(state[4], 6, 11, 25) + choice + ROUND_CONSTANTS[i] + schedule[i];
            int second = rotations(state[0], 2, 13, 22) + majority;
            System.arraycopy(state, 0, state, 1, state.length - 1);
            state[4] += first;
            state[0] = first + second;
        }
        for (int i = 0; i < digest.length; i++) {
            digest[i] += state[i];
        }
    }

    private static int rotations(int word, int first, int second, int third) {
        return Integer.rotateRight(word, first) ^ Integer.rotateRight(word, second) ^ Integer.rotateRight(word, third);
    }
}
