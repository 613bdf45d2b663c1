package dev.isotick.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Pad;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Host;
import dev.isotick.testing.TestAssets;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PlatformerTest {
    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "LOCKSTEP", "STATE"})
    void aRunnerJumpsUpThroughALedgeAndLandsOnIt(Sync sync) {
        Caver game = TestAssets.load(new Caver(), Caver::file);
        TestMatch match = new TestMatch(
                Host.builder(game).settings(Settings.builder().sync(sync).build()), 1);
        Pad pad = match.join("Ada", Conditions.parse("rtt:80")).pad();
        match.run(1);
        assertThat(place(game, match)).isEqualTo(new Vec2(Fix.HALF, Fix.ratio(3, 2)));

        pad.set(game.move, 1, 0);
        match.run(1);
        assertThat(place(game, match)).isEqualTo(new Vec2(Fix.ratio(29, 8), Fix.ratio(3, 2)));

        pad.set(game.move, -1, 0);
        match.run(0.15);
        pad.release();
        pad.press(game.jump);
        match.run(2);
        assertThat(place(game, match).y()).isEqualTo(Fix.HALF);
        match.assertInSync();
    }

    private static Vec2 place(Caver game, TestMatch match) {
        List<Vec2> places = new ArrayList<>();
        game.runner.forEach(match.host().world(), (world, e) -> places.add(game.pos.get(world, e)));
        return places.get(0);
    }
}
