package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.session.Meter;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SceneTest extends MeadowFixture {
    @ParameterizedTest
    @EnumSource(
            value = Sync.class,
            names = {"STATE", "ROLLBACK"})
    void clientsAndLateJoinersBuildTheHostsScenery(Sync sync) {
        open(Detail.FULL, Settings.builder().sync(sync), 1);
        TestPlayer early = settled("rtt:150,loss:10,reorder:10").playWith(new Fidget(game, 1));
        assertSameScenery(early, 5);

        host.act(game.enterForest.create());
        match.run(2);
        TestPlayer late = settled("rtt:50");
        assertThat(game.forest.isCurrent(late.client().world())).isTrue();
        assertSameScenery(early, 2000);
        assertSameScenery(late, 2000);

        // Entering the same scene again builds it afresh.
        List<String> before = scenery(host.world());
        host.act(game.enterGlade.create());
        host.act(game.enterForest.create());
        early.playWith(null).pad().release();
        match.run(3);
        assertThat(scenery(host.world()).get(0)).isNotEqualTo(before.get(0));
        assertSameScenery(early, 2000);
        assertSameScenery(late, 2000);
        match.assertInSync();
    }

    @Test
    void sceneryIsNeverSent() {
        open();
        TestPlayer player = settled("rtt:50");
        double quiet = bytesIn(player, 1);
        host.act(game.enterForest.create());

        assertThat(bytesIn(player, 1)).isLessThan(quiet + 50);
        assertSameScenery(player, 2000);
        assertThat(match.join("late", new Conditions()).client().read(Meter.BYTES_IN))
                .isLessThan(1000);
    }

    @Test
    void onlyItsSceneMayChangeScenery() {
        open();
        settled("");
        game.script = world -> game.number.add(world, game.tree.first(world), 1);
        match.run(1);
        assertThat(host.closure().detail()).contains("'tree' is scenery");
    }

    private void assertSameScenery(TestPlayer player, int trees) {
        assertThat(scenery(player.client().world())).hasSize(trees).isEqualTo(scenery(host.world()));
        assertThat(player.client().view().entities(game.tree)).hasSize(trees);
    }

    private List<String> scenery(World world) {
        return all(world, game.tree).stream()
                .map(e -> e + " " + game.pos.get(world, e) + " " + game.number.get(world, e))
                .toList();
    }
}
