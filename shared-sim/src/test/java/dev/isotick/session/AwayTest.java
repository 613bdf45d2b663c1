package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.Presence;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What becomes of the seat of a tab that a phone has hidden, and then frozen. */
class AwayTest extends MatchFixture {
    private final Journal journal = new Journal();

    @ParameterizedTest
    @EnumSource(Sync.class)
    void itIsKeptForMinutesWhileAComputerPlaysItAndActionsStillCountOnceAfterwards(Sync sync) {
        open(sync);
        TestPlayer phone = settled(50, journal);

        sleep(phone, 120);
        match.run(119);

        assertThat(onHost(phone).presence()).isEqualTo(Presence.LOST);
        assertThat(onHost(phone).computer()).isFalse();
        assertThat(game.presses.get(onHost(phone))).isPositive();

        phone.client().setHidden(false);
        match.runUntil("it is back", 5, () -> journal.signals.contains("resumed from a snapshot"));
        match.run(1);
        int presses = game.presses.get(onHost(phone));
        int counted = game.counted.get(onHost(phone));
        phone.pad().act(game.count.create().set(game.number, counted));
        match.run(4);

        assertThat(game.square.ownedBy(onHost(phone))).isPositive();
        assertThat(game.joins.get(host.world())).isOne();
        assertThat(game.presses.get(onHost(phone))).isEqualTo(presses);
        assertThat(game.counted.get(onHost(phone))).isEqualTo(counted + 1);

        match.assertInSync();
    }

    @Test
    void itIsGivenUpInTheEnd() {
        open(Settings.builder().set(Setting.AWAY_SECONDS, 100), 1);
        sleep(settled(50), 1000);

        match.run(100);
        assertThat(host.seatsTaken()).isOne();
        match.run(10);
        assertThat(host.seatsTaken()).isZero();
    }

    @Test
    void pastTheGraceItGoesToSomebodyWhoNeedsIt() {
        open(Settings.builder().set(Setting.SEATS, 2), 1);
        TestPlayer phone = settled(50);
        sleep(phone, 60);
        match.run(20);
        settled(50);

        assertThat(host.reserve("too soon")).isNull();
        match.run(10);
        assertThatThrownBy(() -> host.admit(Arrival.of("too many").players(2))).hasMessage(CloseReason.FULL.words());
        assertThat(host.seatsTaken()).isEqualTo(2);
        assertThat(host.reserve("next")).isNotNull();

        match.runUntil("it learns", 40, () -> phone.client().closure() != null);
        assertThat(phone.client().closure().reason()).isEqualTo(CloseReason.SEAT_NEEDED);
    }

    @Test
    void aTabThatIsClosedWhileHiddenHasOnlyTheGraceAndNoStandIn() {
        open(Sync.ROLLBACK);
        TestPlayer tab = settled(50);
        tab.client().setHidden(true);
        match.run(1);

        tab.client().disconnect();
        match.remove(tab);

        match.run(29);
        assertThat(game.presses.get(onHost(tab))).isZero();
        match.run(2);
        assertThat(host.seatsTaken()).isZero();
    }

    private void sleep(TestPlayer phone, int seconds) {
        phone.client().setHidden(true);
        match.run(0.5);
        phone.machine().freeze(seconds);
    }
}
