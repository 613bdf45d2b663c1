package dev.isotick.internal.rules;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The events of the tick that is running, or that ran last. Their payloads are reused by the next tick. */
public final class EventLog {
    public static final Function<Store, EventLog> KEY = EventLog::new;

    /** The same for the tick's reports, which no client hears. */
    public static final Function<Store, EventLog> REPORTS = EventLog::new;

    private final Store store;
    private final IntList subjects = new IntList();
    private final List<Data> payloads = new ArrayList<>();
    private final List<List<Data>> spare = new ArrayList<>();

    private EventLog(Store store) {
        this.store = store;
        for (int i = 0; i < store.layout.shapes.size(); i++) {
            spare.add(new ArrayList<>());
        }
    }

    /** Logs an event, and returns its blank payload for the caller to fill in. */
    public Data emit(RowShape shape, int subject) {
        store.requireOpen();
        if (shape.layout != store.layout) {
            throw new IllegalArgumentException("'" + shape.name + "' is an event of another Game object");
        }
        List<Data> pool = spare.get(shape.index);
        Data data = pool.isEmpty() ? WorldAccess.newData(shape) : pool.remove(pool.size() - 1);
        System.arraycopy(shape.blank, 0, WorldAccess.cells(data), 0, shape.width);
        subjects.add(subject);
        payloads.add(data);
        return data;
    }

    public int size() {
        return subjects.size();
    }

    public int subject(int index) {
        return subjects.get(index);
    }

    public Data data(int index) {
        return payloads.get(index);
    }

    public void clear() {
        for (int i = 0; i < payloads.size(); i++) {
            spare.get(WorldAccess.shape(payloads.get(i)).index).add(payloads.get(i));
        }
        payloads.clear();
        subjects.clear();
    }
}
