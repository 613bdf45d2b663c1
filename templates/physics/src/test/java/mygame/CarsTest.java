package mygame;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;

class CarsTest {
    private final Cars game = new Cars();
    private final TestMatch match = new TestMatch(game, 1);
    private final TestPlayer ada = match.join("Ada", Conditions.parse("rtt:150,jitter:30,loss:5"));
    private final TestPlayer bob = match.join("Bob", Conditions.parse("rtt:40"));

    @Test
    void bobSeesAdaKnockTheBallOverABadLink() {
        ada.pad().set(game.move, 0, -1);
        match.run(1.2);
        ada.pad().release();
        match.run(0.5);

        World world = bob.world();
        assertTrue(game.pos.x(world, game.ball.first(world)) > 17);
        match.assertInSync();
    }
}
