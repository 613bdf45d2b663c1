package dev.isotick.session;

import dev.isotick.internal.desync.Difference;
import dev.isotick.internal.host.room.DesyncSearch;
import dev.isotick.internal.host.room.RoomSignals;
import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Passes what a room says on to everyone who listens to its host. */
final class HostListeners implements RoomSignals {
    private final List<HostListener> all = new ArrayList<>();

    void add(HostListener listener) {
        all.add(listener);
    }

    void tell(Consumer<HostListener> news) {
        // A listener may add another.
        new ArrayList<>(all).forEach(news);
    }

    @Override
    public void joined(int seat, String name) {
        tell(listener -> listener.joined(seat, name));
    }

    @Override
    public void left(int seat, Closure why) {
        tell(listener -> listener.left(seat, why));
    }

    @Override
    public void away(int seat, boolean away) {
        tell(listener -> listener.away(seat, away));
    }

    @Override
    public void lost(int seat, Closure why) {
        tell(listener -> listener.lost(seat, why));
    }

    @Override
    public void resumed(int seat, boolean fromSnapshot) {
        tell(listener -> listener.resumed(seat, fromSnapshot));
    }

    @Override
    public void investigated(int seat, DesyncSearch search) {
        List<DesyncReport.Difference> fields = new ArrayList<>();
        for (Difference each : search.fields()) {
            fields.add(new DesyncReport.Difference(
                    each.entity(), each.prefab(), each.component(), each.field(), each.host(), each.client()));
        }
        DesyncReport report =
                new DesyncReport(seat, search.tick(), search.platform, fields, String.valueOf(search.note()));
        tell(listener -> listener.desyncReported(report));
    }

    @Override
    public void reported(int tick, int index, Data data, Map<Integer, String> accounts) {
        Reported report = new Reported(tick, index, data, accounts);
        tell(listener -> listener.reported(report));
    }

    @Override
    public void spawnMissed(String prefab, int limit) {
        tell(listener -> listener.spawnMissed(prefab, limit));
    }

    @Override
    public void desynced(int seat, int tick) {
        tell(listener -> listener.desynced(seat, tick));
    }
}
