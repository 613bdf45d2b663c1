package dev.isotick.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;

/** Keeps the download from growing unnoticed. docs/performance.md has the figure, and the target that it misses. */
class BundleSizeIT {
    private static final int MOST_BYTES = 119_000;

    @Test
    void theEngineAndArenaStayWithinTheirSize() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (InputStream script = getClass().getResourceAsStream("/isotick/games/arena/game.js");
                OutputStream gzip = new GZIPOutputStream(packed)) {
            script.transferTo(gzip);
        }
        System.out.println("arena's game.js is " + packed.size() + " bytes gzipped");

        assertThat(packed.size()).isLessThanOrEqualTo(MOST_BYTES);
    }
}
