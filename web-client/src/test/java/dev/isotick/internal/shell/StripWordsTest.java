package dev.isotick.internal.shell;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Game;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.Conditions;
import org.junit.jupiter.api.Test;

class StripWordsTest {
    private final TestMatch match = new TestMatch(new Game("still") {}, 1);
    private final StripWords words = new StripWords();

    @Test
    void itSaysWhenTheServerHasFallenSilentButNotToAHiddenTab() {
        Session session = match.join("Ada", new Conditions()).client();
        match.run(1);

        assertThat(words.inMatch(session, 5000, false)).isEmpty();
        assertThat(words.inMatch(session, 6100, false)).isEqualTo("Waiting for the server…");
        assertThat(words.inMatch(session, 6200, true)).isEmpty();
    }

    @Test
    void itCountsAnIdleWarningDownUntilThatIsTakenBack() {
        Session session = match.join("Ada", new Conditions()).client();

        words.idle(20);
        assertThat(words.inMatch(session, 0, false)).contains("within 20 s");
        assertThat(words.inMatch(session, 15_500, false)).contains("within 5 s");
        words.idle(0);
        match.run(1);

        assertThat(words.inMatch(session, 16_000, false)).isEmpty();
    }

    @Test
    void aSpectatorIsToldThatTheyWatch() {
        Session session =
                match.watch("Sam", new Conditions(), new SessionListener() {}).client();

        assertThat(words.inMatch(session, 0, false)).isEqualTo("You are watching");
    }
}
