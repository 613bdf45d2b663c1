package dev.isotick.internal.server.ids;

import java.security.SecureRandom;

/** Names that must not be guessed. */
public final class RandomIds {
    static final int ROOM_LENGTH = 10;

    private static final SecureRandom RANDOM = new SecureRandom();

    /** No i, l, o or u, which get misread. */
    private static final String ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

    private RandomIds() {}

    /** Returns 50 random bits. A private room's id is all that keeps it private. */
    public static String room() {
        return text(ROOM_LENGTH);
    }

    /** Returns 130 random bits. */
    public static String token() {
        return text(26);
    }

    private static String text(int length) {
        StringBuilder text = new StringBuilder();
        RANDOM.ints(length, 0, ALPHABET.length()).forEach(index -> text.append(ALPHABET.charAt(index)));
        return text.toString();
    }
}
