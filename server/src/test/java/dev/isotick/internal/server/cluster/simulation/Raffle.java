package dev.isotick.internal.server.cluster.simulation;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.world.BoolField;
import dev.isotick.world.IntField;

/** A game whose winners the host draws. Its world sums up every result that its recording stands by. */
final class Raffle extends Game {
    static final int SEATS = 6;

    final IntField winner = integer("winner");
    final BoolField last = bool("last");
    final IntField draws = global(integer("draws"));
    final IntField digest = global(integer("digest"));
    final Action draw = action("draw", winner, last);
    final Report result = report("result", winner);

    Raffle() {
        super("raffle");
        setSeats(SEATS);
        onAction(draw, (world, sender, data) -> {
            result.emit(world).set(winner, data.get(winner));
            draws.set(world, draws.get(world) + 1);
            digest.set(world, digest.get(world) + digestOf(world.tick(), data.get(winner)));
            if (data.get(last)) {
                world.end();
            }
        });
    }

    static int digestOf(int tick, int winner) {
        return (tick * 31 + 7) * (winner | 1);
    }
}
