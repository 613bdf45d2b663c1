package dev.isotick.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.game.Game;
import org.junit.jupiter.api.Test;

class SchemaTest {
    private static final class Blank extends Game {
        Blank() {
            super("blank");
        }

        void takeActionWithNoRule() {
            action("idle");
        }

        void nameTwoInputsAlike() {
            button("go");
            button("go");
        }
    }

    private final Blank game = new Blank();
    private final Schema schema = game;

    @Test
    void aBadDeclarationNamesItsCause() {
        IntField hp = schema.integer("hp");
        Prefab rock = schema.prefab("rock", hp);
        assertThatThrownBy(() -> schema.fixed("hp")).hasMessageContaining("two fields are named 'hp'");
        assertThatThrownBy(() -> schema.prefab("rock")).hasMessageContaining("'rock' is taken");
        assertThatThrownBy(() -> schema.bool("a b")).hasMessageContaining("'a b' is not a name");
        assertThatThrownBy(() -> schema.prefab("twin", hp, hp))
                .hasMessageContaining("'twin' lists the field 'hp' twice");
        assertThatThrownBy(() -> schema.prefab("alien", new Sampler().pos)).hasMessageContaining("another Game object");
        assertThatThrownBy(() -> schema.list("deck", 4001)).hasMessageContaining("'deck' must hold 1 to 4000");
        assertThatThrownBy(() -> schema.choice("suit", new Sampler.Suit[] {Sampler.Suit.SPADES}))
                .hasMessageContaining("'suit' needs its enum's values()");
        assertThatThrownBy(() -> hp.range(2, 1)).hasMessageContaining("the range of 'hp'");
        assertThatThrownBy(() -> rock.limit(0)).hasMessageContaining("the limit of 'rock'");
        assertThatThrownBy(game::nameTwoInputsAlike).hasMessageContaining("two inputs are named 'go");
    }

    @Test
    void nothingCanBeDeclaredOnceTheGameIsInUse() {
        IntField hp = schema.integer("hp");
        game.rulebook();
        assertThatThrownBy(() -> schema.integer("late")).hasMessageContaining("already in use");
        assertThatThrownBy(() -> hp.range(0, 1)).hasMessageContaining("already in use");
    }

    @Test
    void aWorldThatIsTooLargeNamesThePrefab() {
        schema.playerPrefab("dust").limit(500_000);
        assertThatThrownBy(game::rulebook).hasMessageContaining("with 'dust' the world passes");
    }

    @Test
    void anActionNeedsARule() {
        game.takeActionWithNoRule();
        assertThatThrownBy(game::rulebook).hasMessageContaining("'idle' does nothing");
    }

    @Test
    void theFingerprintFollowsTheSchema() {
        schema.global(schema.integer("hp"));
        assertThat(game.rulebook().fingerprint())
                .isNotEqualTo(new Blank().rulebook().fingerprint());
        assertThat(new Sampler().rulebook().fingerprint())
                .isEqualTo(new Sampler().rulebook().fingerprint());
    }
}
