package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Game;
import dev.isotick.game.Sync;
import dev.isotick.internal.recording.Gap;
import dev.isotick.internal.recording.Recording;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.world.WorldAccess;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplayTest extends RecordedFixture {
    private static final Closure DONE = CloseReason.ROOM_CLOSED.because("done");

    private final List<String> news = new ArrayList<>();
    private final Set<EntityView> onStage = new HashSet<>();
    private double nowMs;
    private Replay replay;

    private final SessionListener listener = new SessionListener() {
        @Override
        public void added(EntityView entity) {
            assertThat(onStage.add(entity)).isTrue();
        }

        @Override
        public void removed(EntityView entity) {
            assertThat(onStage.remove(entity)).isTrue();
        }

        @Override
        public void confirmed(EventView event) {
            news.add("event " + event.tick());
        }

        @Override
        public void joined(int seat, String name) {
            news.add("joined " + name);
        }

        @Override
        public void skipped() {
            news.add("skipped");
        }
    };

    @ParameterizedTest
    @EnumSource(Sync.class)
    void itPlaysToTheHostsLastWorldAndPausesThere(Sync sync) {
        open(played(sync, 12));
        replay.setSpeed(4);
        frames(200);

        assertThat(replay.speed()).isZero();
        assertThat(replay.settings().sync()).isEqualTo(sync);
        assertThat(WorldAccess.store(replay.world()).cells).isEqualTo(WorldAccess.store(host.world()).cells);
        assertThat(replay.checksums()).hasSizeGreaterThan(20).containsAllEntriesOf(host.checksums());
        assertThat(replay.firstMismatch()).isEqualTo(-1);
        assertThat(news)
                .contains("joined late")
                .anyMatch(item -> item.startsWith("event"))
                .doesNotContain("skipped");
    }

    @Test
    void itShowsMomentsBetweenTicksAndPausesOnAWholeOne() {
        open(played(Sync.ROLLBACK, 2));
        replay.setSpeed(0.25);
        frames(41);
        assertThat(replay.view().tick()).isCloseTo(10.25, within(1e-6));

        replay.setSpeed(0);
        frames(5);
        assertThat(replay.view().tick()).isEqualTo(11);
        assertThatThrownBy(() -> replay.setSpeed(Double.NaN)).hasMessageContaining("0 to 16");
    }

    @Test
    void aSeekIsHeardOnlyAsASkipAndEachEntityComesAndGoesOnce() {
        open(played(Sync.ROLLBACK, 12));
        for (int tick : new int[] {690, 660, 90, 600, 570, 30}) {
            replay.seek(tick);
            frames(1);
            assertThat(replay.checksum())
                    .as("tick %d", tick)
                    .isEqualTo(host.checksums().get(tick));
        }
        assertThat(replay.view().mine(game.square)).isNull();
        replay.follow(0);
        frames(1);

        assertThat(replay.view().mine(game.square).ownerSeat()).isZero();
        assertThat(replay.view().mine(game.square).owner())
                .isNotNull()
                .isSameAs(replay.view().me());
        assertThat(news).hasSize(7).containsOnly("skipped");
        assertThat(onStage).hasSize(replay.world().entityCount());
    }

    @Test
    void steppingBackThenOnRetracesTheSameWorlds() {
        open(played(Sync.ROLLBACK, 12));
        List<Integer> forward = new ArrayList<>();
        for (int tick = 400; tick <= 700; tick++) {
            replay.seek(tick);
            forward.add(replay.checksum());
        }
        for (int tick = 700; tick >= 400; tick--) {
            replay.seek(tick);
            assertThat(replay.checksum()).as("tick %d", tick).isEqualTo(forward.get(tick - 400));
        }
        replay.setSpeed(16);
        frames(30);
        assertThat(WorldAccess.store(replay.world()).cells).isEqualTo(WorldAccess.store(host.world()).cells);
        assertThat(replay.firstMismatch()).isEqualTo(-1);
    }

    @Test
    void noSeekInHalfAnHourOfASmallWorldRunsAsManyAs150Ticks() {
        int[] ticksRun = {0};
        Game small = new Game("small") {
            {
                prefab("thing", vec2("pos")).limit(1000);
                system("count", world -> ticksRun[0]++);
            }
        };
        sink = new MemorySink(small, small.settings());
        TestMatch longMatch = new TestMatch(Host.builder(small).recordTo(sink), 1);
        longMatch.join("idle", new Conditions());
        longMatch.run(30 * 60);
        longMatch.host().close(DONE);
        ticksRun[0] = 0;
        replay = new Replay(small, sink.bytes(), listener);
        assertThat(ticksRun[0]).isZero();

        int most = 0;
        for (int tick : new int[] {107_999, 599, 54_321, 600, 107_400, 1199, replay.lastTick(), 0}) {
            ticksRun[0] = 0;
            replay.seek(tick);
            assertThat(replay.tick()).isEqualTo(tick);
            most = Math.max(most, ticksRun[0]);
        }
        assertThat(most).isEqualTo(149);
    }

    @Test
    void itCrossesAGapEitherWay() {
        byte[] whole = played(Sync.ROLLBACK, 22);
        List<Recording.Part> keyframes = Recording.read(whole).keyframes();
        int from = keyframes.get(1).offset() + keyframes.get(1).length() + 13;
        ByteArrayOutputStream holed = new ByteArrayOutputStream();
        holed.write(whole, 0, from);
        holed.write(
                whole,
                keyframes.get(2).offset(),
                whole.length - keyframes.get(2).offset());
        assertThat(Gap.allIn(Recording.read(whole))).isEmpty();
        assertThat(Gap.allIn(Recording.read(holed.toByteArray()))).containsExactly(new Gap(600, 1200));
        open(holed.toByteArray());

        replay.seek(601);
        assertThat(replay.tick()).isEqualTo(1200);
        replay.seek(1199);
        assertThat(replay.tick()).isEqualTo(600);
        replay.setSpeed(1);
        frames(10);
        assertThat(replay.tick()).isBetween(1205, 1210);
    }

    @Test
    void rulesThatGiveAnotherResultAreNoticedAndOnesThatThrowCloseIt() {
        byte[] bytes = played(Sync.ROLLBACK, 3);
        game.extra = world -> {
            game.joins.add(world, world.tick() == 40 ? 1 : 0);
            if (world.tick() == 100) {
                throw new IllegalStateException("not here");
            }
        };
        open(bytes);
        replay.seek(99);
        assertThat(replay.firstMismatch()).isEqualTo(60);

        replay.seek(100);
        assertThat(replay.closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
        assertThat(replay.closure().detail()).contains("100", "not here");
    }

    @Test
    void whatCannotBePlayedIsRefusedWithItsCause() {
        byte[] bytes = played(Sync.ROLLBACK, 1);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> open(new byte[] {'P', 'K'}))
                .withMessage("it is not an Isotick recording");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Replay(new Game("squares") {}, bytes, listener))
                .withMessageContaining("with the rules");
    }

    private byte[] played(Sync sync, int seconds) {
        record(sync);
        TestPlayer first = busy("first", new Conditions().rtt(100).jitter(40));
        first.afterEachFrame(() -> first.pad().set(game.fire, host.tick() % 20 < 10));
        match.run(0.5);
        busy("late", new Conditions());
        match.run(seconds);
        host.close(DONE);
        return sink.bytes();
    }

    private void open(byte[] bytes) {
        replay = new Replay(game, bytes, listener);
        frames(1);
    }

    private void frames(int count) {
        for (int i = 0; i < count; i++) {
            replay.poll(nowMs += 1000.0 / 60);
            replay.view();
        }
    }
}
