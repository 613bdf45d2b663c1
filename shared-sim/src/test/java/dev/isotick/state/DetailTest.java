package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Detail;
import dev.isotick.game.Setting;
import dev.isotick.math.Fix;
import dev.isotick.session.Meter;
import dev.isotick.testing.TestPlayer;
import dev.isotick.world.World;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DetailTest extends MeadowFixture {
    private static final int SLOW = Fix.ratio(1, 60);

    @ParameterizedTest(name = "at {0} units: {1} a second, {2} times coarser")
    @CsvSource({"5,60,1", "16,30,1", "25,10,2", "35,2,4"})
    void aBandGetsItsRateAndPrecisionAndMovesSmoothly(int distance, int perSecond, int coarser) {
        open(Detail.MEDIUM, state().set(Setting.SENDS_PER_SECOND, 60), 1);
        TestPlayer player = settled("rtt:80");
        int speed = 2 * SLOW + 77;
        int e = critter(-8, distance, speed);
        match.run(2);
        List<Double> drawn = trace(player, e);
        Set<Integer> held = new HashSet<>();
        player.afterEachFrame(() -> held.add(game.pos.x(player.client().world(), e)));
        match.run(4);

        assertThat(held.size()).isBetween(4 * perSecond - 1, 4 * perSecond + 1);
        assertThat(held).allMatch(x -> x % (coarser * Meadow.STEP) == 0);
        assertThat(held).anyMatch(x -> x % (2 * coarser * Meadow.STEP) != 0);
        assertThat(paces(drawn, speed).getMin()).isGreaterThan(0.5);
        assertThat(paces(drawn, speed).getMax()).isLessThan(1.5);
    }

    @ParameterizedTest(name = "from {0} in direction {1}")
    @CsvSource({"0,1", "39,-1"})
    void anEntityCrossesBandsWithoutStoppingOrLurching(int x, int direction) {
        open(Detail.MEDIUM, state(), 1);
        TestPlayer player = settled("rtt:80");
        int speed = 3 * SLOW * direction;
        int e = critter(x, 0, speed);
        match.run(1.5);
        List<Double> drawn = trace(player, e);
        match.run(12.5);

        assertThat(paces(drawn, speed).getMin()).isGreaterThan(0.5);
        assertThat(paces(drawn, speed).getMax()).isLessThan(1.5);
    }

    @ParameterizedTest(name = "seen from {0}, then from {1}")
    @CsvSource({"35,0", "0,35"})
    void anEntityThatChangedBandAtRestSetsOffWithTheNewBandsDelay(int before, int after) {
        open(Detail.MEDIUM, state(), 1);
        TestPlayer player = settled("rtt:80");
        once(world -> game.pos.set(world, game.hero.first(world), 0, Fix.of(before)));
        int e = critter(0, 0, 0);
        match.run(2);
        once(world -> game.pos.set(world, game.hero.first(world), 0, Fix.of(after)));
        match.run(2);
        List<Double> drawn = trace(player, e);
        once(world -> game.vel.set(world, e, 3 * SLOW, 0));
        match.run(0.4);
        double behindTicks = host.tick() - player.client().view().entity(e).tick();
        match.run(3);

        assertThat(behindTicks).isCloseTo(after == 0 ? 8 : 35, within(3.0));
        assertThat(paces(drawn, 3 * SLOW).getMax()).isLessThan(1.5);
    }

    @Test
    void underABudgetNearThingsComeFirstAndNothingStarves() {
        open(
                Detail.band(30, 60, 1).then(60, 60, 1).then(100, 60, 1),
                state().set(Setting.BUDGET_BYTES_PER_SECOND, 3000),
                1);
        TestPlayer player = settled("rtt:80");
        crowd(300);
        match.run(4);
        World copy = player.client().world();
        Map<Integer, Set<Integer>> seen = new HashMap<>();
        player.afterEachFrame(() -> all(copy, game.critter)
                .forEach(e -> seen.computeIfAbsent(e, key -> new HashSet<>()).add(game.number.get(copy, e))));
        double bytes = bytesIn(player, 10);

        IntSummaryStatistics near = new IntSummaryStatistics();
        IntSummaryStatistics far = new IntSummaryStatistics();
        seen.forEach((e, values) -> {
            int distance = game.pos.get(copy, e).length();
            if (distance < Fix.of(12) || distance > Fix.of(24)) {
                (distance < Fix.of(12) ? near : far).accept(values.size());
            }
        });
        assertThat(seen).hasSize(300);
        assertThat(bytes / 10).isBetween(2700.0, 3150.0);
        assertThat(near.getMin()).isGreaterThan(2 * far.getMax());
        assertThat(far.getMin()).isGreaterThan(4);
    }

    @Test
    void largeRowsKeepToTheBudgetToo() {
        open(Detail.FULL, state().set(Setting.BUDGET_BYTES_PER_SECOND, 8000), 1);
        TestPlayer player = settled("rtt:80");
        once(world -> IntStream.range(0, 20).forEach(i -> game.scribble(world, game.put(world, game.book, i, 0))));
        game.script = world -> game.book.forEach(world, (w, e) -> game.ledger.set(w, e, 0, w.tick()));

        double first = bytesIn(player, 2) / 2;
        double later = bytesIn(player, 20) / 20;
        assertThat(first).isLessThan(8000 * 1.5);
        assertThat(later).isBetween(8000 * 0.7, 8000 * 1.1);
        assertThat(game.book.count(player.client().world())).isEqualTo(20);
    }

    @Test
    void othersStillMoveWhenAPlayersOwnRowsTakeTheWholeBudget() {
        open(Detail.FULL, state().set(Setting.BUDGET_BYTES_PER_SECOND, 1000), 1);
        TestPlayer player = settled("rtt:80");
        once(world -> IntStream.range(0, 100).forEach(i -> game.put(world, game.pet, world.player(0), 0, 0)));
        game.script = world -> game.pet.forEach(
                world, (w, e) -> game.number.set(w, e, w.random(e).bits()));
        assertThat(bytesIn(player, 1)).isGreaterThan(5000);

        once(world -> IntStream.range(0, 10).forEach(i -> game.put(world, game.critter, i, 0)));
        match.run(2);
        assertThat(game.critter.count(player.client().world())).isEqualTo(10);
    }

    @Test
    void theBudgetShrinksOnACappedLinkAndRecovers() {
        open();
        TestPlayer player = settled("rtt:80");
        crowd(300);
        match.run(2);
        double free = bytesIn(player, 1);
        assertThat(free).isGreaterThan(20_000);

        player.link().conditions().rate(8000);
        match.run(10);
        DoubleSummaryStatistics budget = new DoubleSummaryStatistics();
        DoubleSummaryStatistics rtt = new DoubleSummaryStatistics();
        for (int i = 0; i < 100; i++) {
            match.run(0.2);
            budget.accept(host.read(0, Meter.BUDGET_BYTES_PER_SECOND));
            rtt.accept(host.read(0, Meter.RTT_MS));
        }
        assertThat(budget.getAverage()).isBetween(4000.0, 9000.0);
        assertThat(rtt.getAverage()).isLessThan(300);

        player.link().conditions().rate(0);
        match.run(15);
        assertThat(host.read(0, Meter.BUDGET_BYTES_PER_SECOND)).isEqualTo(64_000);
        assertThat(bytesIn(player, 1)).isGreaterThan(0.9 * free);
    }

    @Test
    void aPassingStallIsSoonForgotten() {
        open();
        TestPlayer player = settled("rtt:80");
        crowd(300);
        match.run(2);
        double free = bytesIn(player, 1);
        player.link().conditions().rtt(900);
        match.run(4);
        assertThat(host.read(0, Meter.BUDGET_BYTES_PER_SECOND)).isLessThan(free / 4);

        player.link().conditions().rtt(80);
        match.run(6);
        assertThat(bytesIn(player, 1)).isGreaterThan(0.9 * free);
    }

    @Test
    void bandsThatCannotWorkAreRefused() {
        assertThatThrownBy(() -> Detail.band(50, 60, 1).then(50, 10, 1)).hasMessageContaining("past 50 percent");
        assertThatThrownBy(() -> Detail.band(100, 0, 1)).hasMessageContaining("1 to 60");
        assertThatThrownBy(() -> Detail.band(100, 60, 3)).hasMessageContaining("not 3");
        assertThatThrownBy(() -> new Meadow(Detail.band(90, 60, 1))).hasMessageContaining("100 percent");
    }

    /** Spreads critters out to the scope's edge, each with news on every tick. */
    private void crowd(int critters) {
        once(world -> IntStream.range(0, critters).forEach(i -> game.put(world, game.critter, i % 39, 1)));
        game.script = world -> game.critter.forEach(
                world, (w, e) -> game.number.set(w, e, w.random(e).bits() >> 12));
    }
}
