package dev.isotick.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.IntField;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A server does not show a game's secrets unless its author has chosen to. */
class SecretModeTest {
    private static class Dicer extends Game {
        final IntField face = global(integer("face"));
        final Action roll = action("roll").hostOnly();

        Dicer() {
            super("dicer");
            setDefaults(Settings.builder().set(Setting.SPECTATORS, 1));
            onAction(
                    roll,
                    (world, sender, data) -> face.set(world, 1 + world.secret().below(6)));
        }
    }

    private final Dicer game = new Dicer();

    @Test
    void aGuardedRoomOfAGameThatChoseNoModeEndsAtTheFirstDrawAndSaysWhatToDo() {
        Host host = rolled(game, Host.builder(game).guardSecrets());

        assertThat(host.closure().reason()).isEqualTo(CloseReason.GAME_FAILED);
        assertThat(host.closure().detail()).contains("world.secret()", "rollback", "sync(Sync.STATE)");
        assertThat(game.face.get(host.world())).isZero();
    }

    @Test
    void oneThatDrawsAsItStartsIsNotOpened() {
        Game shuffler = new Dicer() {
            {
                onStart(world -> world.secret().bits());
            }
        };

        assertThatThrownBy(() -> Host.builder(shuffler).guardSecrets().build()).hasMessageContaining("world.secret()");
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void anAuthorsChoiceStands(Sync sync) {
        Dicer byDefault = new Dicer() {
            {
                setDefaults(Settings.builder().sync(sync));
            }
        };
        Dicer byModes = new Dicer() {
            {
                setModes(Sync.values());
            }
        };

        assertDraws(byDefault, Host.builder(byDefault).guardSecrets());
        assertDraws(byModes, Host.builder(byModes).settings(in(sync)).guardSecrets());
    }

    @ParameterizedTest
    @EnumSource(Sync.class)
    void aTestRunsItInAnyMode(Sync sync) {
        assertDraws(game, Host.builder(game).settings(in(sync)));
    }

    @Test
    void aRoomThatWasSavedCarriesOn() {
        MemorySink sink = new MemorySink(game, game.settings());
        rolled(game, Host.builder(game).recordTo(sink)).close(CloseReason.MOVING.because(""));
        sink.bytes();

        assertDraws(game, Host.builder(game).takeUp(sink.recover()).guardSecrets());
    }

    private static Settings in(Sync sync) {
        return Settings.builder().sync(sync).build();
    }

    private static void assertDraws(Dicer game, Host.Builder room) {
        Host host = rolled(game, room);
        assertThat(host.closure()).isNull();
        assertThat(game.face.get(host.world())).isBetween(1, 6);
    }

    private static Host rolled(Dicer game, Host.Builder room) {
        TestMatch match = new TestMatch(room, 1);
        match.host().act(game.roll.create());
        match.run(1);
        return match.host();
    }
}
