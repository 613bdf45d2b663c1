package dev.isotick.internal.host.room;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.internal.rules.Rulebook;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageBudgetTest {
    private final Rulebook rules = new Game("post") {
        {
            message("first");
            message("second");
        }
    }.rulebook();

    @Test
    void aMessageOverTheSizeIsRefusedAndCostsNothing() {
        MessageBudget postage = new MessageBudget(rules, new RoomLimits(1000, 100, 100, 500));

        assertThat(postage.charge(rules.messages.get(0), 501, 0)).isEqualTo("the message is over 500 bytes");
        assertThat(postage.charge(rules.messages.get(0), 500, 0)).isNull();
    }

    @ParameterizedTest
    @CsvSource({"10, 100000", "1000, 500"})
    void allKindsShareTheRatesOfMessagesAndOfBytes(int messagesPerSecond, int bytesPerSecond) {
        MessageBudget postage = new MessageBudget(rules, new RoomLimits(1000, messagesPerSecond, bytesPerSecond, 500));

        assertThat(takenOf100(postage, 0))
                .as("four seconds' worth, and one on credit")
                .isEqualTo(41);
        assertThat(takenOf100(postage, 1000)).isEqualTo(10);
    }

    private long takenOf100(MessageBudget postage, double nowMs) {
        return IntStream.range(0, 100)
                .filter(i -> postage.charge(rules.messages.get(i % 2), 50, nowMs) == null)
                .count();
    }
}
