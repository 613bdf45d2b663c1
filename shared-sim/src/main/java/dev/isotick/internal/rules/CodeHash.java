package dev.isotick.internal.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The hash that the build took of all the code that a game's rules can reach. */
public final class CodeHash {
    private CodeHash() {}

    /** Returns 0 for a game that has not been bundled. In a page, the compiler puts the number in this method's place. */
    public static int of(Class<?> game, String id) {
        try (InputStream in = game.getResourceAsStream("/META-INF/isotick/" + id + ".rules")) {
            int hash = 0;
            for (int i = 0; in != null && i < Integer.BYTES; i++) {
                hash = hash << 8 | in.read();
            }
            return hash;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
