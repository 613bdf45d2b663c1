package dev.isotick.games.scrum;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Brain;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.session.Host;
import dev.isotick.session.HostListener;
import dev.isotick.session.Meter;
import dev.isotick.session.Reported;
import dev.isotick.testing.SyncTest;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ScrumTest {
    private final Scrum game = new Scrum();
    private final List<Data> results = new ArrayList<>();
    private TestMatch match;
    private World world;

    @ParameterizedTest
    @EnumSource
    void aMatchEndsWithAResultAndAVoteStartsTheRematch(Sync sync) {
        open(game.settings().toBuilder().sync(sync), 20, 1);
        TestPlayer ada = match.join("Ada", new Conditions().rtt(100).loss(2));
        match.run(3);
        assertThat(game.phase.get(world)).isEqualTo(Phase.WARM_UP);
        playOut(ada, game.newBrain(1));
        Data result = results.get(0);
        int lead = result.get(game.goals(Team.CORAL)) - result.get(game.goals(Team.TEAL));
        assertThat(result.get(game.winner)).isEqualTo(lead > 0 ? Team.CORAL : lead < 0 ? Team.TEAL : Team.NONE);
        assertThat(result.size(game.winners)).isEqualTo(lead == 0 ? 0 : 2);

        match.run(3);
        playOut(ada, game.newBrain(2));
        assertThat(results).hasSize(2);
        assertThat(ada.client().read(Meter.DESYNCS) + ada.client().read(Meter.FAILED_PREDICTIONS))
                .isZero();
        match.runUntil("the room ends, since nobody wants a third", 25, world::ended);
    }

    @Test
    void twoFriendsCanTakeOneSideAndBothMustBeReady() {
        open(game.settings().toBuilder(), 120, 1);
        TestPlayer ada = match.join("Ada", new Conditions());
        TestPlayer bo = match.join("Bo", new Conditions());
        match.run(1);
        Team wanted = game.team.get(ada.in(world));
        assertThat(game.team.get(bo.in(world))).isEqualTo(wanted.rival());
        bo.pad().act(game.pickTeam.create().set(game.team, wanted));
        match.runUntil("Bo has changed sides", 1, () -> game.team.get(bo.in(world)) == wanted);
        assertThat(world.players())
                .filteredOn(Player::computer)
                .extracting(game.team::get)
                .containsExactly(wanted.rival(), wanted.rival());
        TestPlayer cy = match.join("Cy", new Conditions());
        cy.pad().act(game.pickTeam.create().set(game.team, wanted));
        cy.pad().act(game.readyUp);
        match.run(1);
        assertThat(game.team.get(cy.in(world))).as("a third on one side").isEqualTo(wanted.rival());
        ada.pad().act(game.readyUp);
        match.run(2);
        assertThat(game.phase.get(world)).isEqualTo(Phase.WARM_UP);
        bo.pad().act(game.readyUp);
        match.runUntil("play starts", 3, () -> game.phase.get(world) == Phase.PLAY);
    }

    @Test
    void computersScoreAtBothEndsAndBeatAPairWhoOnlyChaseTheBall() {
        int[] even = new int[2];
        int[] uneven = new int[2];
        for (int seed = 0; seed < 2; seed++) {
            addGoals(even, seed, game::newBrain);
        }
        for (int seed = 0; seed < 4; seed++) {
            addGoals(uneven, seed, unused -> (w, me, pad) -> {
                float way = game.pos.x(w, game.ball.first(w)) - game.pos.x(w, game.docker.ownedBy(me));
                pad.set(game.move, Math.signum(way), 0);
                pad.set(game.shove, w.tick() % 20 == 0);
                pad.set(game.jump, w.tick() % 50 == 0);
            });
        }
        System.out.println("goals in two matches: " + Arrays.toString(even) + "; in four: " + Arrays.toString(uneven));
        assertThat(Arrays.stream(even)).allMatch(goals -> goals >= 2 * 2 && goals <= 2 * 8);
        assertThat(uneven[0]).isGreaterThan(2 * uneven[1]);
    }

    private void addGoals(int[] goals, int seed, IntFunction<Brain> forTeal) {
        SyncTest test = new SyncTest(game, seed).options(game.options().set(game.seconds, 120));
        for (int seat = 0; seat < 4; seat++) {
            Brain brain = seat % 2 == 0 ? game.newBrain(4 * seed + seat) : forTeal.apply(4 * seed + seat);
            test.player((w, me, pad) -> {
                if (game.phase.get(w) == Phase.WARM_UP) {
                    pad.act(game.readyUp);
                } else if (game.phase.get(w) != Phase.OVER) {
                    brain.play(w, me, pad);
                }
            });
        }
        World end = test.run(300);
        assertThat(end.ended()).as("seed %d", seed).isTrue();
        goals[0] += game.goals(Team.CORAL).get(end);
        goals[1] += game.goals(Team.TEAL).get(end);
    }

    private void playOut(TestPlayer player, Brain brain) {
        player.pad().act(game.readyUp);
        match.runUntil("play starts", 5, () -> game.phase.get(world) == Phase.PLAY);
        assertThat(game.goals(Team.CORAL).get(world) + game.goals(Team.TEAL).get(world))
                .isZero();
        player.playWith(brain);
        match.runUntil("full time", 120, () -> game.phase.get(world) == Phase.OVER);
        match.run(0.5);
        player.playWith(null);
    }

    private void open(Settings.Builder settings, int seconds, int seed) {
        match = new TestMatch(
                Host.builder(game)
                        .settings(settings.build())
                        .options(game.options().set(game.seconds, seconds)),
                seed);
        match.host().listen(new HostListener() {
            @Override
            public void reported(Reported report) {
                results.add(report.data());
            }
        });
        world = match.host().world();
    }
}
