package dev.isotick.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Detail;
import dev.isotick.game.Setting;
import dev.isotick.math.Dice;
import dev.isotick.math.Fix;
import dev.isotick.math.Quat;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.session.Meter;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.view.EntityView;
import dev.isotick.world.Player;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplicationIT extends MeadowFixture {
    private static final String BAD = "rtt:150,jitter:30,loss:10,dup:10,reorder:10";

    @ParameterizedTest(name = "seed {0}, {1} sends, window {2}, {3} B/s")
    @CsvSource({"1,20,6,64000", "2,20,6,64000", "3,5,6,64000", "4,60,6,64000", "5,20,0,64000", "6,20,6,4000"})
    void everyCopyEndsRightOnABadLink(int seed, int sends, int window, int budget) {
        open(
                Detail.MEDIUM,
                state().set(Setting.SENDS_PER_SECOND, sends)
                        .set(Setting.LATE_WINDOW_TICKS, window)
                        .set(Setting.BUDGET_BYTES_PER_SECOND, budget),
                seed);
        List<TestPlayer> players = List.of(settled(BAD), settled("rtt:300,loss:20"), settled("rtt:60"));
        int end = host.tick() + 480;
        game.script = world -> {
            for (int left = world.tick() < end ? 4 : 0; left > 0; left--) {
                stir(world, world.random());
            }
        };
        players.forEach(player ->
                player.playWith(new Fidget(game, seed + player.client().seat())));
        match.run(7);
        // Until now, this one's host has taken every packet to arrive.
        players.get(2).link().conditions().loss(25).reorder(10);
        match.run(1);
        players.forEach(player -> player.playWith(null).pad().release());
        match.run(8);

        match.assertInSync();
        players.forEach(this::assertScope);
        assertThat(players.get(0).client().world().entityCount())
                .isBetween(30, host.world().entityCount() - 30);
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void rowsLargerThanAPacketArrive(int seed) {
        open(Detail.FULL, state(), seed);
        TestPlayer owner = settled(BAD);
        TestPlayer watcher = settled("rtt:40");
        once(world -> {
            game.put(world, game.book, 1, 1);
            game.put(world, game.diary, world.player(0), 2, 2);
        });
        for (int i = 0; i < 5; i++) {
            once(world -> {
                game.scribble(world, game.book.first(world));
                game.scribble(world, game.diary.first(world));
            });
            match.run(0.3);
        }
        match.run(8);

        match.assertInSync();
        for (TestPlayer player : List.of(owner, watcher)) {
            World copy = player.client().world();
            assertThat(game.ledger.size(copy, game.diary.first(copy))).isGreaterThanOrEqualTo(600);
            assertThat(game.story.get(copy, game.book.first(copy)).length()).isGreaterThanOrEqualTo(800);
        }
    }

    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void moreOwnEntitiesThanFitAPacketArePredicted(int seed) {
        open(Detail.FULL, state(), seed);
        TestPlayer player = settled(BAD);
        once(world -> {
            for (int i = 0; i < 400; i++) {
                game.number.set(
                        world,
                        game.put(world, game.pet, world.player(0), i, -i),
                        world.random().bits());
            }
        });
        player.playWith(new Fidget(game, seed));
        match.run(4);
        assertThat(game.pet.count(player.client().world())).isEqualTo(400);
        assertThat(player.client().tick()).isGreaterThan(host.tick());

        player.playWith(null).pad().release();
        match.run(5);
        match.assertInSync();
    }

    /** Several updates land in one frame of a slow client, and each entity changes hands once and then lies still. */
    @ParameterizedTest(name = "seed {0}")
    @ValueSource(ints = {1, 2, 3})
    void anEntityThatChangesHandsIsNeverLost(int seed) {
        open(Detail.FULL, state().set(Setting.SENDS_PER_SECOND, 60), seed);
        List<Integer> removed = new ArrayList<>();
        TestPlayer giver = settled("rtt:100,jitter:40,loss:20");
        settled("rtt:100,jitter:40,loss:20", new SessionListener() {
            @Override
            public void removed(EntityView entity) {
                removed.add(entity.id());
            }
        });
        giver.machine().setFrameRate(15);
        once(world -> IntStream.range(0, 200).forEach(i -> game.put(world, game.pet, world.player(0), i % 20, i / 20)));
        match.run(2);
        game.script = world -> world.setOwner(game.pet.ownedBy(world.player(0)), world.player(1));
        match.run(7);

        match.assertInSync();
        assertThat(game.pet.count(giver.client().world())).isEqualTo(200);
        assertThat(removed).as("taken from the new owner's view").isEmpty();
    }

    @Test
    void anUndisturbedPlayerOnACleanLinkCausesNoReplay() {
        open();
        TestPlayer player = settled("rtt:100");
        settled("rtt:40").playWith(new Fidget(game, 2));
        critter(-20, 0, Meadow.SPEED / 4);
        double replays = player.client().read(Meter.ROLLBACKS);
        player.playWith(new Fidget(game, 1));
        match.run(20);

        assertThat(game.pos.get(host.world(), game.hero.ownedBy(host.world().player(0))))
                .isNotEqualTo(Vec2.ZERO);
        assertThat(player.client().read(Meter.ROLLBACKS)).isEqualTo(replays);
    }

    @Test
    void i6RepeatedCopiesOfInputsCauseNoRewind() {
        open();
        TestPlayer player = settled("rtt:100,dup:100");
        double rewinds = host.read(0, Meter.REWINDS);
        player.playWith(new Fidget(game, 1));
        match.run(10);
        assertThat(host.rejections(0).get("DUPLICATE_PACKET")).isGreaterThan(200);
        assertThat(host.read(0, Meter.REWINDS)).isEqualTo(rewinds);

        // A link that may lose packets has each input repeated in several of them.
        player.link().conditions().duplicate(0).rate(10_000_000);
        match.run(10);
        assertThat(host.read(0, Meter.REWINDS)).isEqualTo(rewinds);

        player.link().conditions().loss(40);
        match.run(10);
        assertThat(host.read(0, Meter.REWINDS)).isGreaterThan(rewinds);
    }

    @Test
    void onlyADisagreementBeyondToleranceIsReplayed() {
        open();
        TestPlayer player = settled("rtt:100");
        int hero = game.hero.first(host.world());
        double replays = player.client().read(Meter.ROLLBACKS);

        once(world -> game.pos.add(world, hero, Meadow.TOLERANCE, 0));
        match.run(1);
        assertThat(player.client().read(Meter.ROLLBACKS)).isEqualTo(replays);
        assertThat(game.pos.x(player.client().world(), hero)).isZero();

        once(world -> game.pos.add(world, hero, 1, 0));
        match.run(1);
        assertThat(player.client().read(Meter.ROLLBACKS)).isEqualTo(replays + 1);
        assertThat(game.pos.x(player.client().world(), hero)).isEqualTo(Meadow.TOLERANCE + 1);
    }

    @Test
    void anUnchangedEntityCostsNothing() {
        assertThat(idleBytes(5000)).isEqualTo(idleBytes(10));
    }

    @Test
    void anEntityWhoseSpawnARewindChangedEndsRight() {
        open(Detail.FULL, state().set(Setting.SENDS_PER_SECOND, 60), 1);
        TestPlayer late = settled("rtt:60,rate:10000000");
        TestPlayer watcher = settled("");
        int start = host.tick();
        // A press takes the id that the tick's own critter had, and moves every later one along.
        game.script = world -> {
            if (game.fire.pressed(world.player(0))) {
                game.number.set(world, game.put(world, game.critter, -9, -9), -1);
            }
            if (world.tick() < start + 40) {
                game.number.set(world, game.put(world, game.critter, world.tick() - start - 20, 0), world.tick());
            }
        };
        Map<Integer, Integer> firstSeen = new HashMap<>();
        World copy = watcher.client().world();
        watcher.afterEachFrame(() ->
                all(copy, game.critter).forEach(e -> firstSeen.putIfAbsent(e, game.number.get(copy, e))));
        late.link().dropNextSent(3);
        late.pad().press(game.fire);
        match.run(3);

        assertThat(firstSeen.keySet()).anyMatch(e -> firstSeen.get(e) != game.number.get(host.world(), e));
        match.assertInSync();
        for (int e : all(host.world(), game.critter)) {
            assertThat(watcher.client().view().entity(e).get(game.number)).isEqualTo(game.number.get(host.world(), e));
        }
    }

    private double idleBytes(int critters) {
        open();
        TestPlayer player = settled("rtt:60");
        once(world -> IntStream.range(0, critters).forEach(i -> game.put(world, game.critter, i % 25, i / 250)));
        match.run(5);
        assertThat(game.critter.count(player.client().world())).isEqualTo(critters);
        return bytesIn(player, 2);
    }

    private void stir(World world, Dice dice) {
        Prefab prefab = List.of(game.critter, game.chest, game.chest, game.pet).get(dice.below(4));
        Player someone = world.player(dice.between(-1, 2));
        List<Integer> entities = all(world, prefab);
        int e = entities.isEmpty() ? World.NONE : entities.get(dice.below(entities.size()));
        switch (dice.below(10)) {
            case 0 -> world.despawn(e);
            case 1, 2 -> {
                if (prefab.hasRoom(world, someone)) {
                    game.put(world, prefab, someone, dice.between(-50, 50), dice.between(-50, 50));
                }
            }
            case 3 -> world.setOwner(e, someone);
            case 4 -> {
                game.pos.set(world, e, dice.bits() >> 9, dice.bits() >> 9);
                world.teleport(e);
            }
            case 5 -> game.cloaked.set(world, e, dice.chance(1, 3));
            case 6 -> {
                game.round.add(world, 1);
                game.score.set(someone, dice.bits());
                game.hand.set(someone, dice.bits());
            }
            default -> {
                game.pos.add(world, e, dice.bits() >> 13, dice.bits() >> 13);
                game.number.set(world, e, dice.bits());
                game.ammo.set(world, e, dice.below(99));
                game.secret.set(world, e, dice.bits());
            }
        }
        if (prefab == game.chest && world.exists(e)) {
            game.glow.set(world, e, dice.bits());
            game.facing.set(world, e, dice.angle());
            game.skin.set(world, e, Meadow.Skin.values()[dice.below(3)]);
            game.friend.set(world, e, game.pet.first(world));
            game.place.set(world, e, dice.bits(), Fix.MIN, dice.bits() >> 12);
            game.turn.set(world, e, Quat.about(new Vec3(1, 2, 3), dice.angle()));
            game.label.set(world, e, "é🚀" + dice.below(1000));
            if (game.cards.size(world, e) == game.cards.capacity()) {
                game.cards.clear(world, e);
            }
            game.cards.add(world, e, dice.bits());
        }
    }
}
