package dev.isotick.internal.play;

import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.StopReason;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Closure;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.world.Presence;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Many listeners as one. */
public final class Listeners implements ConnectorListener {
    private final List<SessionListener> all = new ArrayList<>();

    public void add(SessionListener listener) {
        all.add(listener);
    }

    @Override
    public void heard(EventView event) {
        tell(listener -> listener.heard(event));
    }

    @Override
    public void confirmed(EventView event) {
        tell(listener -> listener.confirmed(event));
    }

    @Override
    public void cancelled(EventView event) {
        tell(listener -> listener.cancelled(event));
    }

    @Override
    public void added(EntityView entity) {
        tell(listener -> listener.added(entity));
    }

    @Override
    public void removed(EntityView entity) {
        tell(listener -> listener.removed(entity));
    }

    @Override
    public void refused(String name, String reason) {
        tell(listener -> listener.refused(name, reason));
    }

    @Override
    public void skipped() {
        tell(SessionListener::skipped);
    }

    @Override
    public void playing() {
        tell(SessionListener::playing);
    }

    @Override
    public void joined(int seat, String name) {
        tell(listener -> listener.joined(seat, name));
    }

    @Override
    public void left(int seat, String name) {
        tell(listener -> listener.left(seat, name));
    }

    @Override
    public void presenceChanged(int seat, String name, Presence presence) {
        tell(listener -> listener.presenceChanged(seat, name, presence));
    }

    @Override
    public void lost(Closure why) {
        tell(listener -> listener.lost(why));
    }

    @Override
    public void reconnecting(int attempt) {
        tell(listener -> listener.reconnecting(attempt));
    }

    @Override
    public void resumed(boolean fromSnapshot) {
        tell(listener -> listener.resumed(fromSnapshot));
    }

    @Override
    public void closed(Closure why) {
        tell(listener -> listener.closed(why));
    }

    @Override
    public void renamed(int seat, String before, String name) {
        tell(listener -> listener.renamed(seat, before, name));
    }

    @Override
    public void idle(int secondsLeft) {
        tell(listener -> listener.idle(secondsLeft));
    }

    @Override
    public void began(Session session) {
        tellOfConnector(listener -> listener.began(session));
    }

    @Override
    public void notice(String words) {
        tellOfConnector(listener -> listener.notice(words));
    }

    @Override
    public void declined(StopReason why) {
        tellOfConnector(listener -> listener.declined(why));
    }

    @Override
    public void stopped(StopReason why) {
        tellOfConnector(listener -> listener.stopped(why));
    }

    private void tellOfConnector(Consumer<ConnectorListener> news) {
        for (SessionListener listener : all) {
            if (listener instanceof ConnectorListener interested) {
                news.accept(interested);
            }
        }
    }

    private void tell(Consumer<SessionListener> news) {
        for (SessionListener listener : all) {
            news.accept(listener);
        }
    }
}
