package dev.isotick.internal.client.input;

import dev.isotick.internal.control.Welcome;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.StreamSender;

/** The outboxes of one connection's seats. All are sampled for the same ticks. */
public final class Outboxes {
    private final InputOutbox[] each;

    /** Takes what is kept for each player at this keyboard, in the order of their seats. */
    public Outboxes(Rulebook rules, Welcome welcome, KeptActions[] kept, StreamSender stream) {
        Party party = welcome.party();
        each = new InputOutbox[party.size()];
        for (int player = 0; player < each.length; player++) {
            each[player] = new InputOutbox(rules, kept[player], player, party.seat(player), stream);
            each[player].numberActionsFrom(welcome.actions()[player]);
        }
    }

    public InputOutbox of(int player) {
        return each[player];
    }

    /** Says at which moment the players last saw the others, where that is not the present. */
    public void setViewedTick(double tick) {
        for (InputOutbox outbox : each) {
            outbox.viewedTick = tick;
        }
    }

    /** Gives each tick in a range its inputs, unless it has them already. Returns whether any was new. */
    public boolean sample(int fromTick, int throughTick) {
        boolean sampled = false;
        for (InputOutbox outbox : each) {
            sampled |= outbox.sample(fromTick, throughTick);
        }
        return sampled;
    }

    /** Puts what has been sampled on the stream. */
    public void closeBlocks() {
        for (InputOutbox outbox : each) {
            outbox.closeBlock();
        }
    }

    public int newestTick() {
        return each.length == 0 ? -1 : each[0].newestTick();
    }

    /** Adds these seats' part to the guess at a tick, in seat order, as the host will. */
    public void predict(Frame frame, int tick, int firstOpenTick) {
        for (InputOutbox outbox : each) {
            outbox.predict(frame, tick, firstOpenTick);
        }
    }
}
