package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class TimeIT extends MatchFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void t3AClockThatDriftsIsFollowedByStretchingAlone(Sync sync) {
        open(sync);
        TestPlayer fast = settled(100);
        TestPlayer slow = settled(100);
        fast.machine().setClockRate(1.001);
        slow.machine().setClockRate(0.999);
        double filled = onHost(fast, Meter.FILLED_TICKS) + onHost(slow, Meter.FILLED_TICKS);
        match.run(600);
        for (TestPlayer player : List.of(fast, slow)) {
            assertOnTarget(player);
            assertThat(meter(player, Meter.SEEKS)).isEqualTo(1);
        }
        assertThat(onHost(fast, Meter.FILLED_TICKS) + onHost(slow, Meter.FILLED_TICKS))
                .isEqualTo(filled);
    }

    static Stream<Object[]> jumps() {
        return Stream.of(Sync.values())
                .flatMap(sync -> Stream.of(3_600_000, -3_600_000, 5000, -200).map(ms -> new Object[] {sync, ms}));
    }

    @ParameterizedTest
    @MethodSource("jumps")
    void t3AClockThatJumpsCausesNoBurst(Sync sync, int ms) {
        open(sync);
        TestPlayer player = settled(100);
        int[] burst = largestStep(player);
        player.machine().jumpClock(ms);
        match.run(5);
        match.hostMachine().jumpClock(ms);
        match.run(10);
        assertThat(burst[0]).isLessThanOrEqualTo(2);
        assertOnTarget(player);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void t3AHostThatStallsSkipsTheTimeAndItsClientsWaitAtTheCap(Sync sync) {
        open(sync);
        TestPlayer player = settled(100);
        int[] burst = largestStep(player);
        int before = host.tick();
        match.hostMachine().freeze(3);
        match.run(2.9);
        assertThat(player.client().tick() - before)
                .isBetween(sync == Sync.LOCKSTEP ? -2 : 75, sync == Sync.LOCKSTEP ? 0 : 90);
        match.run(1.1);
        assertThat(host.tick() - before).isBetween(55, 61);
        match.run(10);
        assertThat(burst[0]).isLessThanOrEqualTo(4);
        assertOnTarget(player);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void t4SequenceNumbersWrapAndAnIdleEntityStillChanges(Sync sync) {
        open(
                Settings.builder()
                        .sync(sync)
                        .set(Setting.SENDS_PER_SECOND, 60)
                        .set(Setting.INPUT_PACKETS_PER_SECOND, 60),
                1);
        TestPlayer player = match.join("p", Conditions.parse("rtt:60,loss:2")).playWith(new Fidget(game, 1));
        match.runUntil("70,000 ticks have run", 1200, () -> host.tick() > 70_000);
        assertThat(Math.min(player.link().packetsSent(), player.link().packetsReceived()))
                .isGreaterThan(65_536);
        host.act(game.nudgeStone.create());
        player.playWith(null).pad().release();
        match.run(2);
        assertThat(player.client().view().entities(game.stone).get(0).get(game.number))
                .isEqualTo(1);
        assertThat(meter(player, Meter.RESYNCS)).isZero();
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void t5ASlowLinkCostsTheFastPlayerNoDelayAndAtMostTheLateWindow(Sync sync) {
        double[] beside20 = fastPlayerBeside(sync, "rtt:20");
        double[] beside300 = fastPlayerBeside(sync, "rtt:300,jitter:60,loss:10");
        assertThat(beside300[0]).as("lead").isCloseTo(beside20[0], within(0.25));
        assertThat(beside300[1]).as("deepest prediction").isLessThanOrEqualTo(beside20[1] + 6);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void fewInputsAreFilledInOnABadLink(Sync sync) {
        open(sync);
        TestPlayer player =
                match.join("p", Conditions.parse("rtt:150,jitter:30,loss:5")).playWith(new Fidget(game, 1));
        match.run(5);
        double before = onHost(player, Meter.FILLED_TICKS);
        match.run(120);
        assertThat((onHost(player, Meter.FILLED_TICKS) - before) / (120 * 60)).isLessThan(0.01);
        assertThat(meter(player, Meter.BUFFER_TARGET_TICKS)).isGreaterThan(2.5);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aLinkThatGetsWorseOrBetterIsFollowed(Sync sync) {
        open(sync);
        TestPlayer player = settled(20);
        for (int rttMs : new int[] {500, 20}) {
            player.link().conditions().rtt(rttMs);
            match.run(15);
            assertOnTarget(player);
            assertThat(meter(player, Meter.RTT_MS)).isBetween((double) rttMs, rttMs + 50.0);
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void t1AHiddenTabIsNotWaitedForAndComesBackWithOneResyncAndNoOldEvents(Sync sync) {
        open(sync);
        Journal journal = new Journal();
        TestPlayer away = settled(50, journal);
        TestPlayer busy = settled(50).playWith(new Fidget(game, 1));
        away.client().setHidden(true);
        match.run(1);
        away.machine().setFrameRate(1);
        journal.events.clear();
        int tick = away.client().tick();
        busy.afterEachFrame(() -> assertThat(host.waitingFor()).isEmpty());
        match.run(360);
        assertThat(away.client().tick()).isEqualTo(tick);

        busy.playWith(null);
        match.run(1);
        away.machine().setFrameRate(60);
        away.client().setHidden(false);
        match.run(3);
        assertThat(meter(away, Meter.RESYNCS)).isEqualTo(1);
        assertThat(journal.events).isEmpty();
        assertThat(away.client().tick()).isCloseTo(host.tick(), within(10));
        assertThat(hostSignals).containsExactly("joined 0", "joined 1", "away 0", "back 0");
    }

    private double[] fastPlayerBeside(Sync sync, String otherLink) {
        open(sync);
        match.join("other", Conditions.parse(otherLink)).playWith(new Fidget(game, 1));
        TestPlayer fast = settled(20);
        double[] figures = {0, 0};
        fast.afterEachFrame(() -> figures[1] =
                Math.max(figures[1], fast.client().tick() - fast.client().confirmedTick()));
        match.run(60);
        figures[0] = meter(fast, Meter.LEAD_TICKS);
        return figures;
    }

    private static int[] largestStep(TestPlayer player) {
        int[] largestAndLast = {0, player.client().tick()};
        player.afterEachFrame(() -> {
            largestAndLast[0] = Math.max(largestAndLast[0], player.client().tick() - largestAndLast[1]);
            largestAndLast[1] = player.client().tick();
        });
        return largestAndLast;
    }

    private void assertOnTarget(TestPlayer player) {
        assertThat(onHost(player, Meter.BUFFER_TICKS)).isCloseTo(meter(player, Meter.BUFFER_TARGET_TICKS), within(1.0));
        assertThat(meter(player, Meter.BUFFER_TARGET_TICKS)).isLessThan(3);
        assertThat(meter(player, Meter.RENDER_DELAY_MS)).isLessThan(110);
    }
}
