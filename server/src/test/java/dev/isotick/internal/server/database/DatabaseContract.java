package dev.isotick.internal.server.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What both databases do alike. */
public abstract class DatabaseContract {
    protected abstract Database open() throws IOException;

    @Test
    void aCommitHappensWholeOrNotAtAll() throws IOException {
        try (Database database = open()) {
            List<Database.Change> changes =
                    List.of(new Database.Put("a", "é🦇", 0), new Database.AddToList("l", "a", 1));
            assertThat(database.commit(Map.of("a", "old"), changes)).isFalse();
            assertThat(database.size("l")).isZero();
            assertThat(database.commit(Map.of("a", ""), changes)).isTrue();
            assertThat(database.read(List.of("b", "a"))).containsExactly("", "é🦇");
            assertThat(database.commit(
                            Map.of("a", "é🦇"),
                            List.of(new Database.Remove("a"), new Database.RemoveFromList("l", "a"))))
                    .isTrue();
            assertThat(database.read(List.of("a"))).containsExactly("");
            assertThat(database.range("l", 0, 10)).isEmpty();
        }
    }

    @Test
    void aListIsInOrderOfScoreAndThenOfMember() throws IOException {
        try (Database database = open()) {
            database.update(transaction -> Map.of("c", -25.125, "b", 1.7e12, "a", 1.7e12, "d", 1.7e12 + 1)
                    .forEach((member, score) -> transaction.addToList("l", member, score)));
            assertThat(database.range("l", 0, 2))
                    .containsExactly(new Database.Entry("c", -25.125), new Database.Entry("a", 1.7e12));
            assertThat(database.due("l", (long) 1.7e12, 10)).containsExactly("c", "a", "b");
            assertThat(database.position("l", "b")).isEqualTo(2);
            assertThat(database.position("l", "z")).isEqualTo(-1);
        }
    }

    @Test
    void transactionsThatRaceLoseNoUpdate() throws IOException {
        try (Database database = open()) {
            AtomicInteger runs = new AtomicInteger();
            database.update(outer -> {
                int count = outer.get("n", Integer.class).orElse(0);
                if (runs.incrementAndGet() == 1) {
                    database.update(inner -> inner.put("n", 10, Database.FOR_EVER));
                }
                outer.put("n", count + 1, Database.FOR_EVER);
            });
            assertThat(database.read(List.of("n"))).containsExactly("11");
        }
    }
}
