package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Pointer;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Host;
import dev.isotick.space.Hindsight;
import dev.isotick.space.Hits;
import dev.isotick.space.Space;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.FixField;
import dev.isotick.world.IntField;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HindsightTest {
    /** A duck flies past at 12 units a second, ten units from the gun. Each shot is judged in three ways. */
    static final class Gallery extends Game {
        static final int SPEED = Fix.ratio(12, 60);

        final Button fire = button("fire");
        final Pointer aim = pointer("aim");
        final Vec2Field pos = vec2("pos").precision(Fix.ONE / 256);
        final FixField size = fixed("size").initially(Fix.ratio(3, 10));
        final IntField shots = global(integer("shots"));
        final IntField rayHits = global(integer("ray-hits"));
        final IntField circleHits = global(integer("circle-hits"));
        final IntField plainHits = global(integer("plain-hits"));
        final FixField lookedBack = global(fixed("looked-back"));
        final Prefab duck = prefab("duck", pos, size).limit(1);
        final Space ducks = new Space(duck, pos, size);
        final Hindsight past;

        Gallery(int maxTicks) {
            super("gallery");
            past = hindsight(maxTicks, pos, duck).maxTravel(Fix.of(13));
            onStart(world -> pos.set(world, duck.spawn(world), 0, Fix.of(10)));
            system("fly", duck, (world, e) -> pos.add(world, e, SPEED, 0));
            playerSystem("shoot", this::shoot).hostOnly();
        }

        private void shoot(World world, Player player) {
            if (!fire.pressed(player)) {
                return;
            }
            Vec2 from = new Vec2(aim.x(player), 0);
            int e = duck.first(world);
            shots.add(world, 1);
            rayHits.add(world, past.ray(player, ducks, from, Angle.QUARTER, Fix.of(20), any -> true) == null ? 0 : 1);
            plainHits.add(world, ducks.ray(world, from.x(), 0, Angle.QUARTER, Fix.of(20), any -> true) == null ? 0 : 1);
            try (Hits hits = past.circle(player, ducks, new Vec2(aim.x(player), aim.y(player)), 0)) {
                circleHits.add(world, hits.size());
            }
            lookedBack.set(world, pos.x(world, e) - past.get(player, e, pos).x());
        }
    }

    private Gallery game;
    private World world;

    @ParameterizedTest(name = "{0}, remembering {1} ticks")
    @CsvSource(
            delimiter = ';',
            value = {"rtt:200;30", "rtt:200;60", "rtt:200,jitter:20;40", "rtt:20;17"})
    void aShotAtWhereATargetIsDrawnHitsOnlyWithCompensation(String conditions, int maxTicks) {
        shootTwenty(Sync.STATE, conditions, maxTicks);

        assertThat(game.rayHits.get(world)).isEqualTo(20);
        assertThat(game.circleHits.get(world)).isEqualTo(20);
        assertThat(game.plainHits.get(world)).isZero();
    }

    @Test
    void theAgeIsCapped() {
        shootTwenty(Sync.STATE, "rtt:200", 8);

        assertThat(game.lookedBack.get(world)).isCloseTo(8 * Gallery.SPEED, within(4));
        assertThat(game.rayHits.get(world)).isZero();
    }

    @Test
    void inRollbackModeHindsightIsThePresent() {
        shootTwenty(Sync.ROLLBACK, "rtt:200", 30);

        assertThat(game.lookedBack.get(world)).isZero();
        assertThat(game.rayHits.get(world)).isEqualTo(game.plainHits.get(world));
    }

    /** A fidget sets every lane of its input, the one that says how far behind its view is among them. */
    @Test
    void inRollbackModeAClientCannotClaimToLag() {
        game = new Gallery(30);
        TestMatch match = new TestMatch(game, 1);
        world = match.host().world();
        Set<Integer> lookedBack = new HashSet<>();
        match.join("p", new Conditions())
                .playWith(new Fidget(game, 1))
                .afterEachFrame(() -> lookedBack.add(game.lookedBack.get(world)));
        match.run(10);

        assertThat(game.shots.get(world)).isGreaterThan(5);
        assertThat(lookedBack).containsExactly(0);
    }

    @Test
    void theFurthestTravelIsFixedOnceTheGameIsInUse() {
        Gallery gallery = new Gallery(30);
        assertThatThrownBy(() -> gallery.past.maxTravel(-1)).hasMessageContaining("negative");
        gallery.rulebook();
        assertThatThrownBy(() -> gallery.past.maxTravel(Fix.ONE)).hasMessageContaining("already in use");
    }

    private void shootTwenty(Sync sync, String conditions, int maxTicks) {
        game = new Gallery(maxTicks);
        TestMatch match = new TestMatch(
                Host.builder(game).settings(Settings.builder().sync(sync).build()), 1);
        world = match.host().world();
        TestPlayer player = match.join("p", Conditions.parse(conditions));
        match.run(5);
        for (int i = 0; i < 20; i++) {
            EntityView duck = player.client().view().entities(game.duck).get(0);
            player.pad().set(game.aim, duck.x(game.pos), duck.y(game.pos));
            player.pad().press(game.fire);
            match.run(0.31);
        }
        match.run(1);
        assertThat(game.shots.get(world)).isEqualTo(20);
    }
}
