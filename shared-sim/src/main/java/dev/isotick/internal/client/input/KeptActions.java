package dev.isotick.internal.client.input;

import dev.isotick.game.GameAccess;
import dev.isotick.game.Pad;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The actions that a client has sent and the host has yet to store. They outlive its connections, since a host that
 * crashed may have lost them even after it applied them.
 */
public final class KeptActions {
    /** Past this, more wait in the pad. */
    private static final int MAX_ACTIONS = 4096;

    public final Pad pad;
    private final List<Data> kept = new ArrayList<>();

    /** How many actions of the seat came before those that are kept. */
    private int firstNumber;

    /** How many of them the host has. */
    private int sent;

    public KeptActions(Pad pad) {
        this.pad = pad;
    }

    /** Takes a new connection's word for how many of the seat's actions the host has. The rest go again. */
    public void resumeFrom(int received) {
        sent = received - firstNumber;
        if (sent > kept.size()) {
            // Another tab has played in this seat since.
            kept.clear();
        }
        if (sent < 0 || sent > kept.size()) {
            // If it has fewer, the missing ones were a page's that has been reloaded since, and nobody holds them.
            firstNumber = received;
            sent = 0;
        }
    }

    public void stored(int count) {
        int done = Math.max(0, Math.min(count - firstNumber, sent));
        kept.subList(0, done).clear();
        firstNumber += done;
        sent -= done;
    }

    public int size() {
        return kept.size();
    }

    /** Returns the next action to send, or null. */
    @Nullable
    Data next() {
        Data fresh = sent == kept.size() && sent < MAX_ACTIONS ? GameAccess.nextAction(pad) : null;
        if (fresh != null) {
            kept.add(fresh);
        }
        return sent < kept.size() ? kept.get(sent++) : null;
    }
}
