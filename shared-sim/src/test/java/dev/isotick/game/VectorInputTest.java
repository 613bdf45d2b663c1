package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.testing.TestMatch;
import dev.isotick.transport.Conditions;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;

class VectorInputTest {
    static final class Chase extends Game {
        final Stick move = stick("move");
        final Pointer aim = pointer("aim");
        final Vec2Field held = perPlayer(vec2("held"));
        final Vec2Field pos = perPlayer(vec2("pos"));

        Chase() {
            super("chase");
            playerSystem("chase", (world, player) -> {
                held.set(world, player.id(), move.get(player));
                Vec2 at = pos.get(world, player.id());
                Vec2 next = at.plus(aim.get(player).minus(at).capped(Fix.ONE));
                pos.set(world, player.id(), next.clamped(new Vec2(0, Fix.of(-8)), new Vec2(Fix.of(9), 0)));
            });
        }
    }

    @Test
    void aRuleReadsAsVectorsWhatAPadWasGivenAsVectors() {
        Chase game = new Chase();
        TestMatch match = new TestMatch(game, 1);
        Pad pad = match.join("Ada", new Conditions()).pad();
        World world = match.host().world();
        int ada = world.player(0).id();

        pad.set(game.move, new Vec2(0, -Fix.ONE));
        pad.set(game.aim, new Vec2(Fix.of(3), Fix.of(-4)));
        match.runUntil("a step", 1, () -> game.pos.x(world, ada) != 0);
        assertThat(game.pos.get(world, ada).length()).isCloseTo(Fix.ONE, within(2));
        match.run(1);
        assertThat(game.held.get(world, ada)).isEqualTo(new Vec2(0, -Fix.ONE));
        assertThat(game.pos.get(world, ada)).isEqualTo(new Vec2(Fix.of(3), Fix.of(-4)));

        pad.set(game.aim, new Vec2(Fix.of(30), Fix.of(-40)));
        match.run(1);
        assertThat(game.pos.get(world, ada)).isEqualTo(new Vec2(Fix.of(9), Fix.of(-8)));
    }
}
