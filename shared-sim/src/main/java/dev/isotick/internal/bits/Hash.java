package dev.isotick.internal.bits;

/** The 32-bit MurmurHash3 rounds, over ints. Checksums, fingerprints and open random numbers are made of them. */
public final class Hash {
    private Hash() {}

    /** Folds one value into a running hash. For a given value this is a bijection, so one wrong cell always shows. */
    public static int add(int hash, int value) {
        int scrambled = Integer.rotateLeft(value * 0xcc9e2d51, 15) * 0x1b873593;
        return Integer.rotateLeft(hash ^ scrambled, 13) * 5 + 0xe6546b64;
    }

    /** Folds in a text, with its length so that neighbours cannot run together. */
    public static int add(int hash, String text) {
        int result = add(hash, text.length());
        for (int i = 0; i < text.length(); i++) {
            result = add(result, text.charAt(i));
        }
        return result;
    }

    /** Spreads the last values added over all bits. */
    public static int finish(int hash) {
        int h = (hash ^ (hash >>> 16)) * 0x85ebca6b;
        h = (h ^ (h >>> 13)) * 0xc2b2ae35;
        return h ^ (h >>> 16);
    }

    /** Returns a hash as people and scripts see it: eight hex digits. */
    public static String hex(int hash) {
        char[] digits = new char[8];
        for (int i = 0; i < 8; i++) {
            digits[i] = "0123456789abcdef".charAt((hash >>> (28 - 4 * i)) & 15);
        }
        return new String(digits);
    }
}
