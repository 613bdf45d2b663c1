package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Detail;
import dev.isotick.game.Setting;
import dev.isotick.math.Fix;
import dev.isotick.session.Meter;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlendingTest extends MeadowFixture {
    private static final int SPEED = Fix.ratio(4, 60);

    @Test
    void theRenderDelayRisesWithJitterAndDecays() {
        open();
        // Not a whole number of frames each way, where rounding in the clock can lengthen the path mid-run.
        TestPlayer player = settled("rtt:190");
        match.run(10);
        double calm = delayMs(player);
        assertThat(calm).isBetween(50.0, 90.0);

        player.link().conditions().jitter(80);
        match.run(2);
        double rough = delayMs(player);
        assertThat(rough).isGreaterThan(calm + 40);

        player.link().conditions().jitter(0);
        match.run(0.5);
        assertThat(delayMs(player)).isGreaterThan(calm + 25);
        match.run(20);
        assertThat(delayMs(player)).isCloseTo(calm, within(10.0));
    }

    @Test
    void aFixedRenderDelayIgnoresJitter() {
        open(Detail.FULL, state().set(Setting.RENDER_DELAY_MS, 250), 1);
        TestPlayer player = settled("rtt:200,jitter:80");
        int e = critter(0, 0, SPEED);
        match.run(5);

        assertThat(delayMs(player)).isCloseTo(250, within(0.01));
        assertThat((host.tick() - player.client().view().entity(e).tick()) * 1000 / 60)
                .isCloseTo(350, within(60.0));
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void othersMoveWithoutJumpsOnABadLink(int seed) {
        open(Detail.FULL, state(), seed);
        TestPlayer player = settled("rtt:150,jitter:30,loss:5");
        int e = critter(-35, 0, SPEED);
        match.run(1);
        List<Double> drawn = trace(player, e);
        match.run(15);

        assertThat(paces(drawn, SPEED).getMin()).isGreaterThanOrEqualTo(0);
        assertThat(paces(drawn, SPEED).getMax()).isLessThan(2);
    }

    @ParameterizedTest(name = "{0} ms")
    @ValueSource(ints = {0, 100})
    void extrapolationIsCapped(int capMs) {
        open(Detail.FULL, state().set(Setting.MAX_EXTRAPOLATION_MS, capMs), 1);
        TestPlayer player = settled("rtt:60");
        int e = critter(0, 0, SPEED);
        match.run(1);
        player.link().conditions().loss(100);
        match.run(2);

        double beyond = player.client().view().entity(e).x(game.pos)
                - Fix.toDouble(game.pos.x(player.client().world(), e));
        assertThat(beyond).isCloseTo(4 * capMs / 1000.0, within(0.04));
    }

    @ParameterizedTest(name = "losing {0} updates")
    @ValueSource(ints = {0, 4})
    void anEntityThatStopsDoesNotOvershootForLong(int lost) {
        open();
        TestPlayer player = settled("rtt:60,rate:10000000");
        int e = critter(0, 0, SPEED);
        List<Double> drawn = trace(player, e);
        match.run(2);
        player.link().dropNextReceived(lost);
        once(world -> game.vel.set(world, e, 0, 0));
        match.run(1);

        double end = Fix.toDouble(game.pos.x(host.world(), e));
        assertThat(Collections.max(drawn) - end).isLessThan(lost == 0 ? 0.02 : 0.45);
        assertThat(drawn.get(drawn.size() - 1)).isCloseTo(end, within(0.01));
    }

    @Test
    void anEntityThatSetsOffAfterALongRestDoesNotJump() {
        open();
        TestPlayer player = settled("rtt:60");
        int e = critter(0, 0, 0);
        match.run(20);
        List<Double> drawn = trace(player, e);
        once(world -> game.vel.set(world, e, SPEED, 0));
        match.run(1);

        assertThat(paces(drawn, SPEED).getMin()).isGreaterThanOrEqualTo(0);
        assertThat(paces(drawn, SPEED).getMax()).isBetween(0.9, 1.3);
    }

    @Test
    void anAuthorsOwnBlendIsUsedForTheViewAlone() {
        open();
        TestPlayer player = settled("rtt:60");
        once(world -> game.put(world, game.chest, 0, 0));
        int e = game.chest.first(host.world());
        game.script = world -> game.glow.add(world, e, Fix.ONE);
        match.run(1);

        double shown = player.client().view().entity(e).get(game.glow);
        assertThat(shown).isBetween(1040.0, 1060.0).isEqualTo(Math.rint(shown));
        assertThat(game.glow.get(player.client().world(), e)).isLessThan(Fix.of(61));
    }

    @Test
    void askingForTheViewNeverAltersSimulatedState() {
        assertThat(checksums(true)).hasSizeGreaterThan(250).isEqualTo(checksums(false));
    }

    private List<Integer> checksums(boolean drawing) {
        open();
        TestPlayer player = match.join("p", Conditions.parse("rtt:150,jitter:40,loss:20"));
        critter(-10, 0, SPEED);
        game.script = world ->
                game.pos.add(world, game.hero.first(world), world.random().below(5000), 0);
        List<Integer> sums = new ArrayList<>();
        player.playWith(new Fidget(game, 1)).afterEachFrame(() -> {
            if (drawing) {
                player.client().view();
            }
            sums.add(player.client().world().checksum());
        });
        match.run(5);
        sums.add(host.world().checksum());
        return sums;
    }

    private static double delayMs(TestPlayer player) {
        return player.client().read(Meter.RENDER_DELAY_MS);
    }
}
