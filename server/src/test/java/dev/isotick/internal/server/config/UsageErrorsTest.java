package dev.isotick.internal.server.config;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageErrorsTest {
    @ParameterizedTest
    @CsvSource({
        "--admin-tokn hunter2,             there is no flag --admin-tokn. The nearest is --admin-token",
        "--admin-tokn=hunter2,             there is no flag --admin-tokn. The nearest is --admin-token",
        "--admin-token my-0123456789abc hunter2, is not a command",
        "--port --admin-token=hunter2,     --port",
        "--clutser redis://:hunter2@cache, there is no flag --clutser",
        "redis://:hunter2@cache,           redis://:***@cache",
        "redis://cache?password=hunter2,   is not a command"
    })
    void aRefusedCommandLineShowsNoSecret(String line, String words) {
        assertThatThrownBy(() -> Config.parse(Map.of(), line.split(" ", -1)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(words)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }
}
