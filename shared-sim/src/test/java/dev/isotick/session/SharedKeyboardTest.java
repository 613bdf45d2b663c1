package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.math.Fix;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SharedKeyboardTest extends MatchFixture {
    private final Journal journal = new Journal();

    @ParameterizedTest
    @EnumSource(Sync.class)
    void eachPlayerHasTheirOwnSeatPadAndActionsOverABadLink(Sync sync) {
        open(sync);
        TestPlayer rival = settled(40);
        TestPlayer couch = couch(2, new Conditions().rtt(120).jitter(20).loss(10));
        Client client = couch.client();
        assertThat(client.seats()).containsExactly(1, 2);
        assertThat(client.view().locals()).extracting(PlayerView::name).containsExactly("Ada", "Ada 2");
        assertThat(client.view().entities(game.square))
                .extracting(EntityView::mine)
                .containsExactly(false, true, true);

        client.pad(0).set(game.move, -1, 0);
        client.pad(1).set(game.move, 1, 0);
        for (int i = 0; i < 30; i++) {
            client.pad(0).act(game.count.create().set(game.number, i));
            client.pad(1).act(game.count.create().set(game.number, 2 * i));
            client.pad(1).act(game.count.create().set(game.number, 2 * i + 1));
            client.pad(1).press(game.fire);
            match.run(0.2);
        }
        client.pad(1).act(game.count.create().set(game.number, -1));
        client.pad(0).release();
        client.pad(1).release();
        match.run(4);

        List<Player> players = host.world().players();
        assertThat(players).extracting(player -> game.counted.get(player)).containsExactly(0, 30, 60);
        assertThat(players).extracting(player -> game.miscounted.get(player)).containsOnly(0);
        assertThat(players).extracting(player -> game.presses.get(player)).containsExactly(0, 0, 30);
        assertThat(x(1)).isLessThan(Fix.of(-30));
        assertThat(x(2)).isGreaterThan(Fix.of(30));
        assertThat(hostX(rival)).isZero();
        assertThat(journal.refusals).containsExactly("count: no negative numbers");
        assertThat(journal.signals).containsExactly("playing");
        match.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(
            value = Sync.class,
            names = {"ROLLBACK", "STATE"})
    void bothArePredictedSoNeitherCausesARollback(Sync sync) {
        open(sync);
        TestPlayer couch = couch(2, new Conditions().rtt(150));
        double rollbacks = meter(couch, Meter.ROLLBACKS);
        for (int i = 0; i < 20; i++) {
            couch.client().pad(i % 2).set(game.move, i % 3 - 1, 1);
            couch.client().pad(i % 2).press(game.fire);
            couch.client().pad(1 - i % 2).act(game.count.create());
            match.run(0.25);
        }
        match.run(1);

        assertThat(meter(couch, Meter.ROLLBACKS)).isEqualTo(rollbacks);
        assertThat(journal.events).filteredOn("confirmed"::equals).hasSize(20);
        assertThat(journal.events).doesNotContain("cancelled");
    }

    @Test
    void theyComeDropResumeAndGoTogether() throws RefusedException {
        open(Sync.ROLLBACK);
        TestPlayer couch = couch(2, new Conditions());
        couch.client().disconnect();
        match.remove(couch);
        match.run(1);
        assertThat(host.world().players()).extracting(Player::presence).containsExactly(Presence.LOST, Presence.LOST);

        TestPlayer reloaded = match.connect(host.resume(couch.token()), new Conditions(), journal);
        match.run(1);
        assertThat(reloaded.client().seats()).containsExactly(0, 1);
        assertThat(host.kick(1, "")).isTrue();
        match.run(1);

        assertThat(hostSignals)
                .containsExactly(
                        "joined 0",
                        "joined 1",
                        "lost 0",
                        "lost 1",
                        "resumed 0 from a snapshot",
                        "resumed 1 from a snapshot",
                        "left 0",
                        "left 1");
        assertThat(host.seatsTaken()).isZero();
    }

    @Test
    void aKickDuringTheFirstJoinLeavesNoLeaveWithoutItsJoin() throws RefusedException {
        open(Sync.ROLLBACK);
        host.listen(new HostListener() {
            @Override
            public void joined(int seat, String name) {
                host.kick(seat, "");
            }
        });
        match.connect(host.admit(Arrival.of("").players(2)), new Conditions(), journal);
        match.run(1);

        assertThat(hostSignals).containsExactly("joined 0", "left 0");
        assertThat(host.seatsTaken()).isZero();
    }

    @Test
    void theyGetAllTheirSeatsOrNone() {
        open(Settings.builder().set(Setting.SEATS, 4).set(Setting.COMPUTERS, 3), 1);
        settled(0);
        assertThat(couch(2, new Conditions()).client().seats())
                .as("computers gave up theirs")
                .containsExactly(2, 3);

        assertThatThrownBy(() -> host.admit(Arrival.of("").players(2)))
                .isInstanceOfSatisfying(
                        RefusedException.class, e -> assertThat(e.reason()).isEqualTo(CloseReason.FULL));
        assertThat(host.seatsTaken()).isEqualTo(3);
        assertThatThrownBy(() -> host.admit(Arrival.of("").players(4)))
                .hasMessage("'squares' takes at most 3 on one connection, not 4");
    }

    @Test
    void aMessageToEitherSeatReachesTheirConnection() {
        open(Sync.ROLLBACK);
        List<Integer> heard = new ArrayList<>();
        couch(2, new Conditions())
                .client()
                .messages()
                .on(game.note, delivery -> heard.add(delivery.data().get(game.number)));

        host.messages().send(To.seat(1), game.note.create().set(game.number, 1));
        host.messages().send(To.ALL, game.note.create().set(game.number, 2));
        match.run(1);

        assertThat(heard).containsExactly(1, 2);
    }

    @Test
    void offlineTheyPlayTheSameWay() {
        Offline offline = new Offline(game, game.settings(), Arrival.of("").players(2), 1, journal);
        offline.pad(1).press(game.fire);
        for (int frame = 0; frame < 10; frame++) {
            offline.poll(17.0 * frame);
        }

        assertThat(offline.view().locals()).extracting(PlayerView::name).containsExactly("Player 1", "Player 2");
        assertThat(offline.world().players())
                .extracting(player -> game.presses.get(player))
                .containsExactly(0, 1);
    }

    private TestPlayer couch(int players, Conditions conditions) {
        TestPlayer couch = match.join(Arrival.of("Ada").players(players), conditions, journal);
        couch.afterEachFrame(couch.client()::view);
        match.run(8);
        return couch;
    }

    private int x(int seat) {
        return game.pos.x(host.world(), game.square.ownedBy(host.world().player(seat)));
    }
}
