package dev.isotick.games.bluff;

import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.World;
import org.jspecify.annotations.Nullable;

/** What a player may do, and what follows. A refusal goes to its sender, so it draws only on what they know. */
final class Moves {

    private final Bluff game;
    private final Dealer dealer;

    Moves(Bluff game, Dealer dealer) {
        this.game = game;
        this.dealer = dealer;
    }

    @Nullable
    String whyNotReady(World world, Player player, Data unused) {
        return game.phase.get(world) == Phase.LOBBY ? null : "The match has started.";
    }

    @Nullable
    String whyNotLay(World world, Player player, Data move) {
        int places = move.get(game.places);
        if (!hasTurn(world, player)) {
            return "It is not your turn.";
        } else if (game.mustCall(world)) {
            return "Those were their last cards: you must call.";
        } else if (places == 0 || Integer.bitCount(places) > Bluff.MAX_LAID) {
            return "Pick one to three cards.";
        }
        return places >> game.held.get(player) == 0 ? null : "You do not hold that card.";
    }

    @Nullable
    String whyNotCall(World world, Player player, Data unused) {
        if (!hasTurn(world, player)) {
            return "It is not your turn.";
        }
        return game.claimed.get(world) > 0 ? null : "There is no claim to call yet.";
    }

    void lay(World world, Player player, int places) {
        game.buried.add(world, game.claimed.get(world));
        game.claim.clear(world);
        for (int place = Bluff.HAND - 1; place >= 0; place--) {
            if ((places >> place & 1) != 0) {
                game.claim.add(world, game.hand.remove(player, place));
            }
        }
        game.held.set(player, game.hand.size(player));
        game.claimed.set(world, game.claim.size(world));
        game.claimant.set(world, player.seat());
        game.laid.emit(world);
        dealer.passTurn(world, player.seat() + 1);
    }

    /** This is the one place where a card goes from a hidden field to an open one. */
    void call(World world, Player caller) {
        boolean honest = true;
        for (int i = 0; i < game.claim.size(world); i++) {
            int card = game.claim.get(world, i);
            game.shown.add(world, card);
            honest &= game.asked.get(world).isMetBy(card);
        }
        Player loser = honest ? caller : world.player(game.claimant.get(world));
        game.livesLeft.add(loser, -1);
        game.loser.set(world, loser.seat());
        game.called.emit(world);
        game.enter(world, Phase.SHOWDOWN, Bluff.SHOWDOWN_SECONDS);
    }

    /** It lays the first card, whatever that is: a choice by the cards would tell the others something. */
    void moveForLatePlayer(World world) {
        Player player = world.player(game.turn.get(world));
        if (game.mustCall(world)) {
            call(world, player);
        } else {
            lay(world, player, 1);
        }
    }

    private boolean hasTurn(World world, Player player) {
        return game.phase.get(world) == Phase.TURN && game.turn.get(world) == player.seat();
    }
}
