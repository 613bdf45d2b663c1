package dev.isotick.internal.client.view;

import dev.isotick.game.Event;
import dev.isotick.game.GameAccess;
import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.view.EventView;
import dev.isotick.view.ViewListener;
import dev.isotick.world.Data;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The events that were heard and are not yet final. A rewind puts those of the undone ticks in doubt, the replay
 * vouches for the ones it emits again, and when a tick becomes final its events are confirmed or cancelled.
 */
public final class PendingEvents {
    /** How far a correction may move an event that has a subject, and leave it the same event. */
    private static final int SLACK_TICKS = 8;

    private static final class Entry extends Row implements EventView {
        final int subject;
        int tick;
        boolean vouched = true;
        boolean heard;

        /** Whether the host has said that it happened. */
        boolean certain;

        Entry(Data data, int subject, int tick) {
            super(WorldAccess.shape(data));
            this.subject = subject;
            this.tick = tick;
        }

        boolean sameDetails(Data data) {
            double[] others = Row.of(data).values;
            for (int i = 0; i < values.length; i++) {
                if (values[i] != others[i]) {
                    return false;
                }
            }
            return true;
        }

        @Override
        public boolean is(Event event) {
            return GameAccess.shape(event) == shape;
        }

        @Override
        public int subject() {
            return subject;
        }

        @Override
        public int tick() {
            return tick;
        }
    }

    private final Rulebook rules;
    private final Party party;
    private final ViewListener listener;
    private List<Entry> open = new ArrayList<>();
    private List<Entry> spare = new ArrayList<>();

    public PendingEvents(Rulebook rules, Party party, ViewListener listener) {
        this.rules = rules;
        this.party = party;
        this.listener = listener;
    }

    /** Takes the events of a tick that just ran, for the first time or not. */
    public void record(int tick, EventLog events) {
        for (int i = 0; i < events.size(); i++) {
            record(tick, events.data(i), events.subject(i));
        }
    }

    public void record(int tick, Data data, int subject) {
        enter(tick, data, subject, false);
    }

    /** Takes an event from the host, which may be one that was predicted. */
    public void certify(int tick, Data data, int subject) {
        enter(tick, data, subject, true).certain = true;
    }

    /** Gives up on predictions that the host would have certified by now, had they come true. Then announces. */
    public void announceCertain(int certifiedTick) {
        for (int i = 0; i < open.size(); i++) {
            Entry entry = open.get(i);
            entry.vouched = entry.certain || (entry.vouched && entry.tick > certifiedTick - SLACK_TICKS);
        }
        announce(certifiedTick - SLACK_TICKS);
    }

    public void rewound(int toTick) {
        for (int i = 0; i < open.size(); i++) {
            open.get(i).vouched &= open.get(i).tick <= toTick;
        }
    }

    /** Tells the listener what is new, and the fate of all up to a tick that is final. */
    public void announce(int finalTick) {
        List<Entry> entries = open;
        open = spare;
        spare = entries;
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            if (entry.vouched && !entry.heard && entry.shape != rules.refusal) {
                entry.heard = true;
                listener.heard(entry);
            }
            if (entry.tick > finalTick && !entry.certain) {
                open.add(entry);
            } else {
                settle(entry);
            }
        }
        entries.clear();
    }

    /** Cancels all that is open, when the ticks that would settle it will never be run. */
    public void abandon() {
        rewound(-1);
        announce(Integer.MAX_VALUE);
    }

    private void settle(Entry entry) {
        if (entry.shape == rules.refusal) {
            if (entry.vouched && party.has(Layout.seatOf(entry.subject))) {
                listener.refused(
                        rules.actions.get(entry.whole(rules.refusedAction)).shape.name,
                        entry.text(rules.refusedBecause));
            }
        } else if (entry.vouched) {
            listener.confirmed(entry);
        } else if (entry.heard) {
            listener.cancelled(entry);
        }
    }

    private Entry enter(int tick, Data data, int subject, boolean fromHost) {
        Entry entry = match(tick, data, subject, fromHost);
        if (entry == null) {
            entry = new Entry(data, subject, tick);
            open.add(entry);
        }
        entry.vouched = true;
        entry.tick = tick;
        entry.copy(WorldAccess.cells(data), 0);
        return entry;
    }

    /** Returns the unclaimed event that this one is, nearest in time. With no subject, only its details can tell. */
    private @Nullable Entry match(int tick, Data data, int subject, boolean fromHost) {
        Entry best = null;
        for (int i = 0; i < open.size(); i++) {
            Entry entry = open.get(i);
            int apart = Math.abs(entry.tick - tick);
            if (!(fromHost ? entry.certain : entry.vouched)
                    && entry.shape == WorldAccess.shape(data)
                    && entry.subject == subject
                    && apart <= SLACK_TICKS
                    && (subject != World.NONE || entry.sameDetails(data))
                    && (best == null || apart < Math.abs(best.tick - tick))) {
                best = entry;
            }
        }
        return best;
    }
}
