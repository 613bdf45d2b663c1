package dev.isotick.games.bluff;

import dev.isotick.game.Action;
import dev.isotick.game.Event;
import dev.isotick.game.Game;
import dev.isotick.game.Report;
import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.world.BoolField;
import dev.isotick.world.EnumField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.TextField;
import dev.isotick.world.World;

/**
 * Bluff's state and moves. Each deal asks for one kind of card. In turn, a player lays cards face down and claims that
 * they are that kind, or calls the last claim a lie. The cards are shown, and whoever was wrong loses a life.
 *
 * <p>All the secrecy is in three declarations: {@link #hand}, {@link #deck} and {@link #claim}.
 */
public final class Bluff extends Game {
    public static final int TICKS_PER_SECOND = 10;
    public static final int HAND = 5;
    public static final int MAX_LAID = 3;
    public static final int SHOWDOWN_SECONDS = 4;

    /** What the table is doing. */
    public enum Phase {
        LOBBY,
        TURN,
        SHOWDOWN,
        OVER
    }

    public final IntField startingLives = option(integer("lives").range(1, 5).initially(2));
    public final IntField turnSeconds =
            option(integer("turnSeconds").range(5, 120).initially(20));

    /** Cards are held as {@link Card#ordinal}. */
    public final ListField hand = perPlayer(list("hand", HAND).ownerOnly());

    final ListField deck = global(list("deck", Card.IN_DECK).hostOnly());

    /** The cards that were laid last, face down. */
    final ListField claim = global(list("claim", MAX_LAID).hostOnly());

    public final BoolField seated = perPlayer(bool("seated"));
    public final IntField livesLeft = perPlayer(integer("livesLeft").range(0, 5));
    public final IntField held = perPlayer(integer("held").range(0, HAND));

    public final EnumField<Phase> phase = global(choice("phase", Phase.values()));
    public final IntField deadline = global(integer("deadline"));
    public final EnumField<Card> asked = global(choice("asked", Card.values()));
    public final IntField turn = global(integer("turn").initially(-1));
    public final IntField claimant = global(integer("claimant").initially(-1));
    public final IntField claimed = global(integer("claimed"));
    public final IntField buried = global(integer("buried"));
    public final ListField shown = global(list("shown", MAX_LAID));
    public final IntField loser = global(integer("loser").initially(-1));
    public final IntField winner = global(integer("winner").initially(-1));

    /** One bit for each place in the hand. A move names places, so a client cannot play a card that it lacks. */
    public final IntField places = integer("places").range(0, (1 << HAND) - 1);

    public final Action ready = action("ready").unpredicted();
    public final Action lay = action("lay", places).unpredicted();
    public final Action call = action("call").unpredicted();

    public final Event dealt = event("dealt");
    public final Event laid = event("laid");
    public final Event called = event("called");
    public final Event won = event("won");

    public final TextField winnerName = text("winnerName", 32);
    public final Report result = report("result", winner, winnerName);

    public Bluff() {
        super("bluff");
        describe("Bluff", "Lay cards face down and say what they are. Lie well, and catch those who don't.");
        setSeats(2, 4);
        setTicksPerSecond(TICKS_PER_SECOND);
        // With no late window, no client can see a showdown and then slip a move in before it.
        setDefaults(
                Settings.builder().sync(Sync.STATE).set(Setting.COMPUTERS, 3).set(Setting.LATE_WINDOW_TICKS, 0));
        computer(dice -> new Gambler(this, dice));
        enableChat();

        setExpectedToPlay((world, player) -> phase.get(world) == Phase.LOBBY
                ? !seated.get(player)
                : phase.get(world) == Phase.TURN && turn.get(world) == player.seat());
        Dealer dealer = new Dealer(this);
        Moves moves = new Moves(this, dealer);
        onAction(ready, moves::whyNotReady, (world, player, data) -> seated.set(player, true));
        onAction(lay, moves::whyNotLay, (world, player, data) -> moves.lay(world, player, data.get(places)));
        onAction(call, moves::whyNotCall, (world, player, data) -> moves.call(world, player));
        onLeave(dealer::fold);
        system("clock", world -> {
                    boolean due = world.tick() >= deadline.get(world);
                    switch (phase.get(world)) {
                        case LOBBY -> dealer.startIfReady(world);
                        case TURN -> {
                            if (due) {
                                moves.moveForLatePlayer(world);
                            }
                        }
                        case SHOWDOWN -> {
                            if (due) {
                                dealer.dealOrFinish(world);
                            }
                        }
                        case OVER -> {
                            if (due) {
                                world.end();
                            }
                        }
                    }
                })
                .hostOnly();
    }

    /** Returns whether the last claim emptied a hand, so that it has to be called. */
    boolean mustCall(World world) {
        return claimed.get(world) > 0 && held.get(world.player(claimant.get(world))) == 0;
    }

    void enter(World world, Phase next, int seconds) {
        phase.set(world, next);
        deadline.set(world, world.tick() + seconds * TICKS_PER_SECOND);
    }
}
