package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;

class SettingsPageTest {
    @Test
    void theManualHasARowForEverySettingWithItsDefaultAndRange() throws IOException {
        String page = Files.readString(Path.of("../docs/reference/settings.md"));
        for (Setting each : Setting.values()) {
            assertThat(page)
                    .contains(String.format(
                            Locale.ROOT, "| `%s` | %,d | %,d to %,d |", each, each.fallback, each.min, each.max));
        }
    }
}
