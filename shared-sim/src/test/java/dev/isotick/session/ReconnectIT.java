package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import dev.isotick.world.Presence;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReconnectIT extends MatchFixture {
    private final Journal journal = new Journal();

    @ParameterizedTest
    @EnumSource(Sync.class)
    void t2AClientThatFreezesForThreeHistoriesCountsAgainWithinTwoSeconds(Sync sync) {
        open(sync);
        TestPlayer player = settled(100, journal);
        settled(50).playWith(new Fidget(game, 1));
        player.machine().freeze(3 * 128 / 60.0);
        match.run(3 * 128 / 60.0);
        player.pad().set(game.move, 1, 0);
        match.runUntil("it moves on the host", 2, () -> hostX(player) > 0);
        assertThat(journal.signals).containsSubsequence("lost", "reconnecting 1", "resumed");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r1AReloadBeforeTheHostNoticesGetsTheSameSeatAtTheFirstAttempt(Sync sync) throws RefusedException {
        open(sync);
        settled(20);
        TestPlayer before = settled(100);
        int square = game.square.ownedBy(onHost(before));
        for (int i = 0; i < 20; i++) {
            before.pad().act(game.count.create().set(game.number, i));
        }
        match.run(0.15);
        match.remove(before);

        TestPlayer after = match.connect(host.resume(before.token()), new Conditions().rtt(100), journal);
        match.runUntil("it plays", 1, () -> after.client().state() == Session.State.PLAYING);
        assertThat(after.client().seat()).isEqualTo(1);
        assertThat(after.client().view().mine(game.square).id()).isEqualTo(square);
        after.pad().act(game.count.create().set(game.number, 20));
        match.run(3);
        assertThat(game.counted.get(onHost(after))).isEqualTo(21);
        assertThat(game.miscounted.get(onHost(after))).isZero();
        assertThat(journal.signals).containsExactly("playing");
        assertThat(hostSignals).containsExactly("joined 0", "joined 1", "resumed 1 from a snapshot");
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r2OnlyTheRightTokenWorksAndWrongOnesDoNotTouchTheGrace(Sync sync) throws RefusedException {
        open(sync);
        TestPlayer player = settled(20);
        String token = player.token();
        assertThat(token).matches("\\d+\\.[0-9a-f]{32}");
        player.client().disconnect();
        match.remove(player);
        match.run(29);
        assertThat(refusal(token.substring(0, token.length() - 1) + "x")).isEqualTo(CloseReason.WRONG_TOKEN);
        assertThat(refusal("0")).isEqualTo(CloseReason.WRONG_TOKEN);
        assertThat(refusal("9" + token)).isEqualTo(CloseReason.UNKNOWN_SEAT);
        assertThat(refusal("")).isEqualTo(CloseReason.NO_TOKEN);
        assertThat(host.resume(token).token()).isEqualTo(token);
        assertThat(host.seatsTaken()).isEqualTo(1);
        match.run(1.2);
        assertThat(host.seatsTaken()).isZero();
        assertThat(refusal(token)).isEqualTo(CloseReason.GRACE_OVER);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r3BothEndsNoticeSilenceWithinFiveSecondsAndNothingIsLostOrDoubled(Sync sync) {
        open(sync);
        TestPlayer player = settled(100, journal);
        Journal theirs = new Journal();
        TestPlayer other = settled(50, theirs);
        List<Integer> atHost = numbers(host.messages());
        List<Integer> atPlayer = numbers(player.client().messages());
        Transport first = player.link();
        for (int i = 0; i < 40; i++) {
            // The cut comes with some of each in flight, and some acks too.
            player.link().conditions().loss(i < 10 ? 0 : 100);
            player.pad().act(game.count.create().set(game.number, i));
            assertThat(player.client()
                            .messages()
                            .send(To.HOST, game.note.create().set(game.number, i)))
                    .isTrue();
            other.client().messages().send(To.seat(0), game.note.create().set(game.number, i));
            match.run(i < 10 ? 0.02 : 4.9 / 30);
        }
        assertThat(player.client().state()).isEqualTo(Session.State.RECONNECTING);
        assertThat(hostSignals).contains("lost 0");
        match.run(0.5);
        player.link().conditions().loss(0);
        match.run(5);

        List<Integer> all = IntStream.range(0, 40).boxed().toList();
        assertThat(player.link()).isNotSameAs(first);
        assertThat(atHost).isEqualTo(all).isEqualTo(atPlayer);
        assertThat(game.counted.get(onHost(player))).isEqualTo(40);
        assertThat(game.miscounted.get(onHost(player))).isZero();
        assertThat(journal.signals).endsWith("resumed");
        assertThat(theirs.signals).containsExactly("playing", "0 LOST", "0 HERE");
        assertThat(meter(player, Meter.RESYNCS)).isZero();
        assertThat(meter(player, Meter.RECONNECTS)).isEqualTo(1);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aLongGapEndsInASnapshotWithNoOldEventsAndItsActionsStillApplyOnce(Sync sync) {
        open(sync);
        TestPlayer player = settled(100, journal);
        TestPlayer other = settled(50);
        player.link().conditions().loss(100);
        player.pad().act(game.count.create());
        for (int i = 0; i < 20; i++) {
            other.pad().press(game.fire);
            match.run(1);
        }
        player.link().conditions().loss(0);
        match.run(6);
        assertThat(journal.signals).endsWith("resumed from a snapshot");
        assertThat(journal.events).isEmpty();
        assertThat(meter(player, Meter.RESYNCS)).isEqualTo(1);
        assertThat(game.counted.get(onHost(player))).isEqualTo(1);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r4AClientWhoseFirstSnapshotNeverCameTriesAgainAndPlays(Sync sync) {
        for (boolean hostHeardIt : new boolean[] {true, false}) {
            open(sync);
            Journal own = new Journal();
            TestPlayer player = match.connect("p", new Conditions().rtt(50), own);
            player.link().dropNextReceived(1_000_000);
            player.link().dropNextSent(hostHeardIt ? 0 : 1_000_000);
            match.runUntil("it plays", 12, () -> player.client().state() == Session.State.PLAYING);
            match.run(2);
            assertThat(own.signals).endsWith("playing");
            assertThat(host.world().players()).hasSize(1);
            match.assertInSync();
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r5APlayerWhoDropsLeavesOnTheSameTickForPlayersAndSpectators(Sync sync) {
        open(sync);
        TestPlayer dropper = settled(50);
        Journal watching = new Journal();
        settled(200, journal);
        match.watch("s", new Conditions().rtt(100), watching);
        dropper.link().conditions().loss(100);
        match.remove(dropper);
        match.run(40);
        assertThat(game.lastLeave.get(host.world())).isPositive();
        assertThat(journal.signals)
                .containsExactly("playing", "0 LOST", "left 0")
                .isEqualTo(watching.signals);
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void r7APhoneThatIsGoneForTwoMinutesLeavesARoomThatStillWorksAndIsToldWhy(Sync sync) {
        open(sync);
        TestPlayer phone = settled(50, journal);
        phone.client().setHidden(true);
        phone.link().conditions().loss(100);
        phone.machine().freeze(120);
        match.run(100);
        settled(50);
        phone.link().conditions().loss(0);
        phone.client().setHidden(false);
        match.runUntil("it learns", 20, () -> phone.client().closure() != null);
        assertThat(phone.client().closure().reason()).isIn(CloseReason.GRACE_OVER);
        settled(50);
        assertThat(host.world().players()).hasSize(2);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void h1ASocketThatClosesAtAnyStageOfJoiningLeavesNoSeatHeldAndNoLeaveWithoutAJoin(Sync sync) {
        for (int ms = 0; ms < 400; ms += 13) {
            for (boolean politely : new boolean[] {true, false}) {
                open(sync);
                TestPlayer player = match.connect("p", new Conditions().rtt(100), new Journal());
                match.run(ms / 1000.0);
                player.link().conditions().loss(politely ? 0 : 100);
                player.client().leave();
                match.remove(player);
                match.run(36);
                assertThat(host.seatsTaken()).as("after %d ms", ms).isZero();
                assertThat(host.world().entityCount()).isEqualTo(1);
                assertThat(game.joins.get(host.world())).isEqualTo(game.leaves.get(host.world()));
                assertThat(hostSignals.stream()
                                .filter(signal -> !signal.startsWith("lost"))
                                .toList())
                        .isIn(List.of(), List.of("joined 0", "left 0"));
            }
        }
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void h5OtherRulesAreRefusedOnJoinAndResumeWithNoRetryAndUnseatNobody(Sync sync) throws RefusedException {
        open(sync);
        TestPlayer player = settled(20);
        for (Pass pass : List.of(host.reserve("old"), host.resume(player.token()))) {
            InProcessTransport wire = new InProcessTransport();
            host.accept(wire.otherEnd());
            Client old = new Client(new Game("squares") {}, wire, pass.ticket(), new Journal())
                    .reconnectWith(attempt -> {
                        throw new AssertionError("it tried again");
                    });
            for (int i = 0; i < 20; i++) {
                old.poll(match.nowMs());
                match.run(0.1);
            }
            assertThat(old.closure().reason()).isEqualTo(CloseReason.OTHER_VERSION);
        }
        assertThat(CloseReason.OTHER_VERSION.words()).contains("Reload");
        assertThat(host.seatsTaken()).isEqualTo(1);
        assertThat(meter(player, Meter.RECONNECTS)).isZero();
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void h6AQuietRoomWithAHiddenTabStillSendsEachWayEverySecondOrSo(Sync sync) {
        open(sync);
        TestPlayer player = settled(20);
        player.client().setHidden(true);
        player.machine().setFrameRate(1);
        for (int i = 0; i < 60; i++) {
            double sent = player.link().packetsSent();
            double received = player.link().packetsReceived();
            match.run(3);
            assertThat(player.link().packetsSent()).isGreaterThan(sent);
            assertThat(player.link().packetsReceived()).isGreaterThan(received);
        }
        assertThat(hostSignals).containsExactly("joined 0", "away 0");
        assertThat(onHost(player).presence()).isEqualTo(Presence.AWAY);
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void theNewestSocketWinsAndTheOldTabStaysOut(Sync sync) throws RefusedException {
        open(sync);
        TestPlayer original = settled(20);
        TestPlayer duplicate = match.connect(host.resume(original.token()), new Conditions(), journal);
        match.run(10);
        assertThat(original.client().closure().reason()).isEqualTo(CloseReason.REPLACED);
        assertThat(journal.signals).containsExactly("playing");
        assertThat(duplicate.client().seat()).isZero();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aTabThatWasCutOffWhileAnotherTookItsSeatGetsItBackOnlyIfThatOneIsGone(Sync sync) throws RefusedException {
        for (boolean otherIsGone : new boolean[] {false, true}) {
            open(sync);
            TestPlayer original = settled(20, journal);
            original.link().conditions().loss(100);
            TestPlayer duplicate = match.connect(host.resume(original.token()), new Conditions(), new Journal());
            match.run(6);
            if (otherIsGone) {
                duplicate.client().disconnect();
                match.remove(duplicate);
            }
            original.link().conditions().loss(0);
            match.run(6);
            if (otherIsGone) {
                assertThat(journal.signals).endsWith("resumed from a snapshot");
            } else {
                assertThat(original.client().closure().reason()).isEqualTo(CloseReason.REPLACED);
                match.remove(original);
            }
            match.assertInSync();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 25})
    void aTabThatFreezesBeforeItHasSaidHelloPlaysOrLearnsThatItsPlaceIsGone(int seconds) {
        open(Sync.ROLLBACK);
        TestPlayer player = match.connect("p", new Conditions().rtt(50), journal);
        player.machine().freeze(seconds);
        match.run(seconds + 3);
        if (seconds < 20) {
            assertThat(player.client().state()).isEqualTo(Session.State.PLAYING);
        } else {
            assertThat(player.client().closure().reason()).isEqualTo(CloseReason.GRACE_OVER);
        }
    }

    @Test
    void withNoGraceADroppedClientIsToldThatItsSeatIsGone() {
        open(Settings.builder().set(Setting.GRACE_SECONDS, 0), 1);
        TestPlayer player = settled(20);
        player.client().disconnect();
        match.run(1);
        assertThat(player.client().closure().reason()).isEqualTo(CloseReason.GRACE_OVER);
    }

    @Test
    void messagesThatKeptToTheirLimitDuringAnOutageAreNotRefusedAfterIt() {
        open(Sync.ROLLBACK);
        TestPlayer player = settled(50, journal);
        List<Delivery> lines = new ArrayList<>();
        host.messages().on(game.chat().message(), lines::add);
        player.link().conditions().loss(100);
        for (int i = 0; i < 15; i++) {
            player.client().messages().send(To.ALL, game.chat().line("hello?"));
            match.run(1);
        }
        player.link().conditions().loss(0);
        match.run(6);
        assertThat(lines).hasSize(15);
        assertThat(journal.refusals).isEmpty();
    }

    @Test
    void lastWordsGoOutBeforeALeaveOrAClose() {
        open(Sync.ROLLBACK);
        TestPlayer leaver = settled(50);
        List<Integer> heard = numbers(settled(50).client().messages());
        leaver.client().messages().send(To.OTHERS, game.note.create().set(game.number, 1));
        leaver.client().leave();
        match.run(1);
        host.messages().send(To.ALL, game.note.create().set(game.number, 2));
        host.close(CloseReason.ROOM_CLOSED.because(""));
        match.run(1);
        assertThat(heard).containsExactly(1, 2);
    }

    @Test
    void leavingFreesTheSeatAtOnceAndAKickIsFinal() {
        open(Sync.ROLLBACK);
        TestPlayer leaver = settled(20);
        TestPlayer kicked = settled(20);
        TestPlayer absent = settled(20);
        absent.link().conditions().loss(100);
        leaver.client().leave();
        assertThat(host.kick(1, "no reason") && host.kick(2, "")).isTrue();
        match.run(0.1);
        assertThat(host.seatsTaken()).isZero();
        assertThat(kicked.client().closure()).isEqualTo(CloseReason.KICKED.because("no reason"));
        assertThat(refusal(leaver.token())).isEqualTo(CloseReason.UNKNOWN_SEAT);
        assertThat(refusal(kicked.token())).isEqualTo(CloseReason.KICKED);
        assertThat(refusal(absent.token())).isEqualTo(CloseReason.KICKED);
        assertThat(host.kick(1, "")).isFalse();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aGameCanEndRatherThanResync(Sync sync) {
        open(Settings.builder().sync(sync).set(Setting.RESYNC_ON_RESUME, 0), 1);
        TestPlayer player = settled(20);
        for (int seconds : new int[] {6, 15}) {
            assertThat(player.client().state()).isEqualTo(Session.State.PLAYING);
            player.link().conditions().loss(100);
            match.run(seconds);
            player.link().conditions().loss(0);
            match.run(5);
        }
        assertThat(player.client().closure().reason()).isEqualTo(CloseReason.NO_RESYNC);
        assertThat(host.seatsTaken()).isZero();
    }

    @Test
    void attemptsBackOffWithJitterAndInTheEndGiveUp() {
        open(Sync.ROLLBACK);
        List<List<Double>> waits = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            List<Double> times = new ArrayList<>();
            TestPlayer player = settled(0, new SessionListener() {
                @Override
                public void reconnecting(int attempt) {
                    times.add(match.nowMs());
                }
            });
            player.link().conditions().loss(100);
            match.runUntil("it gives up", 66, () -> player.client().closure() != null);
            assertThat(player.client().closure().reason()).isEqualTo(CloseReason.LOST);
            waits.add(IntStream.range(1, times.size())
                    .mapToObj(n -> times.get(n) - times.get(n - 1))
                    .toList());
        }
        for (int n = 0; n < 10; n++) {
            double most = Math.min(2500, 250 << n);
            assertThat(waits.get(0).get(n)).isBetween(most / 2, most + 60);
        }
        assertThat(waits.get(0).get(8)).isNotCloseTo(waits.get(1).get(8), within(1.0));
    }

    private CloseReason refusal(String token) {
        return ((RefusedException) catchThrowable(() -> host.resume(token))).reason();
    }

    private List<Integer> numbers(Messages messages) {
        List<Integer> numbers = new ArrayList<>();
        messages.on(game.note, delivery -> numbers.add(delivery.data().get(game.number)));
        return numbers;
    }
}
