package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.client.input.InputOutbox;
import dev.isotick.internal.client.input.KeptActions;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.StreamSender;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class LockstepTest extends MatchFixture {
    @Test
    void theInputDelayFollowsTheRoundTripAndNothingIsPredicted() {
        open(Sync.LOCKSTEP);
        TestPlayer player = settled(20).playWith(new Fidget(game, 1));
        player.afterEachFrame(() -> assertThat(player.client().tick()).isLessThanOrEqualTo(host.tick()));
        for (int rttMs : new int[] {20, 300, 100}) {
            player.link().conditions().rtt(rttMs);
            match.run(20);
            assertThat(meter(player, Meter.INPUT_DELAY_TICKS) - rttMs * 0.06)
                    .as("at %d ms", rttMs)
                    .isBetween(2.0, 10.0);
        }
        assertThat(meter(player, Meter.ROLLBACKS)).isZero();
        match.assertInSync();
    }

    @Test
    void i4AsTheDelayChangesEachTickGetsExactlyOneInput() {
        open(Sync.LOCKSTEP);
        TestPlayer player = settled(20);
        double filled = onHost(player, Meter.FILLED_TICKS);
        Map<String, Integer> rejected = host.rejections(0);
        int taps = 0;
        for (int rttMs : new int[] {30, 400, 10, 200, 0}) {
            player.link().conditions().rtt(rttMs);
            for (int i = 0; i < 10; i++, taps++) {
                player.pad().press(game.fire);
                match.run(0.6);
            }
        }
        assertThat(onHost(player, Meter.FILLED_TICKS)).isEqualTo(filled);
        assertThat(host.rejections(0)).isEqualTo(rejected);
        assertThat(game.presses.get(onHost(player))).isEqualTo(taps);
    }

    @Test
    void i4AnOutboxGivesEachTickOneInputAsItsDelayGoesTwoFiveOne() {
        Pad pad = GameAccess.newPad(game.rulebook());
        InputOutbox outbox = new InputOutbox(game.rulebook(), new KeptActions(pad), 0, 0, new StreamSender(1 << 16));
        List<Integer> pressedTicks = new ArrayList<>();
        int[] delays = {2, 2, 5, 5, 1, 1, 1, 1, 1, 1};
        for (int tick = 1; tick <= delays.length; tick++) {
            pad.press(game.fire);
            outbox.sample(1, tick + delays[tick - 1]);
        }
        for (int tick = 1; tick <= outbox.newestTick(); tick++) {
            Frame frame = new Frame(game.rulebook());
            outbox.predict(frame, tick, 1);
            if (!frame.sameAs(new Frame(game.rulebook()))) {
                pressedTicks.add(tick);
            }
        }
        // A press goes to the first tick that has no input yet. While the delay shrinks, there is none.
        assertThat(pressedTicks).containsExactly(1, 4, 5, 9, 10, 11);
    }

    @Test
    void theRoomStandsStillForASeatThatOwesATickAndEveryoneSeesForWhom() {
        open(Sync.LOCKSTEP);
        TestPlayer other = settled(50);
        TestPlayer slow = settled(50);
        TestPlayer spectator = match.watch("s", new Conditions(), new Journal());
        double filled = onHost(slow, Meter.FILLED_TICKS);
        slow.machine().freeze(2);
        match.run(0.6);
        int tick = host.tick();
        TestPlayer latecomer = match.connect(host.reserveSpectator("late"), new Conditions(), new Journal());
        match.run(1.2);
        assertThat(host.tick()).isEqualTo(tick);
        assertThat(latecomer.client().waitingFor()).containsExactly(1);
        assertThat(host.waitingFor())
                .containsExactly(1)
                .isEqualTo(other.client().waitingFor())
                .isEqualTo(spectator.client().waitingFor());

        match.run(1.2);
        assertThat(host.tick() - tick)
                .as("it goes on, and does not race to catch up")
                .isBetween(30, 70);
        assertThat(other.client().waitingFor()).isEmpty();
        assertThat(onHost(slow, Meter.FILLED_TICKS)).isEqualTo(filled);
        match.assertInSync();
    }

    @Test
    void afterTheSetTimeTheRoomGoesOnWithoutTheSeatAndLaterWaitsForItAgain() {
        open(Settings.builder().sync(Sync.LOCKSTEP).set(Setting.LOCKSTEP_WAIT_MS, 1000), 1);
        settled(50);
        TestPlayer slow = settled(50);
        for (int round = 0; round < 2; round++) {
            int tick = host.tick();
            slow.machine().freeze(4);
            match.run(4);
            assertThat(host.tick() - tick).isCloseTo(3 * 60, within(12));
            assertThat(host.waitingFor()).isEmpty();
            match.run(15);
        }
        match.assertInSync();
    }

    @Test
    void aSeatThatStallsAgainAndAgainCannotSlowTheRoomMuch() {
        open(Sync.LOCKSTEP);
        settled(50);
        TestPlayer nuisance = settled(50);
        int tick = host.tick();
        for (int i = 0; i < 40; i++) {
            nuisance.machine().freeze(1);
            match.run(3);
        }
        assertThat(host.tick() - tick).isGreaterThan((int) (0.85 * 120 * 60));
    }
}
