package dev.isotick.games.bluff;

import dev.isotick.game.Brain;
import dev.isotick.game.Pad;
import dev.isotick.math.Dice;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;

/** The computer player. On the host it could read every card, and reads only its own. */
final class Gambler implements Brain {
    private final Bluff game;
    private final Dice dice;
    private final int suspicion;
    private int actAt;

    Gambler(Bluff game, Dice dice) {
        this.game = game;
        this.dice = dice;
        suspicion = dice.between(-10, 10);
    }

    @Override
    public void play(World world, Player me, Pad pad) {
        Bluff.Phase phase = game.phase.get(world);
        // One that stands in for somebody does not start a match in their name.
        boolean unready = phase == Bluff.Phase.LOBBY && !game.seated.get(me) && me.presence() == Presence.HERE;
        if (!unready && (phase != Bluff.Phase.TURN || game.turn.get(world) != me.seat())) {
            actAt = 0;
        } else if (actAt == 0) {
            // The pause is the same for a lie as for the truth.
            actAt = world.tick() + (unready ? 2 : dice.between(12, 26));
        } else if (world.tick() >= actAt) {
            actAt = world.tick() + 2 * Bluff.TICKS_PER_SECOND;
            pad.act(unready ? game.ready.create() : move(world, me));
        }
    }

    private Data move(World world, Player me) {
        int good = 0;
        for (int place = 0; place < game.hand.size(me); place++) {
            good |= game.asked.get(world).isMetBy(game.hand.get(me, place)) ? 1 << place : 0;
        }
        int bad = (1 << game.hand.size(me)) - 1 - good;
        int claimed = game.claimed.get(world);

        // Ten cards pass, so the more that are claimed or in this hand, the likelier a lie.
        int doubt = 12 * claimed + 4 * (game.buried.get(world) + Integer.bitCount(good)) + (good == 0 ? 25 : 0) - 15;
        if (game.mustCall(world) || (claimed > 0 && dice.below(100) < doubt + suspicion)) {
            return game.call.create();
        }
        boolean lies = good == 0 || (bad != 0 && dice.chance(2, 5));
        int places = lies ? bad : good;
        for (int count = dice.between(1, lies ? 2 : Bluff.MAX_LAID); Integer.bitCount(places) > count; ) {
            places &= places - 1;
        }
        return game.lay.create().set(game.places, places);
    }
}
