package dev.isotick.internal.host.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.client.state.Track;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.sync.state.RowPlan;
import dev.isotick.internal.sync.state.Sample;
import java.util.Arrays;
import java.util.List;

/**
 * Which of a client's rows go in this send. Its own always do. The rest wait for their band's turn, then compete for
 * the budget by a priority that grows while they wait, faster for the near ones; so nothing starves.
 *
 * <p>Every choice here rests on what the client may see. Otherwise its timing would betray the rest.
 */
final class SendScheduler {
    private static final int[] PRIORITY_BY_BAND = {0, 16, 8, 4, 2, 1, 1, 1};

    /** A row that comes, goes or changes hands counts as having waited this many sends each time. */
    private static final int URGENCY = 4;

    private final SendContext context;
    private final List<Mirror> mirrors;
    private final int[] everySends;

    // These hold places among the mirrors, since to store a reference costs a collector's barrier.
    private final IntList waiting = new IntList();

    /** Each is a band above a place, so that they sort into the order in which they are written. */
    private final IntList chosen = new IntList();

    /** The mirrors are in order of slot. */
    SendScheduler(SendContext context, List<Mirror> mirrors) {
        this.context = context;
        this.mirrors = mirrors;
        List<ScopeRule.Band> bands = context.rules.scope.bands();
        everySends = new int[1 + bands.size()];
        for (int band = 1; band < everySends.length; band++) {
            everySends[band] = bands.get(band - 1).everySends(context.sendsPerSecond);
        }
    }

    int size() {
        return chosen.size();
    }

    Mirror get(int index) {
        return mirrors.get(chosen.get(index) & Layout.SLOT_MASK);
    }

    RowPlan plan(Mirror mirror) {
        return context.plans.of(mirror.shape, mirror.band, mirror.owned);
    }

    /** @param hopeful whether what was sent can be taken to have arrived */
    void choose(BandwidthBudget budget, boolean hopeful) {
        chosen.clear();
        waiting.clear();
        int spare = budget.bits();
        int wanted = 0;
        for (int i = 0; i < mirrors.size(); i++) {
            Mirror mirror = mirrors.get(i);
            boolean urgent = isUrgent(mirror);
            if (mirror.band == 0) {
                // The client reads silence about its own rows as "unchanged", so that must be sure.
                if (urgent || (!hopeful && !mirror.isConfirmed()) || hasNews(mirror)) {
                    chosen.add(i);
                    spare -= expectedBits(mirror);
                }
            } else if (urgent || (context.send - mirror.sentSend >= sendsApart(mirror) && hasNews(mirror))) {
                mirror.priority += PRIORITY_BY_BAND[mirror.band] * (urgent ? URGENCY : 1);
                waiting.add(i);
                wanted += expectedBits(mirror);
            }
        }
        if (wanted > spare) {
            putMostOverdueFirst();
        }
        if (budget.allowsOthers()) {
            takeWaiting(spare);
        }
        chosen.sort();
    }

    private void putMostOverdueFirst() {
        long[] keys = new long[waiting.size()];
        for (int i = 0; i < keys.length; i++) {
            keys[i] = (long) -mirrors.get(waiting.get(i)).priority << 32 | waiting.get(i);
        }
        Arrays.sort(keys);
        for (int i = 0; i < keys.length; i++) {
            waiting.set(i, (int) keys[i]);
        }
    }

    /** However much the client's own rows take, one other moves. */
    private void takeWaiting(int bits) {
        for (int i = 0, spare = bits; i < waiting.size() && (i == 0 || spare > 0); i++) {
            Mirror mirror = mirrors.get(waiting.get(i));
            chosen.add(mirror.band << Layout.SLOT_BITS | waiting.get(i));
            spare -= expectedBits(mirror);
            mirror.paceSends = mirror.moving
                    ? Math.min(everySends[mirror.band], mirror.paceSends + Math.max(1, mirror.paceSends / 4))
                    : everySends[mirror.band];
        }
    }

    /** A moving row slows to a further band's rate by a quarter at a time, which is as fast as its {@link Track} can. */
    private int sendsApart(Mirror mirror) {
        return mirror.moving ? Math.min(mirror.paceSends, everySends[mirror.band]) : everySends[mirror.band];
    }

    private static boolean isUrgent(Mirror mirror) {
        return !mirror.isTold()
                || (mirror.lost && (!mirror.isAcked() || mirror.band == 0))
                || (mirror.id != 0 && mirror.sentOwner != mirror.owner);
    }

    private boolean hasNews(Mirror mirror) {
        // A row that was moving gets one last record, to say that it has stopped.
        if (mirror.lost || mirror.moving) {
            return true;
        }
        Sample sent = mirror.sent;
        if (sent != null && !mirror.clean) {
            mirror.clean = plan(mirror).matches(sent.row, context.store.cells, context.store.layout.row(mirror.slot));
        }
        return sent != null && !mirror.clean;
    }

    private int expectedBits(Mirror mirror) {
        return mirror.expectedBits > 0 ? mirror.expectedBits : plan(mirror).wholeBits();
    }
}
