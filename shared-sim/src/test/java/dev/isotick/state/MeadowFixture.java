package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Detail;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Query;
import dev.isotick.world.World;
import dev.isotick.world.WorldRule;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** A match in the meadow, and the short ways in which tests talk about it. */
abstract class MeadowFixture {
    Meadow game;
    TestMatch match;
    Host host;

    static Settings.Builder state() {
        return Settings.builder().sync(Sync.STATE);
    }

    static List<Integer> all(World world, Query query) {
        List<Integer> entities = new ArrayList<>();
        for (int e = query.first(world); e != World.NONE; e = query.next(world, e)) {
            entities.add(e);
        }
        return entities;
    }

    void open() {
        open(Detail.FULL, state(), 1);
    }

    void open(Detail detail, Settings.Builder settings, int seed) {
        game = new Meadow(detail);
        match = new TestMatch(Host.builder(game).settings(settings.build()), seed);
        host = match.host();
    }

    /** Joins, and plays until the lead has settled. */
    TestPlayer settled(String conditions) {
        return settled(conditions, new SessionListener() {});
    }

    TestPlayer settled(String conditions, SessionListener listener) {
        TestPlayer player = match.join("p", Conditions.parse(conditions), listener);
        player.afterEachFrame(player.client()::view);
        match.run(4);
        return player;
    }

    /** Runs a rule on the host's next tick. */
    void once(WorldRule rule) {
        int tick = host.tick() + 1;
        game.at(tick, rule);
        match.runUntil("the rule has run", 1, () -> host.tick() >= tick);
    }

    /** Spawns a critter at a place in whole units, with a speed along x. */
    int critter(int x, int y, int speed) {
        int[] made = {0};
        once(world -> {
            made[0] = game.put(world, game.critter, x, y);
            game.vel.set(world, made[0], speed, 0);
        });
        return made[0];
    }

    /** Returns a list that grows by the x at which an entity is drawn, on each frame that draws it. */
    List<Double> trace(TestPlayer player, int entity) {
        List<Double> xs = new ArrayList<>();
        player.afterEachFrame(() -> {
            EntityView shown = player.client().view().entity(entity);
            if (shown != null) {
                xs.add(shown.x(game.pos));
            }
        });
        return xs;
    }

    /** Returns the moves from frame to frame, as multiples of a speed. */
    static DoubleSummaryStatistics paces(List<Double> xs, int speed) {
        return IntStream.range(1, xs.size())
                .mapToDouble(i -> (xs.get(i) - xs.get(i - 1)) / Fix.toDouble(speed))
                .summaryStatistics();
    }

    double bytesIn(TestPlayer player, double seconds) {
        double before = player.client().read(Meter.BYTES_IN);
        match.run(seconds);
        return player.client().read(Meter.BYTES_IN) - before;
    }

    /** Checks what a player holds and draws against plain geometry, with none of the engine's own idea of scope. */
    void assertScope(TestPlayer player) {
        World truth = host.world();
        World copy = player.client().world();
        Player viewer = truth.player(player.client().seat());
        for (Prefab prefab : List.of(game.hero, game.pet, game.critter, game.chest, game.book, game.diary)) {
            assertThat(all(truth, prefab)).containsAll(all(copy, prefab));
            List<EntityView> drawn = player.client().view().entities(prefab);
            assertThat(drawn.stream().map(EntityView::id).toList()).isEqualTo(all(copy, prefab));
            for (EntityView e : drawn) {
                assertThat(e.x(game.pos)).isCloseTo(Fix.toDouble(game.pos.x(copy, e.id())), within(0.001));
            }
            for (int e : all(truth, prefab)) {
                double share = Math.hypot(
                                game.pos.x(truth, e) - viewer.viewpoint().x(),
                                game.pos.y(truth, e) - viewer.viewpoint().y())
                        / Meadow.RADIUS;
                boolean own = truth.owner(e) == viewer;
                boolean steered =
                        own && List.of(game.hero, game.pet, game.diary).contains(prefab);
                boolean veiled = !own && game.isCloaked(truth, e);
                if (steered || veiled || share < 0.999 || share > 1.101) {
                    assertThat(copy.exists(e))
                            .as("%s %d at %.3f of the radius", prefab.name(), e, share)
                            .isEqualTo(steered || (!veiled && share < 1));
                }
            }
        }
    }
}
