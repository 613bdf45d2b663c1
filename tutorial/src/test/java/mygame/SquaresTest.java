package mygame;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.isotick.testing.SyncTest;
import dev.isotick.testing.TestMatch;
import dev.isotick.testing.TestPlayer;
import dev.isotick.transport.Conditions;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;

class SquaresTest {
    private final Squares game = new Squares();
    private final TestMatch match = new TestMatch(game, 1);
    private final TestPlayer ada = match.join("Ada", Conditions.parse("rtt:150,jitter:30,loss:5"));
    private final TestPlayer bob = match.join("Bob", Conditions.parse("rtt:40"));

    @Test
    void bobSeesAdaWalkOverABadLink() {
        ada.pad().set(game.move, 1, 0);
        match.run(1);
        ada.pad().release();
        match.run(2);

        World world = bob.world();
        int square = game.square.ownedBy(ada.in(world));
        assertEquals(5 + 8, game.pos.x(world, square), 0.5);
        match.assertInSync();
    }

    @Test
    void aHitScoresOnce() {
        ada.pad().press(game.fire);
        match.run(3);

        World world = bob.world();
        assertEquals(1, game.score.get(ada.in(world)));
        assertEquals(0, game.shot.count(world));
        match.assertInSync();
    }

    @Test
    void everyTickCanBeRewound() {
        new SyncTest(new Squares(), 1).run(30);
    }
}
