package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What others are waiting on reaches the tape at once. */
class PromptStorageTest {
    private final Forfeit game = new Forfeit();
    private final List<Reported> reports = new ArrayList<>();
    private MemorySink sink;
    private TestMatch match;
    private Host host;

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aTickWithAReportIsHandedOverAsItBecomesFinal(Sync sync) {
        open(sync);
        match.join("p", new Conditions());
        for (int i = 0; i < 5; i++) {
            match.run(0.33);
            reports.clear();
            host.act(game.name.create());
            match.runUntil("it is reported", 1, () -> !reports.isEmpty());
            sink.bytes();
            assertThat(sink.storedTick()).isGreaterThanOrEqualTo(reports.get(0).tick());
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void theLastLeaveBecomesFinalAlthoughNoTickFollowsIt(Sync sync) {
        open(sync);
        match.join("p", new Conditions()).client().leave();
        match.run(1);
        sink.bytes();

        assertThat(reports).anyMatch(report -> report.is(game.went));
        assertThat(sink.storedTick()).isEqualTo(host.tick());
    }

    @Test
    void aPlaceIsHandedOverBeforeItsPassIs() throws RefusedException {
        open(Sync.ROLLBACK);
        Pass reserved = host.reserve("Ada");
        Pass watching = host.reserveSpectator("Bo");
        Pass admitted = host.admit(Arrival.of("Cy").account("cy"));

        Host next = nextHost();

        for (Pass pass : List.of(reserved, watching, admitted)) {
            assertThat(next.resume(pass.token()).token()).isEqualTo(pass.token());
        }
    }

    @Test
    void aKickIsHandedOverBeforeItReturns() {
        open(Sync.ROLLBACK);
        TestPlayer player = match.join("p", new Conditions());
        host.kick(0, "rude");

        assertThatThrownBy(() -> nextHost().resume(player.token())).hasMessage(CloseReason.KICKED.words());
    }

    @Test
    void aRoomThatHasMovedWritesNothingMore() throws RefusedException {
        open(Sync.ROLLBACK);
        TestPlayer player = match.join("p", new Conditions());
        host.close(CloseReason.MOVING.because(""));
        host.kick(0, "too late");

        assertThat(nextHost().resume(player.token()).token()).isEqualTo(player.token());
    }

    private void open(Sync sync) {
        Settings settings = Settings.builder().sync(sync).build();
        sink = new MemorySink(game, settings);
        match = new TestMatch(Host.builder(game).settings(settings).recordTo(sink), 1);
        host = match.host();
        host.listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                reports.add(report);
            }
        });
    }

    private Host nextHost() {
        sink.bytes();
        return Host.builder(game).takeUp(sink.recover()).build();
    }
}
