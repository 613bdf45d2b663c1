package dev.isotick.internal.host.state;

import dev.isotick.internal.bits.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * A client's mirrors that need nothing until their row changes, or until the client has moved far enough to put them
 * in another band. Most of a big world is like that, and a send passes over it here without touching a mirror.
 */
final class RestingMirrors {
    /** Distances are cut to this, so that the difference of two readings of {@link #travelled} cannot overflow. */
    private static final int FAR = 1 << 29;

    private final SendContext context;
    private final List<Mirror> mirrors = new ArrayList<>();

    // In the same order: each one's slot, and the reading at which it is due.
    private final IntList slots = new IntList();
    private final IntList dueAt = new IntList();

    /** How far the client has moved in all, in the scope's steps. It wraps round. */
    private int travelled;

    private int look;

    RestingMirrors(SendContext context) {
        this.context = context;
    }

    /** Takes one that is up to date, and how far the client can move before that may change. */
    void add(Mirror mirror, int slackSteps) {
        mirrors.add(mirror);
        slots.add(mirror.slot);
        dueAt.add(travelled + Math.min(slackSteps, FAR));
    }

    /** Takes how far the client has moved since the last call, and hands back those that must be looked at again. */
    void takeDue(int movedSteps, List<Mirror> due) {
        travelled += Math.min(movedSteps, FAR);
        for (int i = slots.size() - 1; i >= 0; i--) {
            if (travelled - dueAt.get(i) >= 0 || context.changedSince(slots.get(i), look)) {
                int last = slots.size() - 1;
                due.add(mirrors.set(i, mirrors.get(last)));
                mirrors.remove(last);
                slots.set(i, slots.get(last));
                slots.truncate(last);
                dueAt.set(i, dueAt.get(last));
                dueAt.truncate(last);
            }
        }
        look = context.look;
    }
}
