package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.timeline.Command;
import dev.isotick.testing.Fidget;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class HostingTest extends MatchFixture {
    @ParameterizedTest
    @EnumSource(Sync.class)
    void h3AGameThatThrowsEndsItsOwnRoomWithAReason(Sync sync) {
        open(sync);
        TestMatch neighbour = new TestMatch(game, 2);
        TestPlayer bystander = neighbour.join("b", new Conditions());
        TestPlayer player = settled(100);
        host.act(game.doom.create());
        match.run(1);
        neighbour.run(2);

        assertThat(player.client().closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
        assertThat(player.client().closure().detail()).contains("'extra'", "doomed");
        assertThat(host.reserve("late")).isNull();
        assertThat(bystander.client().state()).isEqualTo(Session.State.PLAYING);
        neighbour.assertInSync();
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void h4AClientThatStopsReadingIsCutAndNobodyElseNotices(Sync sync) {
        open(sync);

        TestPlayer other = settled(20).playWith(new Fidget(game, 1));
        double filled = onHost(other, Meter.FILLED_TICKS);
        // It goes on sending, so only its missing acks give it away.
        RawClient raw = new RawClient(match, game);

        for (int i = 0; i < 14; i++) {
            raw.connection.messages.send(Control.HIDDEN.begin().bits(0, 1).toBytes());
            raw.connection.flush();
            match.run(0.5);
        }
        assertThat(host.world().players()).extracting(Player::presence).containsExactly(Presence.HERE, Presence.LOST);
        raw.connection.receive(match.nowMs(), 60_000);
        raw.connection.receive(match.nowMs(), 60_000);
        assertThat(raw.connection.closure().reason()).isEqualTo(CloseReason.TOO_SLOW);
        assertThat(onHost(other, Meter.FILLED_TICKS)).isEqualTo(filled);
        assertThat(meter(other, Meter.SEEKS)).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"ROLLBACK", "STATE"})
    void aPredictedTickThatThrowsIsDiscardedAndPlayGoesOn(Sync sync) {
        open(sync);
        TestPlayer player = settled(300);
        game.extra = world -> {
            if (game.shot.count(world) > 0) {
                throw new IllegalStateException("only a wrong guess gets here");
            }
        };
        host.act(game.declareTruce.create());
        player.pad().press(game.fire);
        match.run(3);
        assertThat(meter(player, Meter.FAILED_PREDICTIONS)).isPositive();
        assertThat(player.client().tick()).isGreaterThan(host.tick());
        match.assertInSync();
    }

    @Test
    void rulesCannotQueueAHostAction() {
        open(Sync.ROLLBACK);
        game.extra = world -> host.act(game.nudgeStone.create());
        match.connect("p", new Conditions(), new Journal());
        match.run(1);
        assertThat(host.closure().detail()).contains("rules cannot queue an action");
    }

    @Test
    void aClientThatSendsAHostsActionIsClosed() {
        open(Sync.ROLLBACK);
        RawClient raw = new RawClient(match, game);
        BitWriter block = new BitWriter()
                .count(0)
                .bits(0, 1)
                .bits(host.tick(), 31)
                .count(0)
                .bits(0, 1)
                .count(1)
                .count(0);
        Command.write(block, game.rulebook(), game.doom.create());
        raw.send(block);
        assertThat(raw.connection.closure()).isEqualTo(CloseReason.BAD_PACKET.because("only the host may send 'doom'"));
        assertThat(host.closure()).isNull();
    }

    @Test
    void aComputerGivesUpItsSeatToAPersonAndTakesItBack() {
        open(Settings.builder().set(Setting.SEATS, 2).set(Setting.COMPUTERS, 2), 1);
        settled(20);
        assertThat(host.world().players()).extracting(Player::computer).containsExactly(false, true);
        TestPlayer second = settled(20);
        assertThat(host.world().players()).extracting(Player::computer).containsExactly(false, false);
        assertThat(host.reserve("third")).isNull();
        second.client().leave();
        match.run(1);
        assertThat(host.world().players()).extracting(Player::computer).containsExactly(false, true);
        assertThat(game.square.count(host.world())).isEqualTo(2);
        match.assertInSync();
    }

    @Test
    void aTicketWorksOnceAndExpires() {
        open(Settings.builder().set(Setting.SEATS, 2), 1);
        String used = host.reserve("a").ticket();
        String expired = host.reserve("b").ticket();
        assertThat(present(used)).isNull();
        assertThat(present(used)).isEqualTo(CloseReason.BAD_TICKET);
        match.run(21);
        assertThat(host.seatsTaken()).isEqualTo(1);
        assertThat(present(expired)).isEqualTo(CloseReason.BAD_TICKET);
    }

    @Test
    void anEmptyRoomDoesNotTickAndClosesAfterItsTime() {
        open(Settings.builder().set(Setting.EMPTY_ROOM_SECONDS, 60), 1);
        settled(20).client().leave();
        match.run(1);
        int tick = host.tick();
        match.run(55);
        assertThat(host.tick()).isEqualTo(tick);
        assertThat(host.world().players()).isEmpty();
        assertThat(host.closure()).isNull();
        match.run(5);
        assertThat(host.closure().reason()).isEqualTo(CloseReason.ROOM_CLOSED);
    }

    @Test
    void namesStayTextInAnyScriptWithoutControlCharacters() {
        open(Sync.ROLLBACK);
        for (String name : List.of(" <b>李😀\n" + (char) 0x202e + "x ", "", "w".repeat(100))) {
            match.join(name, new Conditions());
        }
        assertThat(host.world().players())
                .extracting(Player::name)
                .containsExactly("<b>李😀  x", "Player 2", "w".repeat(24));
    }

    private CloseReason present(String ticket) {
        InProcessTransport wire = new InProcessTransport();
        host.accept(wire.otherEnd());
        Client client = new Client(game, wire, ticket, new Journal());
        for (int i = 0; i < 10; i++) {
            client.poll(match.nowMs());
            match.run(0.02);
        }
        return client.closure() == null ? null : client.closure().reason();
    }
}
