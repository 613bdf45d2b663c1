package dev.isotick.connect;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.session.Host;
import dev.isotick.session.Meter;
import dev.isotick.session.Offline;
import dev.isotick.session.Session;
import dev.isotick.transport.CloseReason;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectorTest {
    private static final PlayRequest ADA = PlayRequest.of("Ada");

    private final VirtualServer server = new VirtualServer(1);
    private final VirtualDevice phone = new VirtualDevice();

    @ParameterizedTest
    @EnumSource(TransportChoice.class)
    void aChangeOfNetworkCostsUnderSevenSecondsAndNoHttp(TransportChoice transport) {
        VirtualTab tab = settled(phone, ADA.transport(transport));

        phone.changeNetwork();

        server.runUntil("it resumes", 7, () -> tab.connector.total(Meter.RECONNECTS) == 1);
        assertThat(tab.seat()).isZero();
        assertThat(tab.routes).containsExactly("api/join");
        assertThat(tab.notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1500, 2000})
    void aLinkThatCanJoinCanResume(int rttMs) {
        phone.rttMs = rttMs;
        VirtualTab tab = settled(phone, ADA);

        phone.changeNetwork();

        server.runUntil("it resumes", 25, () -> tab.connector.total(Meter.RECONNECTS) == 1);
        assertThat(tab.notices).isEmpty();
    }

    @Test
    void aLinkThatHasBecomeSlowCanResumeToo() {
        VirtualTab tab = settled(phone, ADA);

        phone.changeNetwork();
        phone.rttMs = 2000;

        server.runUntil("it resumes", 25, () -> tab.connector.total(Meter.RECONNECTS) == 1);
        assertThat(tab.notices).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 12})
    void newsOfANetworkStartsAnAttemptAtOnce(int secondsOffline) {
        VirtualTab tab = settled(phone, ADA);
        phone.online = false;
        server.run(secondsOffline);

        phone.changeNetwork();
        phone.online = true;
        tab.connector.networkChanged();

        server.runUntil("it resumes", 1.5, () -> tab.connector.total(Meter.RECONNECTS) == 1);
    }

    @Test
    void aNewTabTakesBackTheSeatOfOneThatWasClosedAndNotOfOneThatPlays() {
        server.seats = 2;
        VirtualTab first = settled(phone, ADA);
        VirtualTab second = settled(phone, ADA.room(first.room()));
        assertThat(second.seat()).isOne();

        for (PlayRequest request : List.of(ADA, ADA.room(first.room()))) {
            first.close();
            server.run(2);
            first = settled(phone, request);

            assertThat(first.seat()).isZero();
            assertThat(host(first).seatsTaken()).isEqualTo(2);
        }
        assertThat(second.plays()).isTrue();
    }

    @Test
    void aHeldSeatIsFreedWhenItsOwnerComesBackWithAnotherPlayer() {
        settled(phone, ADA).close();
        server.run(2);

        VirtualTab both = settled(phone, ADA.players(2));

        assertThat(both.connector.session().seats()).containsExactly(0, 1);
        assertThat(host(both).seatsTaken()).isEqualTo(2);
    }

    @Test
    void aPlayerLeavesOnlyOnceTheirNewSeatIsSure() {
        server.seats = 1;
        VirtualTab tab = settled(phone, ADA);
        Session session = tab.connector.session();
        VirtualTab other = settled(new VirtualDevice(), ADA.inPrivate(true));

        for (String typed : List.of(other.room(), tab.room().toUpperCase(Locale.ROOT) + ".", "nowhere")) {
            tab.connector.play(ADA.code(typed));
            server.run(2);
        }

        assertThat(tab.declines).extracting(StopReason::code).containsExactly("room-full", "same-room", "unknown-code");
        assertThat(session.state()).isEqualTo(Session.State.PLAYING);

        other.connector.leave();
        server.run(1);
        tab.connector.play(ADA.code("https://play.example/?room=" + other.room()));
        server.run(3);

        assertThat(tab.plays()).isTrue();
        assertThat(tab.room()).isEqualTo(other.room());
        assertThat(server.rooms.get("room1").seatsTaken()).isZero();
    }

    @Test
    void aSpectatorTakesASeatAndAPlayerWithNoNameGivesOne() {
        VirtualTab other = settled(new VirtualDevice(), ADA);
        VirtualTab tab = settled(phone, PlayRequest.of("").spectating(true));

        tab.connector.play(tab.connector.request().spectating(false));
        server.run(3);
        assertThat(other.connector.session().world().player(1).name()).isEqualTo("Player 2");
        tab.connector.name("Bo");
        server.run(3);

        assertThat(host(tab).spectators()).isZero();
        assertThat(other.connector.session().world().player(1).name()).isEqualTo("Bo");
        assertThat(tab.reload()
                        .awaitPlay()
                        .connector
                        .session()
                        .world()
                        .player(1)
                        .name())
                .isEqualTo("Bo");
    }

    @Test
    void aServerWhoseLinksAreBlockedIsNamedWithinFifteenSeconds() {
        phone.socketsBlocked = true;
        VirtualTab tab = new VirtualTab(server, phone, ADA);

        StopReason why = tab.awaitStop(15);

        assertThat(why.code()).isEqualTo(StopReason.SOCKET_BLOCKED);
        assertThat(why.message()).contains("WebSocket");
        tab.connector.play(tab.connector.request().offline(true));
        assertThat(tab.awaitPlay().connector.session()).isInstanceOf(Offline.class);
    }

    @Test
    void aJoinIsTriedAgainForAWhileAndThenExplained() {
        server.open();
        server.stop(true);
        VirtualTab early = new VirtualTab(server, phone, ADA);
        assertThat(early.awaitStop(15).code()).isEqualTo("unreachable");

        early.connector.playAgain();
        server.run(5);
        server.start();

        assertThat(early.awaitPlay().seat()).isZero();
    }

    @Test
    void aSeatThatIsKeptForAnAnswerWhichNeverCameDoesNotShutItsOwnerOut() {
        server.seats = 1;
        VirtualTab tab = new VirtualTab(server, phone, ADA);
        tab.repliesToLose = 1;

        assertThat(tab.awaitPlay().seat()).isZero();
    }

    @Test
    void aLostSeatIsExplainedAfterAResumeAndAfterAReload() {
        VirtualTab tab = settled(phone, ADA);
        phone.online = false;
        server.run(45);
        phone.online = true;
        server.run(15);

        assertThat(tab.notices).containsExactly(CloseReason.GRACE_OVER.words() + " You have joined afresh.");

        tab.close();
        server.run(45);
        VirtualTab reloaded = tab.duplicate().awaitPlay();

        assertThat(reloaded.notices).isEqualTo(tab.notices);
    }

    @Test
    void aSleeperWhoseSeatWasNeededLearnsThatAndWhyTheyCannotHaveAnother() {
        server.seats = 1;
        VirtualTab tab = settled(phone, ADA);
        tab.connector.setHidden(true);
        server.run(1);
        tab.frozen = true;
        server.run(60);
        settled(new VirtualDevice(), ADA.room(tab.room()));

        tab.frozen = false;
        tab.connector.setHidden(false);

        assertThat(tab.awaitStop(15).message())
                .isEqualTo(CloseReason.SEAT_NEEDED.words() + " " + CloseReason.FULL.words());
    }

    @Test
    void aPlayerWhoWasKickedWhileCutOffLearnsWhyAndAgainAfterAReload() {
        VirtualTab tab = settled(phone, ADA);
        phone.network++;
        host(tab).kick(0, "zu böse");

        assertThat(tab.awaitStop(10)).isEqualTo(new StopReason("kicked", CloseReason.KICKED.words(), "zu böse"));
        assertThat(tab.reload().awaitStop(10)).isEqualTo(tab.connector.stopReason());
    }

    @Test
    void thoseWhoPlayAgainMeetInTheNextRoomWithTheirLocalPlayers() {
        VirtualTab pair = settled(phone, ADA.inPrivate(true).players(2));
        VirtualTab friend = settled(new VirtualDevice(), ADA.room(pair.room()));
        for (int match = 2; match <= 3; match++) {
            pair.connector.session().pad().act(VirtualServer.GAME.finish.create());
            for (VirtualTab tab : List.of(friend, pair)) {
                assertThat(tab.awaitStop(10).code()).isEqualTo("ended");
            }
            for (VirtualTab tab : List.of(friend, pair)) {
                tab.connector.playAgain();
                assertThat(tab.awaitPlay().room()).isEqualTo("room" + match);
            }
            assertThat(pair.connector.session().seats()).containsExactly(1, 2);
        }
    }

    @Test
    void anOfflineMatchIsPlayedAgainWithItsOptionsAndNoServer() {
        VirtualTab tab = settled(phone, ADA.offline(true).players(2).option("goal", "7"));
        tab.connector.session().pad().act(VirtualServer.GAME.finish.create());
        tab.awaitStop(2);

        tab.connector.playAgain();

        Session next = tab.awaitPlay().connector.session();
        assertThat(VirtualServer.GAME.goal.get(next.world())).isEqualTo(7);
        assertThat(next.seats()).containsExactly(0, 1);
        assertThat(tab.routes).isEmpty();
    }

    @Test
    void aSuspendedPageOpensNothingAndHasItsSeatWhenItWakes() {
        VirtualTab tab = settled(phone, ADA);

        tab.connector.suspend();
        server.run(20);
        assertThat(tab.links).isEmpty();
        tab.connector.wake();
        server.run(3);

        assertThat(tab.plays()).isTrue();
        assertThat(tab.notices).isEmpty();
    }

    @Test
    void withUdpBlockedItFallsBackAndReturnsOnceUdpWorks() {
        phone.udpBlocked = true;
        VirtualTab tab = settled(phone, ADA);
        assertThat(tab.connector.transport()).isEqualTo("websocket");

        phone.udpBlocked = false;

        assertThat(tab.reload().awaitPlay().connector.transport()).isEqualTo("webtransport");
    }

    @Test
    void aRequestForWhatTheGameLacksIsAnErrorThatNamesIt() {
        Connector connector = settled(phone, ADA).connector;

        assertThatThrownBy(() -> connector.play(ADA.players(3))).hasMessage("players must be 1 to 2");
        assertThatThrownBy(() -> connector.play(ADA.option("goal", "99"))).hasMessageContaining("goal");
        assertThat(connector.state()).isEqualTo(Session.State.PLAYING);
    }

    private VirtualTab settled(VirtualDevice device, PlayRequest request) {
        VirtualTab tab = new VirtualTab(server, device, request).awaitPlay();
        server.run(5);
        return tab;
    }

    private Host host(VirtualTab tab) {
        return server.rooms.get(tab.room());
    }
}
