package dev.isotick.games.bluff;

import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.world.Player;
import dev.isotick.world.Presence;
import dev.isotick.world.World;
import java.util.List;

/** Starts the match, deals, passes the turn, and names the winner. */
final class Dealer {
    private static final int WINNER_SECONDS = 6;

    private final Bluff game;

    Dealer(Bluff game) {
        this.game = game;
    }

    /** Computers do not start a match among themselves, and nobody waits for a player who is away. */
    void startIfReady(World world) {
        List<Player> players = world.players();
        boolean personReady = false;
        for (Player player : players) {
            if (!game.seated.get(player) && player.presence() == Presence.HERE) {
                return;
            }
            personReady |= game.seated.get(player) && !player.computer();
        }
        if (personReady && players.size() > 1) {
            world.setLocked(true);
            players.forEach(player -> game.livesLeft.set(player, game.startingLives.get(world)));
            dealOrFinish(world);
        }
    }

    void dealOrFinish(World world) {
        List<Player> living = world.players();
        living.removeIf(player -> game.livesLeft.get(player) == 0);
        clearTable(world);
        if (living.size() > 1) {
            deal(world, living);
        } else {
            finish(world, living.isEmpty() ? world.nobody() : living.get(0));
        }
    }

    /** Gives the turn to the first player with a life, going round from a seat. */
    void passTurn(World world, int fromSeat) {
        int seat = fromSeat % world.seats();
        while (game.livesLeft.get(world.player(seat)) == 0) {
            seat = (seat + 1) % world.seats();
        }
        game.turn.set(world, seat);
        game.enter(world, Phase.TURN, game.turnSeconds.get(world));
    }

    /** A player who leaves takes their cards with them, so the deal is void. */
    void fold(World world, Player player) {
        if (game.phase.get(world) == Phase.TURN && game.livesLeft.get(player) > 0) {
            game.enter(world, Phase.SHOWDOWN, 0);
        }
        game.livesLeft.set(player, 0);
    }

    private void deal(World world, List<Player> living) {
        for (Card card : Card.values()) {
            for (int copy = 0; copy < card.copies; copy++) {
                game.deck.add(world, card.ordinal());
            }
        }
        game.deck.shuffle(world, World.GLOBAL, world.secret());
        for (Player player : living) {
            for (int i = 0; i < Bluff.HAND; i++) {
                game.hand.add(player, game.deck.remove(world, 0));
            }
            game.held.set(player, Bluff.HAND);
        }
        game.asked.set(world, Card.values()[world.random().below(Card.MASK.ordinal())]);
        passTurn(world, Math.max(0, game.loser.get(world)));
        game.dealt.emit(world);
    }

    private void finish(World world, Player winner) {
        game.winner.set(world, winner.seat());
        game.result.emit(world).set(game.winner, winner.seat()).set(game.winnerName, winner.name());
        game.won.emit(world);
        game.enter(world, Phase.OVER, WINNER_SECONDS);
    }

    private void clearTable(World world) {
        for (Player player : world.players()) {
            game.hand.clear(player);
            game.held.set(player, 0);
        }
        game.deck.clear(world);
        game.claim.clear(world);
        game.shown.clear(world);
        game.claimed.set(world, 0);
        game.buried.set(world, 0);
    }
}
