package dev.isotick.internal.server.matchmaking;

import dev.isotick.game.Action;
import dev.isotick.game.Game;
import dev.isotick.game.MatchQueue;
import dev.isotick.game.Report;
import dev.isotick.game.Teams;
import dev.isotick.world.IntField;

/** Two against two, until the host says who has won. */
final class Contest extends Game {
    final IntField rounds = option(integer("rounds").range(1, 9).initially(3));
    final IntField gold = profile(integer("gold"));
    final IntField winner = integer("winner");
    final Action finish = action("finish", winner).hostOnly();
    final Action earn = action("earn").hostOnly();
    final Report result = report("result", winner);
    final Teams teams = teams();

    Contest() {
        super("contest");
        setSeats(4);
        enableAccounts();
        computer(dice -> (world, me, pad) -> {});
        replaceLeavers();
        queue("pairs", MatchQueue.teams(2, 2).rated().filter(rounds));
        queue("duel", MatchQueue.teams(1, 1).rated().arriveWithin(1));
        queue("solo", MatchQueue.teams(1, 1).rated().computersAfter(0));
        onAction(earn, (world, sender, data) -> world.players().forEach(player -> gold.add(player, 5)));
        onAction(finish, (world, sender, data) -> {
            teams.declareWinner(world, data.get(winner));
            result.emit(world).set(winner, data.get(winner));
            world.end();
        });
    }
}
