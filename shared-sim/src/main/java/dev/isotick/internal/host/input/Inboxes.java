package dev.isotick.internal.host.input;

import dev.isotick.game.Settings;
import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.time.BufferDepth;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.wire.Rejection;
import dev.isotick.internal.wire.Rejections;
import java.util.function.IntFunction;

/** The inboxes of one connection's seats. They are timed as one, since one clock samples them all. */
public final class Inboxes {
    private final InputInbox[] each;
    private final BufferDepth depth;
    private Rejections rejections = new Rejections();
    /** The share of recent ticks whose input was not in on time. A new connection has yet to earn being waited for. */
    private double lateness = 1;

    public Inboxes(Rulebook rules, Party party, Settings settings) {
        each = new InputInbox[party.size()];
        for (int player = 0; player < each.length; player++) {
            each[player] = new InputInbox(rules, party.seat(player), settings);
        }
        depth = each.length == 0 ? new BufferDepth() : each[0].depth;
    }

    public InputInbox of(int player) {
        return each[player];
    }

    public BufferDepth depth() {
        return depth;
    }

    /** Starts on a new connection's stream. What the last one sent still counts. */
    public void restart(Rejections newRejections) {
        rejections = newRejections;
        for (InputInbox inbox : each) {
            inbox.restart();
        }
        distrust();
    }

    /** Reads one block. Ticks up to {@code closedTick} can no longer change. */
    public void read(BitReader in, int closedTick, double clockTicks) {
        int player = in.count();
        if (player < 0 || player >= each.length) {
            rejections.add(Rejection.FOREIGN_INPUT);
        } else {
            each[player].read(in, closedTick, clockTicks, rejections);
        }
    }

    /** Returns whether all that will ever come for a tick has come. */
    public boolean has(int tick) {
        for (InputInbox inbox : each) {
            if (!inbox.has(tick)) {
                return false;
            }
        }
        return true;
    }

    /** Has each {@linkplain InputInbox#revise revise} the frames, and returns the first tick that any changed. */
    public int revise(int closedTick, IntFunction<Frame> frames) {
        int changed = Integer.MAX_VALUE;
        for (InputInbox inbox : each) {
            changed = Math.min(changed, inbox.revise(closedTick, frames));
        }
        return changed;
    }

    /** Has it earn being waited for again. */
    public void distrust() {
        lateness = 1;
    }

    /** Notes that the host's clock has reached a tick. */
    public void clockReached(int tick) {
        lateness += ((has(tick) ? 0 : 1) - lateness) / 32;
    }

    /** One that is late on most ticks would slow the room down for everyone. */
    public boolean worthWaitingFor() {
        return lateness < 0.5;
    }
}
