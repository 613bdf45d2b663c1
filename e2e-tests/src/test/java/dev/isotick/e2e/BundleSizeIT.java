package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps the download from growing unnoticed. docs/internals/performance.md has the figure, and the target that it misses. */
class BundleSizeIT {
    private static final int MOST_BYTES = 89_500;

    @Test
    void whatATabIsSentBeforeItPlaysArenaStaysWithinItsSize() throws IOException {
        try (InputStream script = getClass().getResourceAsStream("/isotick/games/arena/game.js.br")) {
            int bytes = script.readAllBytes().length;

            System.out.println("arena's game.js is " + bytes + " bytes in Brotli");
            assertThat(bytes).isLessThanOrEqualTo(MOST_BYTES);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"state", "extras"})
    void eachPartTakesItsShareOutOfThePage(String part) throws IOException {
        assertThat(size("game." + part + ".js")).isBetween(10_000, size("game.js") / 5);
    }

    private int size(String name) throws IOException {
        try (InputStream script = getClass().getResourceAsStream("/isotick/games/arena/" + name)) {
            return script.readAllBytes().length;
        }
    }
}
