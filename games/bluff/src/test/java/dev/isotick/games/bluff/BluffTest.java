package dev.isotick.games.bluff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Reported;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BluffTest {
    private final Bluff game = new Bluff();
    private final List<Data> reports = new ArrayList<>();
    private final List<String> refusals = new ArrayList<>();
    private final List<TestPlayer> players = new ArrayList<>();
    private TestMatch match;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aMatchAgainstComputersHasOneWinnerAndOneReportAndEnds(int seed) {
        open(seed, 3, 1);
        players.get(0).playWith(game.newBrain(seed));
        match.runUntil("the room closes", 600, () -> match.host().closure() != null);

        assertThat(match.host().closure().reason()).isEqualTo(CloseReason.ENDED);
        List<Player> living = world().players().stream()
                .filter(each -> game.livesLeft.get(each) > 0)
                .toList();
        assertThat(living).hasSize(1);
        assertThat(reports).hasSize(1);
        assertThat(reports.get(0).get(game.winner)).isEqualTo(living.get(0).seat());
        assertThat(reports.get(0).get(game.winnerName)).isEqualTo(living.get(0).name());
        assertThat(refusals).isEmpty();
    }

    @Test
    void itWaitsForEveryoneToBeReadyAndThenLocks() {
        open(1, 1, 2);
        act(0, game.ready.create());
        match.run(30);
        assertThat(game.phase.get(world())).isEqualTo(Phase.LOBBY);
        assertThat(match.host().locked()).isFalse();

        act(1, game.ready.create());
        assertThat(game.phase.get(world())).isEqualTo(Phase.TURN);
        assertThat(match.host().reserve("late")).isNull();
        assertThat(game.deck.size(world())).isEqualTo(Card.IN_DECK - 3 * Bluff.HAND);
    }

    @Test
    void aRefusedMoveChangesNothingAndItsSenderHearsWhy() {
        start(1, 2);
        act(0, game.ready.create());
        act(0, game.call.create());
        act(1, lay(0b1));
        act(0, lay(0));
        act(0, lay(0b1111));
        assertThat(game.claimed.get(world())).isZero();
        act(0, lay(0b111));
        act(1, lay(0b1));
        act(0, lay(0b100));
        act(0, lay(0b11));
        act(1, lay(0b1));

        assertThat(refusals)
                .containsExactly(
                        "0: The match has started.",
                        "0: There is no claim to call yet.",
                        "1: It is not your turn.",
                        "0: Pick one to three cards.",
                        "0: Pick one to three cards.",
                        "0: You do not hold that card.",
                        "1: Those were their last cards: you must call.");
        assertThat(game.held.get(world().player(1))).isEqualTo(4);
    }

    @Test
    void whoeverIsWrongLosesALifeAndEveryoneSeesTheCard() {
        Set<Integer> losers = new HashSet<>();
        for (int seed = 0; seed < 12; seed++) {
            start(seed, 2);
            Card card = Card.values()[game.hand.get(world().player(0), 2)];
            int loser = card == Card.MASK || card == game.asked.get(world()) ? 1 : 0;
            act(0, lay(0b100));
            act(1, game.call.create());

            World seen = players.get(1).client().world();
            assertThat(game.shown.get(seen, 0)).isEqualTo(card.ordinal());
            assertThat(game.livesLeft.get(seen.player(loser))).isEqualTo(1);
            assertThat(game.livesLeft.get(seen.player(1 - loser))).isEqualTo(2);
            losers.add(loser);
        }
        assertThat(losers).containsOnly(0, 1);
    }

    @Test
    void aPlayerWhoRunsOutOfTimeLaysOneCardOnTheTickThatItIsUp() {
        start(1, 2);
        int deadline = game.deadline.get(world());
        match.runUntil("the turn passes", 21, () -> game.turn.get(world()) == 1);
        assertThat(world().tick()).isEqualTo(deadline);
        assertThat(game.held.get(world().player(0))).isEqualTo(4);
        match.runUntil("the clock alone ends the match", 900, () -> match.host().closure() != null);
        assertThat(reports).hasSize(1);
    }

    @Test
    void aPlayerWhoLeavesVoidsTheDealAndTheLastOneLeftWins() {
        start(1, 3);
        act(0, lay(0b11));
        players.get(1).client().leave();
        match.run(1);
        assertThat(game.held.get(world().player(0))).isEqualTo(Bluff.HAND);
        players.get(0).client().leave();
        match.run(1);
        assertThat(reports).extracting(report -> report.get(game.winner)).containsExactly(2);
    }

    private void start(int seed, int people) {
        open(seed, 0, people);
        for (int seat = 0; seat < people; seat++) {
            act(seat, game.ready.create());
        }
    }

    private void open(int seed, int computers, int people) {
        match = new TestMatch(
                Host.builder(game)
                        .settings(game.settings().toBuilder()
                                .set(Setting.COMPUTERS, computers)
                                .build()),
                seed);
        match.host().listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                reports.add(report.data());
            }
        });
        players.clear();
        for (int i = 0; i < people; i++) {
            int seat = i;
            players.add(match.join("P" + seat, new Conditions().rtt(80), new SessionListener() {
                @Override
                public void refused(String name, String reason) {
                    refusals.add(seat + ": " + reason);
                }
            }));
        }
    }

    private void act(int seat, Data action) {
        players.get(seat).pad().act(action);
        match.run(1);
    }

    private Data lay(int places) {
        return game.lay.create().set(game.places, places);
    }

    private World world() {
        return match.host().world();
    }
}
