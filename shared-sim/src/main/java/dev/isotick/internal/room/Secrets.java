package dev.isotick.internal.room;

import dev.isotick.internal.bits.Hash;
import java.util.function.IntSupplier;

/** Tickets and tokens: 128 random bits, in hex. */
final class Secrets {
    private Secrets() {}

    static String create(IntSupplier entropy) {
        StringBuilder secret = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            secret.append(Hash.hex(entropy.getAsInt()));
        }
        return secret.toString();
    }

    /** Compares in a time that does not depend on where they differ. */
    static boolean match(String secret, String offered) {
        int difference = secret.length() ^ offered.length();
        for (int i = 0; i < Math.min(secret.length(), offered.length()); i++) {
            difference |= secret.charAt(i) ^ offered.charAt(i);
        }
        return difference == 0;
    }
}
