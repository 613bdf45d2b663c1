package dev.isotick.session;

import dev.isotick.transport.Closure;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.world.Presence;
import java.util.ArrayList;
import java.util.List;

/** Writes down all that a session says. */
final class Journal implements SessionListener {
    final List<String> events = new ArrayList<>();
    final List<EntityView> added = new ArrayList<>();
    final List<String> comings = new ArrayList<>();
    final List<String> refusals = new ArrayList<>();
    final List<String> signals = new ArrayList<>();

    @Override
    public void playing() {
        signals.add("playing");
    }

    @Override
    public void joined(int seat, String name) {
        signals.add("joined " + seat);
    }

    @Override
    public void left(int seat, String name) {
        signals.add("left " + seat);
    }

    @Override
    public void presenceChanged(int seat, String name, Presence presence) {
        signals.add(seat + " " + presence);
    }

    @Override
    public void lost(Closure why) {
        signals.add("lost");
    }

    @Override
    public void reconnecting(int attempt) {
        signals.add("reconnecting " + attempt);
    }

    @Override
    public void resumed(boolean fromSnapshot) {
        signals.add(fromSnapshot ? "resumed from a snapshot" : "resumed");
    }

    @Override
    public void heard(EventView event) {
        events.add("heard");
    }

    @Override
    public void confirmed(EventView event) {
        events.add("confirmed");
    }

    @Override
    public void cancelled(EventView event) {
        events.add("cancelled");
    }

    @Override
    public void added(EntityView entity) {
        added.add(entity);
        comings.add("+" + entity.id());
    }

    @Override
    public void removed(EntityView entity) {
        comings.add("-" + entity.id());
    }

    @Override
    public void refused(String action, String reason) {
        refusals.add(action + ": " + reason);
    }
}
