package dev.isotick.games.ledges;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.games.ledges.Ledges.Phase;
import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.level.MapObject;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.session.Arrival;
import dev.isotick.session.Client;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Reported;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.TestAssets;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EventView;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LedgesTest {
    private static final Path FOLDER = Path.of("src/main/resources/isotick/games/ledges");

    private final Ledges game = TestAssets.load(new Ledges(), name -> Files.readAllBytes(FOLDER.resolve(name)));
    private final List<Data> reports = new ArrayList<>();
    private TestMatch match;

    @ParameterizedTest
    @CsvSource({"ROLLBACK, 1", "ROLLBACK, 3", "ROLLBACK, 5", "LOCKSTEP, 3", "STATE, 3"})
    void computersEvenTheTeamsAndPlayToTheEnd(Sync sync, int rounds) {
        open(sync, 3, game.options().set(game.bestOf, rounds), rounds);
        TestPlayer ada = match.join("Ada", new Conditions().rtt(80));
        ada.pad().set(game.move, -1, 0);
        until(Phase.ROUND, 30);
        assertThat(world().players())
                .extracting(game.team::get)
                .containsExactlyInAnyOrder(Team.EMBER, Team.EMBER, Team.TIDE, Team.TIDE);
        ada.playWith(game.newBrain(1));
        until(Phase.OVER, 90 * rounds);

        match.run(3);
        match.assertInSync();
        match.runUntil("the room closes", 10, () -> match.host().closure() != null);

        assertThat(match.host().closure().reason()).isEqualTo(CloseReason.ENDED);
        assertThat(reports).hasSize(1);
        Team winner = reports.get(0).get(game.winner);
        assertThat(reports.get(0).get(game.wins(winner))).isEqualTo((rounds + 1) / 2);
        assertThat(reports.get(0).get(game.wins(winner.rival()))).isLessThan((rounds + 1) / 2);
        assertThat(reports.get(0).size(game.winners)).isEqualTo(2);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aLoneComputerReachesEveryGemOnTheMapAndThenItsCamp(int seed) {
        open(Sync.ROLLBACK, 1, game.options(), seed);
        Set<Vec2> taken = new HashSet<>();
        TestPlayer ada = match.join("Ada", new Conditions(), new SessionListener() {
            @Override
            public void confirmed(EventView event) {
                if (event.is(game.collected)) {
                    taken.add(new Vec2((int) (event.x(game.pos) * Fix.ONE), (int) (event.y(game.pos) * Fix.ONE)));
                }
            }
        });
        List<Vec2> spots =
                game.level.get().gemSpots().stream().map(MapObject::center).toList();
        match.runUntil("each gem has been taken", 600, () -> taken.containsAll(spots));
        ada.pad().set(game.move, seed % 2 == 0 ? 1 : -1, 0);
        until(Phase.ROUND, 15);
    }

    /** Field case G1. */
    @Test
    void computersNeverCallTheCountdownOff() {
        for (int seed = 0; seed < 40; seed++) {
            open(Sync.ROLLBACK, 3, game.options(), seed);
            TestPlayer ada = match.join("Ada", new Conditions().rtt(250));
            match.run(0.2 * seed);
            ada.pad().set(game.move, seed % 2 == 0 ? 1 : -1, 0);
            match.runUntil("the countdown starts", 30, () -> game.phaseEnds.get(world()) != 0);
            match.runUntil(
                    "it ends", 4, () -> game.phaseEnds.get(world()) == 0 || game.phase.get(world()) != Phase.LOBBY);
            assertThat(game.phase.get(world())).as("seed %d", seed).isEqualTo(Phase.ROUND);
            assertThat(world().players())
                    .filteredOn(player -> game.team.get(player) == Team.EMBER)
                    .as("seed %d", seed)
                    .hasSize(2);
        }
    }

    @Test
    void theLobbyWaitsForEveryoneAndForTwoTeamsAndThenLocks() {
        Client pair = openForTwo();
        pair.pad(0).set(game.move, -1, 0);
        match.run(10);
        assertThat(world().players()).extracting(game.team::get).containsExactly(Team.EMBER, Team.NONE);
        pair.pad(1).set(game.move, -1, 0);
        match.run(10);
        assertThat(game.phase.get(world())).isEqualTo(Phase.LOBBY);

        pair.pad(1).set(game.move, 1, 0);
        match.runUntil("the countdown starts", 10, () -> game.phaseEnds.get(world()) != 0);
        pair.pad(0).set(game.move, 1, 0);
        match.run(10);
        assertThat(game.phase.get(world()))
                .as("after one walked out of their camp")
                .isEqualTo(Phase.LOBBY);
        assertThat(match.host().locked()).isFalse();

        pair.pad(0).set(game.move, -1, 0);
        until(Phase.ROUND, 10);
        match.run(0.5);
        assertThat(match.host().reserve("late")).isNull();
    }

    @Test
    void aRematchOpensTheLobbyAndGivesASecondReport() {
        Client pair = openForTwo();
        for (int winner = 0; winner < 2; winner++) {
            startRound(pair);
            pair.pad(winner).set(game.move, winner == 0 ? 1 : -1, 0);
            until(Phase.OVER, 10);
            pair.pad(winner).release();
            pair.pad(1).press(game.jump); // Too early to count.
            match.run(2);
            pair.pad(0).press(game.jump);
            match.run(2);
            assertThat(game.phase.get(world())).isEqualTo(Phase.OVER);
            pair.pad(1).press(game.jump);
            until(Phase.LOBBY, 1);
            match.run(0.5);
            assertThat(match.host().locked()).isFalse();
        }
        assertThat(reports).extracting(report -> report.get(game.winner)).containsExactly(Team.EMBER, Team.TIDE);
        assertThat(reports).extracting(report -> report.get(game.winners, 0)).containsExactly(0, 1);
    }

    @Test
    void aStompStealsAGemAndSendsTheRivalHome() {
        open(Sync.ROLLBACK, 0, game.options(), 1);
        Client pair = match.join(Arrival.of("Ada").players(2), new Conditions(), new SessionListener() {})
                .client();
        startRound(pair);
        pair.pad(0).set(game.move, 1, 0);
        match.runUntil("Ember is at Tide's wall", 10, () -> x(0) > Fix.ratio(57, 2));
        pair.pad(1).set(game.move, 1, 0);
        match.run(1);
        int gems = game.gems(Team.EMBER).get(world());
        assertThat(gems).isPositive();

        pair.pad(1).press(game.jump);
        match.runUntil("Ember is sent home", 2, () -> x(0) < Fix.of(5));
        assertThat(game.gems(Team.EMBER).get(world())).isEqualTo(gems - 1);
        assertThat(game.gems(Team.TIDE).get(world())).isEqualTo(1);
    }

    @Test
    void aTeamThatLeavesForfeitsTheMatch() {
        open(Sync.ROLLBACK, 0, game.options(), 1);
        TestPlayer ada = match.join("Ada", new Conditions());
        match.join("Bo", new Conditions()).pad().set(game.move, 1, 0);
        ada.pad().set(game.move, -1, 0);
        until(Phase.ROUND, 10);
        ada.client().leave();
        match.run(5);
        assertThat(reports).extracting(report -> report.get(game.winner)).containsExactly(Team.TIDE);
    }

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    private Client openForTwo() {
        open(Sync.ROLLBACK, 0, game.options().set(game.bestOf, 1).set(game.goal, 1), 1);
        return match.join(Arrival.of("Ada").players(2), new Conditions().rtt(60), new SessionListener() {})
                .client();
    }

    private void startRound(Client pair) {
        pair.pad(0).set(game.move, -1, 0);
        pair.pad(1).set(game.move, 1, 0);
        until(Phase.ROUND, 10);
        pair.pad(0).release();
        pair.pad(1).release();
    }

    private void open(Sync sync, int computers, Data options, int seed) {
        Settings settings =
                Settings.builder().sync(sync).set(Setting.COMPUTERS, computers).build();
        match = new TestMatch(Host.builder(game).settings(settings).options(options), seed);
        match.host().listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                reports.add(report.data());
            }
        });
    }

    private void until(Phase phase, int maxSeconds) {
        match.runUntil("the phase is " + phase, maxSeconds, () -> game.phase.get(world()) == phase);
    }

    private int x(int seat) {
        return game.pos.x(world(), game.runner.ownedBy(world().player(seat)));
    }

    private World world() {
        return match.host().world();
    }
}
