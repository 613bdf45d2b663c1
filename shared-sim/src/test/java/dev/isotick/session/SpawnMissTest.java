package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpawnMissTest extends MatchFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void everyMissIsCountedAndTheFirstOfEachPrefabIsTold(Sync sync) {
        open(sync);
        List<String> told = new ArrayList<>();
        host.listen(new HostListener() {
            @Override
            public void spawnMissed(String prefab, int limit) {
                told.add(prefab + " " + limit);
            }
        });
        game.extra = world -> {
            if (world.tick() <= 10) {
                game.stone.spawn(world);
                game.square.spawn(world, world.player(0));
            }
        };
        settled(20);

        assertThat(host.spawnMisses())
                .as("three stones fit, and no second square")
                .isEqualTo(7 + 10);
        assertThat(told).containsExactly("square 1", "stone 4");
    }

    @Test
    void aTickThatIsRunAgainCountsOnce() {
        open(Settings.builder().sync(Sync.STATE).set(Setting.LATE_WINDOW_TICKS, 30), 1);
        game.extra = world -> game.stone.spawn(world);
        Conditions slowing = new Conditions();
        TestPlayer player = match.join("p", slowing).playWith(new Fidget(game, 1));
        match.run(3);
        slowing.rtt(400);
        match.run(3);

        assertThat(onHost(player, Meter.REWINDS)).isPositive();
        assertThat(host.spawnMisses()).isEqualTo(host.tick() - 30 - 3);
        host.close(CloseReason.ROOM_CLOSED.because(""));
        assertThat(host.spawnMisses()).isEqualTo(host.tick() - 3);
    }

    @Test
    void aMissLeavesTheWorldAsItWas() {
        List<Integer> checksums = new ArrayList<>();
        for (boolean asksFirst : List.of(true, false)) {
            open(Sync.ROLLBACK);
            game.extra = world -> {
                if (!asksFirst || game.stone.hasRoom(world)) {
                    game.stone.spawn(world);
                }
            };
            settled(20);
            assertThat(host.spawnMisses() == 0).isEqualTo(asksFirst);
            checksums.add(host.world().checksum());
        }

        assertThat(checksums.get(1)).isEqualTo(checksums.get(0));
    }
}
