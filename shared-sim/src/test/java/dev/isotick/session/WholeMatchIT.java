package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Brain;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.debug.Corruption;
import dev.isotick.math.Dice;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.view.PlayerView;
import dev.isotick.world.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WholeMatchIT extends MatchFixture {
    static Stream<Object[]> links() {
        List<String> links = List.of(
                "rtt:20",
                "rtt:150,jitter:30,loss:5",
                "rtt:300,jitter:80,loss:15,dup:10,reorder:10",
                "rtt:1000,jitter:50,loss:25,dup:25,reorder:10");
        return Stream.of(Sync.values())
                .flatMap(sync -> links.stream()
                        .flatMap(
                                link -> IntStream.rangeClosed(1, 5).mapToObj(seed -> new Object[] {sync, link, seed})));
    }

    @ParameterizedTest(name = "{0} over {1}, seed {2}")
    @MethodSource("links")
    void endsWithEqualWorldsAndEveryActionAppliedOnceInOrder(Sync sync, String link, int seed) {
        open(Settings.builder().sync(sync).set(Setting.COMPUTERS, 1), seed);
        int[] sent = new int[3];
        List<TestPlayer> players = new ArrayList<>();
        for (int i = 0; i < sent.length; i++) {
            int index = i;
            Brain fidget = new Fidget(game, 100 * seed + i);
            Dice dice = Dice.seeded(seed + i);
            players.add(match.join("p" + i, Conditions.parse(link)).playWith((world, me, pad) -> {
                fidget.play(world, me, pad);
                if (dice.chance(1, 10) && pad.act(game.count.create().set(game.number, sent[index]))) {
                    sent[index]++;
                }
            }));
            match.run(5);
        }
        match.run(40);
        players.forEach(player -> player.playWith(null).pad().release());
        host.act(game.declareTruce.create());
        match.run(15);

        match.assertInSync();
        for (int i = 0; i < sent.length; i++) {
            TestPlayer player = players.get(i);
            Player predicted = player.client().world().player(player.client().seat());
            assertThat(sent[i]).as("seed %d", seed).isGreaterThan(100);
            assertThat(game.counted.get(onHost(player)))
                    .as("seed %d", seed)
                    .isEqualTo(sent[i])
                    .isEqualTo(game.counted.get(predicted));
            assertThat(game.miscounted.get(onHost(player))).as("seed %d", seed).isZero();
            assertThat(meter(player, Meter.DESYNCS) + meter(player, Meter.FAILED_PREDICTIONS))
                    .as("seed %d", seed)
                    .isZero();
        }
    }

    @Test
    void theCheckFailsWhenAWorldDiffersAndNamesTheSeed() {
        open(Settings.builder(), 42);
        TestPlayer player = settled(50);
        player.client().corrupt();
        match.run(2);
        assertThatThrownBy(match::assertInSync)
                .hasMessageContaining("differs from the host")
                .hasMessageContaining("seed 42");
    }

    @Test
    void aCorruptedClientIsRepairedAndTheOthersNoticeNothing() {
        open(Sync.ROLLBACK);
        TestPlayer victim = settled(150);
        TestPlayer other = settled(150);
        Corruption made = victim.client().corrupt();
        assertThat(made.field()).isEqualTo("number");
        match.runUntil("the repair", 2, () -> meter(victim, Meter.RESYNCS) == 1);
        match.run(31);

        match.assertInSync();
        assertThat(meter(victim, Meter.DESYNCS)).isEqualTo(1).isEqualTo(onHost(victim, Meter.DESYNCS));
        assertThat(meter(other, Meter.DESYNCS) + meter(other, Meter.RESYNCS)).isZero();
    }

    @Test
    void r6AJoinAtMinuteTenGetsASnapshotAndAgrees() {
        open(Settings.builder().set(Setting.COMPUTERS, 3), 1);
        match.join("early", new Conditions().rtt(40)).playWith(new Fidget(game, 1));
        match.run(600);
        TestPlayer late = match.join("late", Conditions.parse("rtt:150,loss:5")).playWith(new Fidget(game, 2));
        assertThat(late.client().tick()).isGreaterThan(36_000);
        assertThat(meter(late, Meter.BYTES_IN)).isLessThan(5000);
        match.run(10);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void theSenderOfARefusedActionHearsWhyOnceAndNobodyElseDoes(Sync sync) {
        open(sync);
        Journal mine = new Journal();
        Journal theirs = new Journal();
        TestPlayer sender = settled(200, mine);
        settled(50, theirs).playWith(new Fidget(game, 1));
        sender.pad().act(game.count.create().set(game.number, -1));
        match.run(2);
        assertThat(mine.refusals).containsExactly("count: no negative numbers");
        assertThat(theirs.refusals).isEmpty();
        assertThat(game.counted.get(onHost(sender))).isZero();
    }

    @Test
    void offlinePlaysTheSameGameAndRepeatsFromItsSeed() {
        List<Map<Integer, Integer>> runs = new ArrayList<>();
        for (int seed : new int[] {5, 5, 6}) {
            Offline offline = new Offline(
                    game, Settings.builder().set(Setting.COMPUTERS, 2).build(), Arrival.of("Ada"), seed, new Journal());
            offline.pad().set(game.move, 1, 0);
            for (int frame = 0; frame <= 144 * 2; frame++) {
                offline.poll(frame * 1000.0 / 144 + 0.01 * frame);
            }
            assertThat(offline.tick()).isEqualTo(121);
            assertThat(offline.view().players())
                    .extracting(PlayerView::computer)
                    .containsExactly(false, true, true);
            assertThat(offline.view().me().name()).isEqualTo("Ada");
            assertThat(offline.view().mine(game.square).x(game.pos)).isCloseTo(16, within(0.15));
            runs.add(offline.checksums());
        }
        assertThat(runs.get(0)).hasSize(4).isEqualTo(runs.get(1)).isNotEqualTo(runs.get(2));
    }
}
