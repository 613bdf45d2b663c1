package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class IdleTest extends RecordedFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatEmptiesIsIdleWithinASecondWithEveryTickHandedOver(Sync sync) {
        record(Settings.builder().sync(sync).set(Setting.COMPUTERS, 2), 1);
        assertThat(host.isIdle()).as("new").isTrue();
        TestPlayer player = settled(20);
        assertThat(host.isIdle()).as("in play").isFalse();
        List<String> failures = new ArrayList<>();
        host.messages().call(To.seat(0), game.note.create(), reply -> {}, failures::add);

        player.client().leave();
        match.runUntil("it is idle", 1, host::isIdle);

        sink.bytes();
        assertThat(sink.storedTick()).isEqualTo(host.tick());
        assertThat(game.leaves.get(host.world())).isEqualTo(1);
        assertThat(failures).containsExactly("the player in that seat has left");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aRoomThatWasNotPolledWhileIdleCarriesOnFromItsTick(Sync sync) {
        record(sync);
        settled(20).client().leave();
        match.runUntil("it is idle", 1, host::isIdle);
        int tick = host.tick();
        // To the host, this is a poll that comes after five minutes without any.
        host.poll(match.nowMs() - 300_000);

        match.join("next", new Conditions().rtt(20));
        assertThat(host.tick() - tick).isBetween(1, 60);
        match.run(3);
        match.assertInSync();
    }

    @Test
    void whateverNeedsAPollEndsItUntilItIsDone() {
        record(Sync.STATE);
        List<Runnable> needs = List.of(
                () -> host.reserve("never comes"),
                () -> host.reserveSpectator("never comes"),
                () -> host.accept(new InProcessTransport()),
                () -> host.act(game.nudgeStone.create()),
                () -> host.messages().send(To.HOST, game.note.create()),
                () -> host.messages().call(To.HOST, game.note.create(), reply -> {}, why -> {}));
        for (Runnable need : needs) {
            need.run();
            assertThat(host.isIdle()).as("need %d", needs.indexOf(need)).isFalse();
            match.runUntil("it is idle again", 21, host::isIdle);
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aMatchThatEndsWithNobodyInItIsNeverIdleAndCloses(Sync sync) {
        record(sync);
        game.extra = world -> world.end();
        host.act(game.declareTruce.create());

        match.runUntil("it closes, or is idle", 2, () -> host.closure() != null || host.isIdle());

        assertThat(host.isIdle()).isFalse();
        assertThat(host.closure().reason()).isEqualTo(CloseReason.ENDED);
    }
}
