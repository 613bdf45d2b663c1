package dev.isotick.games.arena;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Brain;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArenaTest {
    private final Arena arena = new Arena();

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aLoneVisitorOnABadLinkGetsAWholeRoundAndThenAnother(Sync sync) {
        TestMatch match = new TestMatch(
                Host.builder(arena)
                        .settings(arena.settings().toBuilder().sync(sync).build()),
                1);
        TestPlayer visitor =
                match.join("Ada", Conditions.parse("rtt:150,jitter:30,loss:5")).playWith(arena.newBrain(1));
        World world = match.host().world();
        assertThat(world.players()).hasSize(6);
        assertThat(arena.rock.count(world)).isGreaterThanOrEqualTo(300);

        match.runUntil("the round ends", 91, () -> arena.phase.get(world) == Arena.Phase.RESULTS);
        assertThat(world.players().stream().mapToInt(arena.score::get).sum()).isGreaterThan(10);
        assertThat(arena.score.get(world.player(0))).isPositive();
        Player winner = arena.leader(world);
        assertThat(world.players())
                .allSatisfy(player -> assertThat(arena.wins.get(player)).isEqualTo(player == winner ? 1 : 0));
        arena.rock.forEach(
                world, (w, rock) -> assertThat(arena.pos.get(w, rock).length()).isLessThan(Fix.of(Arena.RADIUS + 1)));

        match.runUntil("the next begins", 9, () -> arena.round.get(world) == 2);
        assertThat(world.players())
                .allSatisfy(player -> assertThat(arena.score.get(player)).isZero());
        assertThat(arena.ship.count(world)).isEqualTo(6);
        assertThat(visitor.client().state()).isEqualTo(Session.State.PLAYING);
        assertThat(visitor.client().read(Meter.DESYNCS) + visitor.client().read(Meter.FAILED_PREDICTIONS))
                .isZero();
    }

    @Test
    void eightPlayersWhoMashEveryControlNeverRunOutOfRoomForBolts() {
        TestMatch match = new TestMatch(arena, 2);
        for (int i = 0; i < 8; i++) {
            Brain fidget = new Fidget(arena, i);
            match.join("p" + i, new Conditions()).playWith((world, me, pad) -> {
                fidget.play(world, me, pad);
                pad.set(arena.fire, true);
            });
        }
        match.run(20);
        assertThat(match.host().world().players()).hasSize(8).noneMatch(Player::computer);
        assertThat(arena.bolt.count(match.host().world())).isPositive();
        match.assertInSync();
    }
}
