package dev.isotick.internal.server.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class ReferenceTest {
    @Test
    void theManualHasARowForEveryFlagWithItsDefault() throws IOException {
        List<String> rows = Files.readAllLines(Path.of("../docs/reference/server.md"));

        assertThat(FlagOptions.ALL).isNotEmpty().allSatisfy(option -> {
            Object usual = option.isMultiValue() ? null : option.getValue();
            assertThat(rows)
                    .as("a row in docs/reference/server.md for %s", option.longestName())
                    .anyMatch(row -> row.startsWith("| `" + option.longestName() + "` | "
                            + (usual == null ? "" : "`" + usual.toString().toLowerCase(Locale.ROOT) + "` |")));
        });
    }
}
