package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.Hash;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.function.IntSupplier;

/** Tickets and tokens: 128 random bits, in hex. */
public final class Secrets {
    private Secrets() {}

    public static String create(IntSupplier entropy) {
        StringBuilder secret = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            secret.append(Hash.hex(entropy.getAsInt()));
        }
        return secret.toString();
    }

    /** Returns a token as it may be kept: what comes before its dot, then the SHA-256 of all of it. */
    public static String hash(String token) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (int i = 0; i < token.length(); i++) {
                digest.update((byte) Math.min(token.charAt(i), 0xff));
            }
            return token.substring(0, token.indexOf('.') + 1) + HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every JDK has SHA-256", e);
        }
    }

    /** Compares in a time that does not depend on where they differ. */
    public static boolean match(String secret, String offered) {
        int difference = secret.length() ^ offered.length();
        for (int i = 0; i < Math.min(secret.length(), offered.length()); i++) {
            difference |= secret.charAt(i) ^ offered.charAt(i);
        }
        return difference == 0;
    }
}
