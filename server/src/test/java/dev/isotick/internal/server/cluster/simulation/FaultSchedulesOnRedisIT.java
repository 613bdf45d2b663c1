package dev.isotick.internal.server.cluster.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.internal.server.store.RedisServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.slf4j.LoggerFactory;

/**
 * Three nodes on a virtual clock, against a real Redis with the real scripts. They crash, pause, freeze in the middle
 * of a call and are split from the store, which loses requests or answers or gets them late, and fills up. No key may
 * have two results, the results must be just those of each room's recording, each seat must stay its holder's, and no
 * two nodes may run one room.
 *
 * <p>A seed fixes a schedule's faults. Ids are not seeded, so which node gets which room differs from run to run.
 * {@code -Disotick.seed=N} and {@code -Disotick.schedules=N} choose others.
 */
class FaultSchedulesOnRedisIT {
    private static final int SCHEDULES = Integer.getInteger("isotick.schedules", 1000);
    private static final long FIRST_SEED = Long.getLong("isotick.seed", 1);
    private static final int LEASE_MS = 1000 * FaultSchedule.LEASE_SECONDS;

    private final ch.qos.logback.classic.Logger log =
            (ch.qos.logback.classic.Logger) LoggerFactory.getLogger("dev.isotick");
    private RedisServer redis;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        redis = new RedisServer(folder);
        log.setLevel(ch.qos.logback.classic.Level.OFF);
    }

    @AfterEach
    void stop() {
        log.setLevel(null);
        redis.close();
    }

    @Test
    void noKeyHasTwoResultsNoStoredResultIsLostAndNoSeatIsGivenTwice() throws IOException {
        List<Integer> totals = runAll(LEASE_MS, source -> source);

        System.out.println("results, seats and take-overs: " + totals);
        assertThat(totals.get(0)).as("results").isGreaterThan(10 * SCHEDULES);
        assertThat(totals.get(1)).as("seats").isGreaterThan(3 * SCHEDULES);
        assertThat(totals.get(2)).as("take-overs").isGreaterThan(SCHEDULES);
    }

    @Test
    void aLeaseThatEndsSoonerInTheStoreThanInItsNodeIsCaught() {
        assertThatThrownBy(() -> runAll(LEASE_MS / 4, source -> source)).hasMessageContaining("two nodes run the room");
    }

    @Test
    void aLeaseThatFencesNoWriteIsCaught() {
        UnaryOperator<String> unfenced = source -> source.replace("    return FENCED\n", "    storedEpoch = epoch\n");

        assertThatThrownBy(() -> runAll(LEASE_MS, unfenced))
                .hasMessageFindingMatch(
                        "has two results|digest of the results|still its holder's|seats that were given|two nodes run the room");
    }

    private List<Integer> runAll(int storesLeaseMs, UnaryOperator<String> edit) throws IOException {
        int results = 0;
        int seats = 0;
        int takeOvers = 0;
        try (VirtualStore store = new VirtualStore(redis, storesLeaseMs, edit)) {
            for (long seed = FIRST_SEED; seed < FIRST_SEED + SCHEDULES; seed++) {
                FaultSchedule schedule = new FaultSchedule(seed, store);
                try {
                    schedule.run();
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError(
                            "seed " + seed + ": " + e.getMessage() + "\n" + String.join("\n", schedule.story), e);
                }
                results += schedule.winners.size();
                seats += schedule.tokens.values().stream().mapToInt(List::size).sum();
                takeOvers += schedule.takeOvers;
            }
        }
        return List.of(results, seats, takeOvers);
    }
}
