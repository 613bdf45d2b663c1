package dev.isotick.internal.server.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class QueueSchedulesTest {
    @Test
    void nobodyIsMatchedTwiceNoPartyIsSplitNoTicketIsLostAndNoResultCountsTwice() throws IOException {
        Map<String, Integer> seen = new TreeMap<>();
        for (int seed = 0; seed < 100; seed++) {
            try (QueueSchedule schedule = new QueueSchedule(seed, true)) {
                assertThatCode(schedule::run).as("seed %d", seed).doesNotThrowAnyException();
                schedule.seen.forEach((what, count) -> seen.merge(what, count, Integer::sum));
            }
        }
        System.out.println(seen);
        assertThat(Stream.of("deaths", "conflicts", "called off", "settled").map(seen::get))
                .allMatch(count -> count > 100);
    }

    @Test
    void aDatabaseThatDoesNotCheckItsCommitsIsCaught() {
        assertThatThrownBy(() -> {
                    for (int seed = 0; seed < 10; seed++) {
                        try (QueueSchedule schedule = new QueueSchedule(seed, false)) {
                            schedule.run();
                        }
                    }
                })
                .isInstanceOf(AssertionError.class);
    }
}
