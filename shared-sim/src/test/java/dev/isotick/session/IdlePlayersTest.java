package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Action;
import dev.isotick.game.Button;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Conditions;
import dev.isotick.world.IntField;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdlePlayersTest {
    private static final class Turns extends Game {
        final Button wave = button("wave");
        final IntField turn = global(integer("turn").initially(-1));
        final Action pass = action("pass", turn);

        Turns(boolean takesTurns, int idleSeconds) {
            super("turns");
            setTicksPerSecond(10);
            setDefaults(Settings.builder().set(Setting.IDLE_SECONDS, idleSeconds));
            onAction(pass, (world, player, data) -> turn.set(world, data.get(turn)));
            if (takesTurns) {
                setExpectedToPlay((world, player) -> turn.get(world) == player.seat());
            }
        }
    }

    private final List<Integer> warnings = new ArrayList<>();
    private TestMatch match;
    private TestPlayer idler;

    @Test
    void anIdleStrangerIsWarnedAndThenMakesWay() {
        Turns game = open(new Turns(false, 90), true);
        busy(game);

        match.run(68);
        assertThat(warnings).isEmpty();
        match.run(20);
        assertThat(warnings).containsExactly(20);
        assertThat(idler.client().closure()).isNull();
        match.run(4);

        assertThat(idler.client().closure().reason()).isEqualTo(CloseReason.IDLE);
        assertThat(match.host().seatsTaken()).isOne();
    }

    @Test
    void anyPressTakesTheWarningBack() {
        Turns game = open(new Turns(false, 10), true);
        busy(game);

        for (int i = 0; i < 3; i++) {
            match.run(8);
            idler.pad().press(game.wave);
        }
        match.run(2);

        assertThat(warnings).containsExactly(5, 0, 5, 0, 5, 0);
        assertThat(idler.client().closure()).isNull();
    }

    @ParameterizedTest
    @CsvSource({"false, true, 10", "true, false, 10", "true, true, 0"})
    void nobodyIdlesAmongFriendsOrAloneOrWhereTheAuthorSaysSo(boolean isPublic, boolean hasCompany, int seconds) {
        Turns game = open(new Turns(false, seconds), isPublic);
        if (hasCompany) {
            busy(game);
        }

        match.run(120);

        assertThat(warnings).isEmpty();
        assertThat(idler.client().closure()).isNull();
    }

    @Test
    void waitingForOnesTurnIsNotIdling() {
        Turns game = open(new Turns(true, 10), true);
        TestPlayer other = busy(game);
        match.run(120);
        assertThat(warnings).isEmpty();

        other.pad().act(game.pass.create().set(game.turn, 0));
        match.run(12);

        assertThat(idler.client().closure().reason()).isEqualTo(CloseReason.IDLE);
    }

    @Test
    void aHiddenTabHasLongerAndGetsItsWarningWhenItIsBack() {
        busy(open(new Turns(false, 90), true));
        idler.client().setHidden(true);
        match.run(250);

        idler.client().setHidden(false);
        match.run(15);

        assertThat(warnings).containsExactly(20);
        assertThat(idler.client().closure()).isNull();
    }

    @Test
    void ofTwoWhoIdleOneIsLeft() {
        open(new Turns(false, 10), true);
        match.join("other", new Conditions());

        match.run(60);

        assertThat(match.host().seatsTaken()).isOne();
    }

    private Turns open(Turns game, boolean isPublic) {
        match = new TestMatch(isPublic ? Host.builder(game).amongStrangers() : Host.builder(game), 1);
        idler = match.join("idler", new Conditions(), new SessionListener() {
            @Override
            public void idle(int secondsLeft) {
                warnings.add(secondsLeft);
            }
        });
        return game;
    }

    private TestPlayer busy(Turns game) {
        return match.join("busy", new Conditions())
                .playWith((world, me, pad) -> pad.set(game.wave, world.tick() % 20 < 10));
    }
}
