package dev.isotick.internal.sync.state;

import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.store.Store;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Which of a client's rows go in this send. Its own always do. The rest wait for their band's turn, then compete for
 * the budget by a priority that grows while they wait, faster for the near ones; so nothing starves.
 *
 * <p>Every choice here rests on what the client may see. Otherwise its timing would betray the rest.
 */
final class Agenda {
    private static final int[] PRIORITY_BY_BAND = {0, 16, 8, 4, 2, 1, 1, 1};

    /** A row that comes, goes or changes hands counts as having waited this many sends each time. */
    private static final int URGENCY = 4;

    private static final Comparator<Mirror> MOST_OVERDUE_FIRST =
            (a, b) -> a.priority != b.priority ? Integer.compare(b.priority, a.priority) : a.slot - b.slot;
    private static final Comparator<Mirror> WIRE_ORDER = (a, b) -> a.band != b.band ? a.band - b.band : a.slot - b.slot;

    /** In the order in which they are written. */
    final List<Mirror> chosen = new ArrayList<>();

    private final Survey survey;
    private final Party party;
    private final List<Mirror> waiting = new ArrayList<>();
    private final int[] everySends;

    Agenda(Survey survey, Party party) {
        this.survey = survey;
        this.party = party;
        List<ScopeRule.Band> bands = survey.rules.scope.bands();
        everySends = new int[1 + bands.size()];
        for (int band = 1; band < everySends.length; band++) {
            everySends[band] = bands.get(band - 1).everySends(survey.sendsPerSecond);
        }
    }

    RowPlan plan(Mirror mirror) {
        Store store = survey.store;
        return survey.plans.of(
                mirror.shape,
                mirror.band,
                Authority.isOwned(mirror.shape, store.cells, store.layout.row(mirror.slot), party));
    }

    /** @param hopeful whether what was sent can be taken to have arrived */
    void choose(List<Mirror> mirrors, Budget budget, boolean hopeful) {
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
                    chosen.add(mirror);
                    spare -= expectedBits(mirror);
                }
            } else if (urgent || (survey.send - mirror.sentSend >= sendsApart(mirror) && hasNews(mirror))) {
                mirror.priority += PRIORITY_BY_BAND[mirror.band] * (urgent ? URGENCY : 1);
                waiting.add(mirror);
                wanted += expectedBits(mirror);
            }
        }
        if (wanted > spare) {
            waiting.sort(MOST_OVERDUE_FIRST);
        }
        // However much the client's own rows take, one other moves.
        for (int i = 0; i < waiting.size() && budget.allowsOthers() && (i == 0 || spare > 0); i++) {
            Mirror mirror = waiting.get(i);
            chosen.add(mirror);
            spare -= expectedBits(mirror);
            mirror.paceSends = isMoving(mirror)
                    ? Math.min(everySends[mirror.band], mirror.paceSends + Math.max(1, mirror.paceSends / 4))
                    : everySends[mirror.band];
        }
        chosen.sort(WIRE_ORDER);
    }

    /** A moving row slows to a further band's rate by a quarter at a time, which is as fast as its {@link Track} can. */
    private int sendsApart(Mirror mirror) {
        return isMoving(mirror) ? Math.min(mirror.paceSends, everySends[mirror.band]) : everySends[mirror.band];
    }

    private static boolean isMoving(Mirror mirror) {
        return mirror.sent != null && !mirror.sent.resting;
    }

    private boolean isUrgent(Mirror mirror) {
if (!mirror.isTold() || (mirror.lost && (!mirror.isAcked() || mirror.band == 0))) {
return true;
}
return mirror.sent != null && mirror.sent.row[Shape.OWNER] != survey.store.header(mirror.slot, Shape.OWNER);
}

private boolean hasNews(Mirror mirror) {
if (!mirror.isTold() || mirror.lost) {
return true;
}
Sample sent = mirror.sent;
if (sent == null) {
return false;
}
// A row that was moving gets one last record, to say that it has stopped.
        if (!sent.resting) {
            return true;
        }
        if (survey.changedSince(mirror.slot, mirror.cleanSend)) {
            if (!plan(mirror).matches(sent.row, survey.store.cells, survey.store.layout.row(mirror.slot))) {
                return true;
            }
            mirror.cleanSend = survey.send;
        }
        return false;
    }

    private int expectedBits(Mirror mirror) {
        return mirror.expectedBits > 0 ? mirror.expectedBits : plan(mirror).wholeBits();
    }
}
