package dev.isotick.session;

import dev.isotick.transport.Closure;
import java.util.List;

/** Writes down all that a host says. */
record HostJournal(List<String> signals) implements HostListener {
    @Override
    public void joined(int seat, String name) {
        signals.add("joined " + seat);
    }

    @Override
    public void left(int seat, Closure why) {
        signals.add("left " + seat);
    }

    @Override
    public void away(int seat, boolean away) {
        signals.add((away ? "away " : "back ") + seat);
    }

    @Override
    public void lost(int seat, Closure why) {
        signals.add("lost " + seat);
    }

    @Override
    public void resumed(int seat, boolean fromSnapshot) {
        signals.add("resumed " + seat + (fromSnapshot ? " from a snapshot" : ""));
    }
}
