package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AllowedModesTest {
    @Test
    void aGameOffersOnlyItsDefaultModeUnlessItSaysMore() {
        Game dealt = new Game("dealt") {
            {
                setDefaults(Settings.builder().sync(Sync.STATE));
            }
        };

        assertThat(new Game("open") {}.modes()).containsExactly(Sync.ROLLBACK);
        assertThat(dealt.modes()).containsExactly(Sync.STATE);
    }

    @Test
    void aHiddenFieldOrAScopeLeavesOnlyState() {
        Game owned = new Game("owned") {
            {
                perPlayer(integer("hand").ownerOnly());
            }
        };
        Game kept = new Game("kept") {
            {
                perPlayer(integer("role").hostOnly());
            }
        };
        Game foggy = new Game("foggy") {
            {
                setScope(Scope.everything().where((world, viewer, entity) -> false));
            }
        };

        assertThat(List.of(owned, kept, foggy))
                .allSatisfy(game -> assertThat(game.modes()).containsExactly(Sync.STATE));
    }

    @Test
    void anAuthorsWordStands() {
        Game game = new Game("thrifty") {
            {
                perPlayer(integer("reload").ownerOnly());
                setModes(Sync.LOCKSTEP, Sync.ROLLBACK, Sync.LOCKSTEP);
            }
        };

        assertThat(game.modes()).containsExactly(Sync.ROLLBACK, Sync.LOCKSTEP);
    }
}
