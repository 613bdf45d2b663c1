package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.world.Sampler;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SettingsTest {
    @ParameterizedTest
    @EnumSource(Setting.class)
    void aValueOutsideItsRangeIsRefusedByName(Setting setting) {
        assertThat(Settings.builder().build().get(setting)).isBetween(setting.min, setting.max);
        for (int value : new int[] {setting.min - 1, setting.max + 1}) {
            assertThatThrownBy(() -> Settings.builder().set(setting, value))
                    .hasMessageContainingAll(setting.name(), "not " + value);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "MIN_BUFFER_TICKS, MAX_BUFFER_TICKS",
        "PREDICTION_CAP_TICKS, HISTORY_TICKS",
        "LATE_WINDOW_TICKS, PREDICTION_CAP_TICKS"
    })
    void settingsThatDisagreeAreBothNamed(Setting lower, Setting upper) {
        assertThatThrownBy(
                        () -> Settings.builder().set(lower, 21).set(upper, 20).build())
                .hasMessageContainingAll(lower.name(), upper.name());
    }

    @Test
    void aRoomGetsOnlyWhatItsGameHas() {
        Sampler game = new Sampler();
        assertThat(game.settings().forGame(game).get(Setting.SEATS)).isEqualTo(3);
        assertThatThrownBy(
                        () -> Settings.builder().set(Setting.SEATS, 4).build().forGame(game))
                .hasMessageContaining("at most 3 seats, not 4");
        assertThatThrownBy(() ->
                        Settings.builder().set(Setting.COMPUTERS, 1).build().forGame(game))
                .hasMessageContaining("no computer player");
    }

    @Test
    void aBuilderCannotChangeWhatWasBuilt() {
        Settings.Builder builder = Settings.builder().set(Setting.SEATS, 2);
        Settings built = builder.build();
        builder.set(Setting.SEATS, 3);
        built.toBuilder().set(Setting.SEATS, 4);
        assertThat(built.get(Setting.SEATS)).isEqualTo(2);
    }
}
