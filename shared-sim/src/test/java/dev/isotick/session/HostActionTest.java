package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Sync;
import dev.isotick.internal.recording.Playback;
import dev.isotick.testing.TestingAccess;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.world.World;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An action that the host has taken is applied once, whatever then becomes of the room. */
class HostActionTest extends RecordedFixture {
    /** More than two ticks take. */
    private static final int ACTIONS = 20;

    @ParameterizedTest
    @EnumSource(Sync.class)
    void thoseQueuedAsTheLastPlayerLeavesAreAppliedAndStored(Sync sync) {
        record(sync);
        host.listen(new HostListener() {
            @Override
            public void left(int seat, Closure why) {
                queueNudges();
            }
        });
        settled(20).client().leave();
        match.run(2);

        assertThat(storedNudges()).isEqualTo(ACTIONS);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatNobodyHasEnteredAppliesThemAndThenStandsStill(Sync sync) {
        record(sync);
        queueNudges();
        match.run(2);

        assertThat(nudges(host.world())).isEqualTo(ACTIONS);
        assertThat(storedNudges()).isEqualTo(ACTIONS);
        assertThat(host.tick()).isEqualTo(3);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatMovesAtOnceTakesThemAlongAndItsPlayerComesBack(Sync sync) {
        record(sync);
        settled(20);
        queueNudges();
        move();

        assertThat(nudges(host.world())).isEqualTo(ACTIONS);
        match.runUntil("the player is back", 20, () -> host.transport(0) != null);
        match.run(4);
        assertThat(storedNudges()).isEqualTo(ACTIONS);
        assertThat(game.joins.get(host.world())).isEqualTo(1);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatClosesForGoodAppliesThemFirst(Sync sync) {
        record(sync);
        queueNudges();
        host.close(CloseReason.ROOM_CLOSED.because(""));

        assertThat(nudges(host.world())).isEqualTo(ACTIONS);
        assertThat(storedNudges()).isEqualTo(ACTIONS);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatWasTakenUpAppliesThemWhileItWaitsForItsPlayers(Sync sync) {
        record(sync);
        match.remove(settled(20));
        move();
        int tick = host.tick();
        queueNudges();
        match.run(5);

        assertThat(storedNudges()).isEqualTo(ACTIONS);
        assertThat(host.tick()).isEqualTo(tick + 3);
        assertThat(host.world().players()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void oneThatThrowsAsTheRoomMovesEndsTheRoomAsFailed(Sync sync) {
        record(sync);
        host.act(game.doom.create());
        host.close(CloseReason.MOVING.because(""));

        assertThat(host.closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void noneIsTakenOnceNoRuleWillRun(Sync sync) {
        record(sync);
        host.close(CloseReason.MOVING.because(""));
        assertThat(host.act(game.nudgeStone.create())).as("closed").isFalse();

        record(sync);
        game.extra = World::end;
        host.act(game.declareTruce.create());
        match.runUntil("the match has ended", 1, host.world()::ended);
        assertThat(host.act(game.nudgeStone.create())).as("ended").isFalse();
    }

    private void queueNudges() {
        for (int i = 0; i < ACTIONS; i++) {
            assertThat(host.act(game.nudgeStone.create())).isTrue();
        }
    }

    private void move() {
        host.close(CloseReason.MOVING.because(""));
        sink.bytes();
        TestingAccess.replaceHost(match, room().takeUp(sink.recover()));
        host = match.host();
    }

    private int nudges(World world) {
        return game.number.get(world, game.stone.first(world));
    }

    private int storedNudges() {
        Playback playback = playback(sink.bytes());
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        return nudges(playback.simulation.world);
    }
}
