package dev.isotick.testing;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.rules.EventLog;
import dev.isotick.internal.store.Changes;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.List;

/** Runs a tick, and notes what each of its rules did. It costs what changed, so a big world can be traced too. */
final class Tracer {
    /** The world after one rule: the rows that it changed, as a run of slot, then row; and its events and reports. */
    record Mark(String rule, int checksum, IntList rows, List<String> emitted) {}

    private final Simulation simulation;
    private final Store store;
    private final Changes changes;
    private List<Mark> marks = new ArrayList<>();
    private int eventsSeen;
    private int reportsSeen;

    Tracer(Simulation simulation) {
        this.simulation = simulation;
        store = simulation.store;
        changes = new Changes(store);
        simulation.afterRule = this::mark;
    }

    /** Returns the cells as they were after one rule of a trace of the newest tick. */
    static int[] cellsAfter(Simulation simulation, List<Mark> trace, int index) {
        Store store = simulation.store;
        int[] cells = simulation.history().cellsAt(simulation.tick() - 1);
        for (Mark mark : trace.subList(0, index + 1)) {
            for (int at = 0; at < mark.rows.size(); at += 1 + store.rowWidth(mark.rows.get(at))) {
                int slot = mark.rows.get(at);
                System.arraycopy(mark.rows.buffer(), at + 1, cells, store.layout.row(slot), store.rowWidth(slot));
            }
        }
        return cells;
    }

    List<Mark> step(Frame frame) {
        changes.drain(slot -> {});
        marks = new ArrayList<>();
        eventsSeen = 0;
        reportsSeen = 0;
        simulation.step(frame);
        return marks;
    }

    private void mark(String rule) {
        IntList rows = new IntList();
        changes.drain(slot -> {
            rows.add(slot);
            rows.add(store.cells, store.layout.row(slot), store.rowWidth(slot));
        });
        List<String> emitted = new ArrayList<>();
        eventsSeen = describe(simulation.events, eventsSeen, emitted);
        reportsSeen = describe(simulation.reports, reportsSeen, emitted);
        marks.add(new Mark(rule, store.checksum(), rows, emitted));
    }

    private static int describe(EventLog log, int from, List<String> into) {
        for (int i = from; i < log.size(); i++) {
            RowShape shape = WorldAccess.shape(log.data(i));
            StringBuilder words = new StringBuilder(shape.name + " about " + log.subject(i));
            for (FieldInfo field : shape.fields) {
                words.append(" '")
                        .append(field.name)
                        .append("' ")
                        .append(FieldJson.of(field, WorldAccess.cells(log.data(i)), field.offsetIn(shape)));
            }
            into.add(words.toString());
        }
        return log.size();
    }
}
