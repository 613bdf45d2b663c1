package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.InProcessTransport;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlowDeviceTest extends MatchFixture {
    private double tickCostMs;
    private double stopwatchMs;

    @Test
    void itPredictsLessFarWhileTicksAreSlowAndItsInputIsStillOnTime() {
        open(Sync.ROLLBACK);
        TestPlayer player = settled(150).playWith(new Fidget(game, 1));
        settled(150).playWith(new Fidget(game, 2));
        player.client().timedBy(this::readStopwatch);
        tickCostMs = 0.2;
        double usualDepth = depthOfRollbacks(player);
        double filled = onHost(player, Meter.FILLED_TICKS);
        assertThat(meter(player, Meter.INPUT_DELAY_TICKS)).isZero();

        tickCostMs = 2;
        int[] shown = {0};
        player.afterEachFrame(() -> {
            assertThat(player.client().tick()).isGreaterThanOrEqualTo(shown[0]);
            shown[0] = player.client().tick();
        });

        assertThat(usualDepth).isGreaterThan(10);
        assertThat(depthOfRollbacks(player)).isLessThan(6);
        assertThat(meter(player, Meter.INPUT_DELAY_TICKS)).isGreaterThan(5);
        assertThat(onHost(player, Meter.FILLED_TICKS)).isEqualTo(filled);

        tickCostMs = 0.2;
        match.run(5);
        assertThat(meter(player, Meter.INPUT_DELAY_TICKS)).isZero();
        match.assertInSync();
    }

    @Test
    void oneThatHasNothingToReplayTakesNoDelay() {
        open(Sync.ROLLBACK);
        TestPlayer alone = settled(300).playWith(new Fidget(game, 1));
        alone.client().timedBy(this::readStopwatch);
        tickCostMs = 1;

        match.run(10);

        assertThat(alone.client().tick() - alone.client().confirmedTick()).isGreaterThan(18);
        assertThat(meter(alone, Meter.INPUT_DELAY_TICKS)).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "ROLLBACK, 10",
        "ROLLBACK, 14",
        "ROLLBACK, 17",
        "ROLLBACK, 20",
        "ROLLBACK, 23",
        "ROLLBACK, 30",
        "LOCKSTEP, 20",
        "LOCKSTEP, 30"
    })
    void oneThatCannotKeepUpSkipsAheadAndStaysWithinASecond(Sync sync, double costMs) {
        open(sync);
        settled(20).playWith(new Fidget(game, 1));
        InProcessTransport link = new InProcessTransport();
        host.accept(link.otherEnd());
        Client client = new Client(game, link, host.reserve("Slow").ticket(), new SessionListener() {})
                .timedBy(this::readStopwatch);
        tickCostMs = costMs;
        List<Integer> away = new ArrayList<>();
        host.listen(new HostListener() {
            @Override
            public void away(int seat, boolean isAway) {
                away.add(seat);
            }
        });

        int mostBehind = 0;
        for (double startMs = match.nowMs(); match.nowMs() < startMs + 60_000; ) {
            double beforeMs = stopwatchMs;
            client.poll(match.nowMs());
            // The stopwatch is read twice for each tick.
            match.run(Math.max(17, (stopwatchMs - beforeMs) / 2) / 1000);
            if (match.nowMs() > startMs + 20_000) {
                mostBehind = Math.max(mostBehind, host.tick() - client.confirmedTick());
            }
        }

        assertThat(client.state()).isEqualTo(Session.State.PLAYING);

        assertThat(away).isEmpty();
        assertThat(mostBehind).isLessThanOrEqualTo(60);
        assertThat(client.read(Meter.DESYNCS)).isZero();
    }

    private double readStopwatch() {
        stopwatchMs += tickCostMs;
        return stopwatchMs;
    }

    private double depthOfRollbacks(TestPlayer player) {
        match.run(5);
        double rollbacks = meter(player, Meter.ROLLBACKS);
        double ticks = meter(player, Meter.REPLAYED_TICKS);
        match.run(10);
        return (meter(player, Meter.REPLAYED_TICKS) - ticks) / (meter(player, Meter.ROLLBACKS) - rollbacks);
    }
}
