package dev.isotick.internal.dice;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Dice;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Numbers that depend on the room's seed, the tick, the rule that is running, the entity they are drawn for and how
 * many it has drawn. What other entities draw does not matter, so a client with part of the world gets the same.
 */
public final class OpenDice {
    public static final Function<Store, OpenDice> KEY = OpenDice::new;

    private final Store store;
    private final @Nullable Cup[] cups;
    private int rule;
    private int turn = 1;

    /** What all of one turn's draws have in common, and the turn that it was worked out for. */
    private int moment;

    private int momentTurn;

    private OpenDice(Store store) {
        this.store = store;
        cups = new Cup[store.layout.slots];
    }

    /** Starts every entity's count again, for a rule with a number that is its own within the tick. */
    public void beginRule(int number) {
        rule = number;
        turn++;
    }

    public Dice of(int id) {
        int slot = Math.min(Layout.slot(id), cups.length - 1);
        Cup cup = cups[slot];
        if (cup == null) {
            cup = new Cup(slot);
            cups[slot] = cup;
        }
        return cup;
    }

    private final class Cup extends Dice {
        private final int slot;
        private int lastTurn;
        private int draws;

        Cup(int slot) {
            this.slot = slot;
        }

        @Override
        public int bits() {
            store.requireOpen();
            if (lastTurn != turn) {
                lastTurn = turn;
                draws = 0;
            }
            if (momentTurn != turn) {
                momentTurn = turn;
                moment = Hash.add(
                        Hash.add(Hash.add(0, store.get(Layout.WORLD_ID, store.layout.seed)), store.tick()), rule);
            }
            return Hash.finish(Hash.add(Hash.add(moment, slot), draws++));
        }
    }
}
