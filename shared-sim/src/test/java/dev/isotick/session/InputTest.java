package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestPlayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class InputTest extends MatchFixture {
    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void ownInputShowsOnTheNextTickAtAnyRoundTrip(Sync sync) {
        open(sync);
        TestPlayer player = settled(300);
        int tick = player.client().tick();
        player.pad().set(game.move, 1, 0);
        match.runUntil(
                "it moves", 1, () -> player.client().view().mine(game.square).x(game.pos) > 0);
        assertThat(player.client().tick() - tick).isBetween(1, 2);
        assertThat(hostX(player)).isZero();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void i1AKeyThatGoesDownAndUpBetweenTwoTicksIsOnePress(Sync sync) {
        open(sync);
        TestPlayer player = settled(100);
        player.pad().set(game.fire, true);
        player.pad().set(game.fire, false);
        match.run(1);
        assertThat(game.presses.get(onHost(player))).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void i2ATapInAFrameThatRunsFiveTicksIsOnePress(Sync sync) {
        open(sync);
        TestPlayer player = settled(100);
        player.machine().setFrameRate(12);
        match.run(3);
        player.pad().set(game.fire, true);
        match.run(2);
        assertThat(game.presses.get(onHost(player))).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void i2ATapJustBeforeAFilledInGapIsOnePress(Sync sync) {
        for (int ticksBefore = 0; ticksBefore < 4; ticksBefore++) {
            open(Settings.builder().sync(sync).set(Setting.LOCKSTEP_WAIT_MS, 0), 1);
            TestPlayer player = settled(100);
            double filled = onHost(player, Meter.FILLED_TICKS);
            player.pad().set(game.fire, true);
            match.run((ticksBefore + 1) / 60.0);
            player.link().dropNextSent(20);
            match.run(3);
            assertThat(onHost(player, Meter.FILLED_TICKS) - filled).isGreaterThan(20);
            assertThat(game.presses.get(onHost(player))).isEqualTo(1);
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aPressAndAnActionThatComeTooLateApplyOnceOnTheNextOpenTick(Sync sync) {
        open(sync);
        TestPlayer player = settled(100);
        player.link().dropNextSent(20);
        player.pad().press(game.fire);
        player.pad().act(game.count.create());
        match.run(0.6);
        assertThat(game.presses.get(onHost(player)) + game.counted.get(onHost(player)))
                .isZero();
        match.run(2);
        assertThat(game.presses.get(onHost(player))).isEqualTo(1);
        assertThat(game.counted.get(onHost(player))).isEqualTo(1);
        assertThat(host.rejections(0).get("LATE_INPUT")).isPositive();
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anInputThatIsLateByLessThanTheWindowGivesTheSameWorldAsAPunctualOne(Sync sync) {
        List<Map<Integer, Integer>> runs = new ArrayList<>();
        for (int dropped : new int[] {0, 3}) {
            open(sync);
            TestPlayer player = settled(100);
            double filled = onHost(player, Meter.FILLED_TICKS);
            player.link().conditions().loss(1);
            player.link().dropNextSent(dropped);
            player.pad().set(game.move, 1, 1);
            player.pad().press(game.fire);
            player.pad().act(game.count.create());
            boolean[] missed = {false};
            player.afterEachFrame(() -> missed[0] |= !host.waitingFor().isEmpty() || onHost(player, Meter.REWINDS) > 0);
            match.run(3);
            assertThat(missed[0]).isEqualTo(dropped > 0);
            assertThat(onHost(player, Meter.FILLED_TICKS)).isEqualTo(filled);
            runs.add(host.checksums());
        }
        assertThat(runs.get(1)).isEqualTo(runs.get(0));
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void heldInputRepeatsBrieflyWhenNoneComesAndThenGoesNeutral(Sync sync) {
        open(Settings.builder().sync(sync).set(Setting.LOCKSTEP_WAIT_MS, 0), 1);
        TestPlayer player = settled(50);
        player.pad().set(game.move, 1, 0);
        match.run(1);
        double filled = onHost(player, Meter.FILLED_TICKS);
        player.machine().freeze(3);
        match.runUntil("a tick is filled in", 1, () -> onHost(player, Meter.FILLED_TICKS) > filled);
        int x = hostX(player);
        match.run(2);
        assertThat(1 + (hostX(player) - x) / Squares.SPEED)
                .isEqualTo(host.settings().get(Setting.INPUT_REPEAT_TICKS));
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void i3LosingFocusWithAKeyHeldMakesInputNeutral(Sync sync) {
        open(sync);
        TestPlayer player = settled(50);
        player.pad().set(game.move, 1, 0);
        match.run(1);
        player.pad().release();
        match.run(0.5);
        int x = hostX(player);
        match.run(1);
        assertThat(hostX(player)).isPositive().isEqualTo(x);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void i5InputsForAncientOrFarFutureTicksOrAnotherSeatAreRefusedAndCounted(Sync sync) {
        open(sync);
        TestPlayer honest = settled(20);
        RawClient liar = new RawClient(match, game);
        liar.sendPresses(0, 1, 5);
        liar.sendPresses(0, host.tick() + 100_000, 7);
        liar.sendPresses(0, Integer.MAX_VALUE - 1, 4);
        liar.sendPresses(1, host.tick() + 10, 3);
        int soon = host.tick() + 30;
        liar.sendPresses(0, soon, 1);
        liar.sendPresses(0, soon, 1);
        match.run(1);

        assertThat(host.rejections(1))
                .containsEntry("ANCIENT_INPUT", 5)
                .containsEntry("FUTURE_INPUT", 11)
                .containsEntry("FOREIGN_INPUT", 1)
                .containsEntry("DUPLICATE_INPUT", 1);
        assertThat(game.presses.get(host.world().player(1))).isEqualTo(1);
        assertThat(game.presses.get(onHost(honest))).isZero();
    }

    @Test
    void aSeatThatIsLateOnMostTicksIsNotWaitedFor() {
        open(Sync.ROLLBACK);
        TestPlayer stalled = settled(20);
        stalled.machine().freeze(4);
        match.runUntil("the host waits", 1, () -> host.waitingFor().equals(List.of(0)));
        match.run(1);
        assertThat(host.waitingFor()).isEmpty();
        assertThat(host.tick()).isCloseTo((int) (match.nowMs() * 60 / 1000), within(4));
    }
}
