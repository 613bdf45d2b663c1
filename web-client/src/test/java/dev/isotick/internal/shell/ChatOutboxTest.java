package dev.isotick.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ChatOutboxTest {
    private final ChatOutbox outbox = new ChatOutbox();

    @Test
    void aRefusalIsForTheOldestLineThatHasNotComeBack() {
        List.of("a", "b", "c").forEach(outbox::sent);

        outbox.cameBack("a");

        assertThat(Stream.generate(outbox::giveUp).limit(3)).containsExactly("b", "c", null);
    }

    @Test
    void aLineThatComesBackVouchesForThoseBeforeItAndAnothersForNone() {
        List.of("a", "b", "b").forEach(outbox::sent);

        outbox.cameBack("from another tab");
        outbox.cameBack("b");

        assertThat(Stream.generate(outbox::giveUp).limit(2)).containsExactly("b", null);
    }
}
