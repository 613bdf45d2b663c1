package dev.isotick.session;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.host.room.Secrets;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.store.Party;
import dev.isotick.math.Dice;
import dev.isotick.testing.TestPlayer;
import dev.isotick.testing.TestingAccess;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Player;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryIT extends RecordedFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void aCleanStopLosesNoTickAndEveryoneIsBackInTheirSeat(Sync sync) {
        record(Settings.builder().sync(sync).set(Setting.COMPUTERS, 1), 3);
        TestPlayer ada = busy("Ada", new Conditions().rtt(40));
        TestPlayer bo = busy("Bo", new Conditions().rtt(120));
        TestPlayer watcher = match.watch("Cy", new Conditions(), new SessionListener() {});
        match.run(12.3);
        host.close(CloseReason.MOVING.because(""));
        int[] world = WorldAccess.store(host.world()).cells;
        int tick = host.tick();
        sink.bytes();

        restartAfter(3);

        assertThat(WorldAccess.store(host.world()).cells).isEqualTo(world);
        awaitBack(ada, bo, watcher);
        assertThat(host.tick() - tick).as("ticks run while they were away").isLessThan(3 * 60);
        assertThat(List.of(onHost(ada).name(), onHost(bo).name())).containsExactly("Ada", "Bo");
        assertThat(game.joins.get(host.world())).isEqualTo(3);
        assertThat(game.leaves.get(host.world())).isZero();
        comeToRest(ada, bo);
        Playback playback = playback(sink.bytes());
        playback.verify();
        assertThat(playback.firstMismatch()).isEqualTo(-1);
        assertThat(playback.recording.restarts()).containsExactly(new Recording.Restart(tick, 1));
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void playersAtOneKeyboardEachKeepTheirSeatAndTheirActionsAcrossCrashes(Sync sync) {
        record(Settings.builder().sync(sync), 5);
        TestPlayer couch = match.join(
                Arrival.of("Ada").players(2), new Conditions().rtt(90).loss(5), new SessionListener() {});
        sink.bytes();
        Dice dice = Dice.seeded(5);
        int[] said = new int[2];
        for (int crash = 0; crash < 5; crash++) {
            for (int step = 150 + dice.below(100); step > 0; step--) {
                int who = dice.below(12);
                if (who < 2 && couch.client().pad(who).act(game.count.create().set(game.number, said[who]))) {
                    said[who]++;
                }
                sink.write(dice.below(12) == 0 ? dice.below(4) : 0);
                match.run(0.02);
            }
            restartAfter(0.5);
        }
        awaitBack(couch);
        match.run(3);

        assertThat(host.world().players()).extracting(Player::name).containsExactly("Ada", "Ada 2");
        assertThat(host.world().players())
                .extracting(player -> game.counted.get(player))
                .containsExactly(said[0], said[1]);
        assertThat(host.world().players())
                .extracting(player -> game.miscounted.get(player))
                .containsOnly(0);
        assertThat(game.joins.get(host.world())).isEqualTo(2);
    }

    /** Each player counts aloud. The rules note any number that comes out of turn, as a lost or doubled one would. */
    @ParameterizedTest
    @EnumSource(Sync.class)
    void crashesAtAnyMomentLeaveEachActionAppliedExactlyOnce(Sync sync) {
        for (int seed = 0; seed < 20; seed++) {
            record(Settings.builder().sync(sync), seed);
            Dice dice = Dice.seeded(seed);
            TestPlayer[] players = {
                match.join("near", new Conditions().rtt(20)),
                match.join("far", new Conditions().rtt(180).jitter(40).loss(8))
            };
            sink.write(1);
            int[] said = new int[2];
            for (int crash = 0; crash < 4; crash++) {
                for (int step = dice.below(400); step > 0; step--) {
                    int who = dice.below(8);
                    if (who < 2 && players[who].pad().act(game.count.create().set(game.number, said[who]))) {
                        said[who]++;
                    }
                    sink.write(dice.below(12) == 0 ? dice.below(4) : 0);
                    match.run(0.02);
                }
                restartAfter(dice.below(3000) / 1000.0);
            }
            awaitBack(players);
            for (int second = 0; second < 6; second++) {
                match.run(1);
                sink.bytes();
            }
            for (int who = 0; who < 2; who++) {
                assertThat(game.counted.get(onHost(players[who])))
                        .as("seed %d", seed)
                        .isEqualTo(said[who]);
                assertThat(game.miscounted.get(onHost(players[who])))
                        .as("seed %d", seed)
                        .isZero();
                assertThat(players[who].client().kept[0].size())
                        .as("seed %d: still kept", seed)
                        .isZero();
            }
            match.assertInSync();
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aCrashLosesUnderASecondOfPlay(Sync sync) {
        record(sync);
        busy("p", new Conditions());
        for (int frame = 0; frame < 200; frame++) {
            match.run(0.017);
            sink.write(Integer.MAX_VALUE);
            assertThat(host.tick() - sink.storedTick()).isLessThanOrEqualTo(40);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 4.4, 7, 12, 25, 50})
    void howeverLongTheServerWasDownPlayersAreBackWithinFiveSecondsOfIt(double downSeconds) {
        record(Sync.ROLLBACK);
        TestPlayer[] players = {settled(20), settled(150)};
        sink.bytes();
        restartAfter(downSeconds);
        double upMs = match.nowMs();

        awaitBack(players);

        assertThat(match.nowMs() - upMs).isLessThan(5000);
    }

    @Test
    void afterAReloadAndACrashThePagesOwnActionsStillApplyOnce() throws RefusedException {
        record(Sync.ROLLBACK);
        TestPlayer before = settled(20);
        sink.bytes();
        before.pad().act(game.declareTruce.create());
        match.run(1);
        match.remove(before);
        TestPlayer after = match.connect(host.resume(before.token()), new Conditions(), new SessionListener() {});
        match.run(1);
        after.pad().act(game.count.create());
        match.run(1);

        restartAfter(1);
        awaitBack(after);
        match.run(1);

        assertThat(game.truce.get(host.world())).as("held by no client").isFalse();
        assertThat(game.counted.get(onHost(after))).isEqualTo(1);
    }

    @Test
    void whoeverTookASeatInTheLostSecondDoesNotInheritItsLastPlayer() {
        record(Sync.ROLLBACK);
        TestPlayer first = settled(20);
        first.pad().act(game.count.create());
        match.run(1);
        sink.bytes();
        first.client().leave();
        match.run(0.1);
        TestPlayer second = match.join("second", new Conditions());
        sink.bytes();
        byte[] newerGuests = sink.guests();
        Recording older = Recording.read(Arrays.copyOf(sink.bytes(), offsetOfLeave()));

        TestingAccess.crashHost(match);
        TestingAccess.replaceHost(
                match, Host.builder(game).settings(settings).takeUp(new Origin(1, older, newerGuests)));
        host = match.host();
        awaitBack(second);

        assertThat(second.client().seat()).isEqualTo(first.client().seat());
        assertThat(onHost(second).name()).isEqualTo("second");
        assertThat(game.counted.get(onHost(second))).isZero();
        assertThat(game.leaves.get(host.world())).isEqualTo(1);
    }

    @Test
    void theMatchStandsStillUntilSomeoneIsBackAndThoseWhoNeverComeLeave() {
        record(Sync.ROLLBACK);
        match.remove(settled(20));
        sink.bytes();
        restartAfter(1);
        int tick = host.tick();

        match.run(settings.get(Setting.EMPTY_ROOM_SECONDS));
        assertThat(host.tick()).isEqualTo(tick);

        match.run(settings.get(Setting.GRACE_SECONDS) + 1);
        assertThat(host.world().players()).isEmpty();
    }

    @Test
    void aKickOutlivesARestartAndNoTokenIsKeptAsItIs() {
        record(Sync.ROLLBACK);
        TestPlayer kicked = settled(20);
        TestPlayer other = settled(20);
        host.kick(kicked.client().seat(), "rude");
        match.run(1);
        String kept = new String(sink.bytes(), US_ASCII) + new String(sink.guests(), US_ASCII);

        restartAfter(0);

        assertThatThrownBy(() -> host.resume(kicked.token())).hasMessage(CloseReason.KICKED.words());
        assertThatThrownBy(() -> host.resume(Secrets.hash(other.token()))).hasMessage(CloseReason.WRONG_TOKEN.words());
        BitReader saved = BitReader.of(sink.guests());
        assertThat(saved.count()).as("the mark of its format").isEqualTo(4097);
        assertThat(List.of(saved.count(), Party.read(saved, 8).first(), saved.text(24), saved.text(128)))
                .containsExactly(1, 1, "p", Secrets.hash(other.token()));
        assertThat(kept).doesNotContain(other.token());
    }

    @Test
    void rulesThatPlayASavedRoomDifferentlyRefuseIt() {
        record(Sync.ROLLBACK);
        settled(20);
        sink.bytes();
        game.extra = world -> game.joins.add(world, 1);

        assertThatThrownBy(() -> restartAfter(0))
                .isInstanceOf(Origin.Diverged.class)
                .hasMessageContaining("differently");
    }

    @Test
    void aLineThatIsSentDuringARestartIsDeliveredOrMarkedAsNotSent() {
        record(Sync.ROLLBACK);
        Journal journal = new Journal();
        TestPlayer sender = settled(20, journal);
        TestPlayer slow = settled(900);
        List<String> heard = new ArrayList<>();
        slow.client()
                .messages()
                .on(game.chat().message(), line -> heard.add(game.chat().text(line.data())));
        sink.bytes();

        TestingAccess.crashHost(match);
        sender.client().messages().send(To.ALL, game.chat().line("into the void"));
        match.runUntil("it notices", 6, () -> sender.client().state() == Session.State.RECONNECTING);
        sender.client().messages().send(To.ALL, game.chat().line("anyone there?"));
        restartAfter(1);
        awaitBack(sender, slow);
        match.run(2);

        assertThat(heard).containsExactly("anyone there?");
        assertThat(journal.refusals).containsExactly("chat: the connection was lost on its way");
    }
    /** Returns how much of the recording comes before the chunk in which somebody leaves. */
    private int offsetOfLeave() {
        byte[] bytes = sink.bytes();
        int length = bytes.length;
        while (Recording.read(Arrays.copyOf(bytes, length)).lastTick() >= game.lastLeave.get(host.world())) {
            length--;
        }
        return length;
    }

    private void restartAfter(double seconds) {
        TestingAccess.crashHost(match);
        match.run(seconds);
        TestingAccess.replaceHost(match, room().takeUp(sink.recover()));
        host = match.host();
    }

    private void awaitBack(TestPlayer... players) {
        match.runUntil(
                "all are back",
                20,
                () -> Stream.of(players)
                        .allMatch(player -> player.client().epoch > 0
                                && player.client().state() == Session.State.PLAYING
                                && (player.client().seat() < 0
                                        || host.transport(player.client().seat()) != null)));
    }

    private void comeToRest(TestPlayer... players) {
        players[0].pad().act(game.declareTruce.create());
        match.run(4);
        match.assertInSync();
    }
}
