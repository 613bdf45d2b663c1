package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Sync;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Dice;
import dev.isotick.testing.TestPlayer;
import dev.isotick.view.EntityView;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class EntityTest extends MatchFixture {
    private final Journal journal = new Journal();

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void e1AnEventWhoseTickIsReplayedManyTimesIsHeardOnce(Sync sync) {
        open(sync);
        TestPlayer player = settled(400, journal);
        // The host's own actions are never predicted, and this one changes what the player owns.
        player.afterEachFrame(() -> host.act(game.shove.create()));
        match.run(1);
        player.pad().press(game.fire);
        match.runUntil("it is heard", 0.04, () -> !journal.events.isEmpty());
        double rollbacks = meter(player, Meter.ROLLBACKS);
        match.runUntil("it is settled", 2, () -> journal.events.size() > 1);
        assertThat(meter(player, Meter.ROLLBACKS) - rollbacks).isGreaterThanOrEqualTo(5);
        match.run(1);
        assertThat(journal.events).containsExactly("heard", "confirmed");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void e1AnEventThatWasNotPredictedIsHeardOnce(Sync sync) {
        open(sync);
        settled(200, journal);
        settled(50).pad().press(game.fire);
        match.run(2);
        assertThat(journal.events).containsExactly("heard", "confirmed");
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void e1AndE2AMispredictedEventIsCancelledAndItsSpawnLeavesNothing(Sync sync) {
        open(sync);
        TestPlayer player = settled(300, journal);
        journal.comings.clear();
        host.act(game.declareTruce.create());
        player.pad().press(game.fire);
        match.run(0.1);
        int predicted = player.client().view().mine(game.shot).id();
        match.run(0.45);
        assertThat(player.client().view().entities(game.shot)).isEmpty();
        match.run(1);
        assertThat(journal.events).containsExactly("heard", "cancelled");
        assertThat(journal.comings).containsExactly("+" + predicted, "-" + predicted);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void e2APredictedSpawnIsTheHostsWhateverOthersSpawn(Sync sync) {
        open(sync);
        TestPlayer player = settled(300, journal);
        settled(20).playWith((world, me, pad) -> pad.press(game.fire));
        match.run(1);
        player.pad().press(game.fire);
        match.run(0.05);
        int predicted = player.client().view().mine(game.shot).id();
        assertThat(game.shot.ownedBy(onHost(player))).isEqualTo(World.NONE);
        match.run(0.5);
        assertThat(game.shot.ownedBy(onHost(player))).isEqualTo(predicted);
        match.run(2);
        assertThat(ownShots()).containsExactly(predicted);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void e2ASpawnThatTheHostMakesALittleLaterIsStillOneEntity(Sync sync) {
        open(sync);
        TestPlayer player = settled(20, journal);
        player.link().conditions().loss(1);
        player.link().dropNextSent(7);
        player.pad().press(game.fire);
        int[] most = {0};
        player.afterEachFrame(() -> most[0] =
                Math.max(most[0], player.client().view().entities(game.shot).size()));
        match.run(0.6);
        assertThat(host.rejections(0).get("LATE_INPUT")).isPositive();
        assertThat(most[0]).isEqualTo(1);
        assertThat(Set.copyOf(ownShots())).containsExactly(game.shot.first(host.world()));
    }

    @Test
    void e3RollingBackAcrossSpawnsAndDespawnsMatchesAStraightRun() {
        open(Sync.ROLLBACK);
        TestPlayer watcher = settled(400);
        Dice dice = Dice.seeded(3);
        for (TestPlayer player : List.of(watcher, settled(20))) {
            player.playWith((world, me, pad) -> {
                pad.set(game.fire, dice.chance(1, 3));
                pad.set(game.respawn, dice.chance(1, 20));
            });
        }
        match.run(20);
        assertThat(meter(watcher, Meter.ROLLBACKS)).isGreaterThan(200);
        assertThat(meter(watcher, Meter.RESYNCS)).isZero();
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void e4ASlotReusedWithinATickIsARemoveThenAnAddAndOldReferencesMiss(Sync sync) {
        open(sync);
        Journal theirs = new Journal();
        TestPlayer player = settled(100, journal);
        settled(100, theirs);
        int old = player.client().view().mine(game.square).id();
        journal.comings.clear();
        theirs.comings.clear();
        player.pad().press(game.respawn);
        match.run(1);

        int fresh = game.square.ownedBy(onHost(player));
        assertThat(Layout.slot(fresh)).isEqualTo(Layout.slot(old));
        assertThat(journal.comings).containsExactly("-" + old, "+" + fresh).isEqualTo(theirs.comings);
        assertThat(player.client().world().exists(old)).isFalse();
        assertThat(player.client().view().entity(old)).isNull();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void e6NothingIsDrawnBetweenTheTwoEndsOfATeleport(Sync sync) {
        open(sync);
        TestPlayer jumper = settled(100);
        TestPlayer watcher = settled(200);
        Set<Double> drawn = new TreeSet<>();
        for (TestPlayer player : List.of(jumper, watcher)) {
            player.machine().setFrameRate(144);
            player.afterEachFrame(() -> drawn.add(
                    player.client().view().entities(game.square).get(0).x(game.pos)));
        }
        for (int i = 0; i < 3; i++) {
            jumper.pad().press(game.jump);
            match.run(0.7);
        }
        assertThat(drawn).containsExactly(0.0, 100.0);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void movementIsDrawnEvenlyAtAnyRefreshRateAndCorrectionsAreEased(Sync sync) {
        open(sync);
        TestPlayer mover = settled(50);
        TestPlayer watcher = settled(300);
        watcher.machine().setFrameRate(144);
        match.run(3);
        List<Double> steps = new ArrayList<>();
        double[] last = {0};
        watcher.afterEachFrame(() -> {
            double x = watcher.client().view().entities(game.square).get(0).x(game.pos);
            steps.add(x - last[0]);
            last[0] = x;
        });
        mover.pad().set(game.move, 1, 0);
        match.run(3);

        // Uneased, the correction at this round trip would be a jump of about 3 units.
        assertThat(Collections.max(steps)).isLessThan(0.4);
        assertThat(steps.subList(steps.size() - 100, steps.size()))
                .allSatisfy(step -> assertThat(step).isCloseTo(8.0 / 144, within(0.006)));
    }

    private List<Integer> ownShots() {
        return journal.added.stream()
                .filter(entity -> entity.is(game.shot) && entity.mine())
                .map(EntityView::id)
                .toList();
    }
}
