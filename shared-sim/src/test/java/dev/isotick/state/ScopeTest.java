package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.session.Arrival;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScopeTest extends MeadowFixture {
    @Test
    void nothingFlickersAtTheEdge() {
        open();
        List<String> comings = new ArrayList<>();
        settled("rtt:60", new SessionListener() {
            @Override
            public void added(EntityView entity) {
                comings.add(entity.is(game.critter) ? "added" : "");
            }

            @Override
            public void removed(EntityView entity) {
                comings.add("removed");
            }
        });
        comings.clear();
        int e = critter(42, 0, 0);
        match.run(1);
        assertThat(comings).isEmpty();

        game.script = world -> game.pos.set(world, e, Fix.of(41) + 2 * Angle.sin(world.tick() * 1000), 0);
        match.run(6);
        assertThat(comings).containsExactly("added");

        game.script = world -> game.pos.set(world, e, Fix.of(45), 0);
        match.run(1);
        assertThat(comings).containsExactly("added", "removed");
    }

    @Test
    void aSeatWithNoBodyLooksFromWhereTheGameSays() {
        open();
        TestPlayer player = settled("rtt:60");
        int here = critter(0, 0, 0);
        int there = critter(500, 500, 0);
        once(world -> {
            world.despawn(game.hero.first(world));
            world.player(0).lookFrom(Fix.of(490), Fix.of(500));
        });
        match.run(1);

        assertThat(player.client().view().entity(here)).isNull();
        assertThat(player.client().view().entity(there)).isNotNull();
        match.assertInSync();
    }

    @ParameterizedTest(name = "away for {0} ticks, losing {1} acks and {2} updates")
    @CsvSource({"4,10,0", "4,0,2", "12,20,0", "12,20,3", "30,8,0", "30,40,12"})
    void e5AnEntityThatLeavesChangesAndReturnsArrivesWhole(int awayTicks, int acks, int updates) {
        open();
        TestPlayer player = settled("rtt:100");
        int e = critter(5, 0, 0);
        once(world -> game.number.set(world, e, 1));
        match.run(1);

        player.link().dropNextSent(acks);
        player.link().dropNextReceived(updates);
        once(world -> game.pos.set(world, e, Fix.of(100), 0));
        match.run(awayTicks / 60.0);
        once(world -> game.number.set(world, e, 2));
        once(world -> game.pos.set(world, e, Fix.of(5), 0));
        match.run(3);

        assertThat(player.client().view().entity(e).get(game.number)).isEqualTo(2);
        match.assertInSync();
    }

    @Test
    void theCheckOfACopyNoticesAStaleFieldAndAMissingEntity() {
        open();
        settled("rtt:200");
        int e = critter(5, 0, 0);
        assertThatThrownBy(match::assertInSync).hasMessageContainingAll("'critter'", "should be", "seed 1");
        match.run(1);
        once(world -> game.pos.add(world, e, Meadow.STEP, 0));
        assertThatThrownBy(match::assertInSync).hasMessageContaining("'pos'");
    }

    @Test
    void twoAtOneKeyboardAreSentWhatEitherSeesAndNobodyElsesSecrets() {
        open();
        TestPlayer rival = settled("rtt:40");
        TestPlayer couch =
                match.join(Arrival.of("").players(2), Conditions.parse("rtt:80,loss:5"), new SessionListener() {});
        once(world -> {
            game.pos.set(world, game.hero.ownedBy(world.player(2)), Fix.of(500), 0);
            world.players().forEach(player -> game.hand.set(player, 10 + player.seat()));
        });
        int nearFirst = critter(10, 0, 0);
        int between = critter(250, 0, 0);
        int nearSecond = critter(510, 0, 0);
        match.run(3);

        World copy = couch.client().world();
        assertThat(all(copy, game.critter))
                .containsExactly(nearFirst, nearSecond)
                .doesNotContain(between);
        assertThat(all(rival.client().world(), game.critter)).containsExactly(nearFirst);
        assertThat(copy.players()).extracting(player -> game.hand.get(player)).containsExactly(0, 11, 12);
        match.assertInSync();
    }
}
