package dev.isotick.session;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.world.IntField;

/** A game that keeps no accounts, and reports a seat when its player comes or goes, or when it is asked to. */
final class Forfeit extends Game {
    final IntField seat = integer("seat");
    final Action name = action("name", seat).unpredicted();
    final Report named = report("named", seat);
    final Report came = report("came", seat);
    final Report went = report("went", seat);

    Forfeit() {
        super("forfeit");
        setSeats(3);
        setPlayersPerConnection(2);
        computer(dice -> (world, me, pad) -> {});
        onJoin((world, player) -> came.emit(world).set(seat, player.seat()));
        onLeave((world, player) -> went.emit(world).set(seat, player.seat()));
        onAction(name, (world, sender, data) -> named.emit(world).set(seat, data.get(seat)));
    }
}
