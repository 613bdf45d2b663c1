package dev.isotick.internal.server.store;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.game.Game;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.session.Reported;
import dev.isotick.session.SessionAccess;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A report that its handler has yet to take. It goes by names, so that rules which have changed since can still read it.
 *
 * @param accounts of the people who held the room's seats, by seat
 */
public record SavedReport(
        int tick,
        int index,
        String name,
        Map<String, int[]> fields,
        @JsonSetter(nulls = Nulls.AS_EMPTY) Map<Integer, String> accounts) {
    public static SavedReport of(Reported report) {
        RowShape shape = WorldAccess.shape(report.data());
        Map<String, int[]> fields = new LinkedHashMap<>();
        for (FieldInfo field : shape.fields) {
            int at = field.offsetIn(shape);
            int[] cells = WorldAccess.cells(report.data());
            fields.put(
                    field.name, Arrays.copyOfRange(cells, at, at + (field.isSequence() ? 1 + cells[at] : field.lanes)));
        }
        return new SavedReport(report.tick(), report.index(), shape.name, fields, SessionAccess.accounts(report));
    }

    /** Returns it as a game's own, unless that no longer has it in a form that holds all of it. */
    public Optional<Reported> readBy(Game game) {
        for (RowShape shape : game.rulebook().reports) {
            if (!shape.name.equals(name)) {
                continue;
            }
            Data data = WorldAccess.newData(shape);
            int placed = 0;
            for (FieldInfo field : shape.fields) {
                int[] cells = fields.get(field.name);
                if (cells != null && cells.length <= field.lanes) {
                    System.arraycopy(cells, 0, WorldAccess.cells(data), field.offsetIn(shape), cells.length);
                    placed++;
                }
            }
            return placed == fields.size()
                    ? Optional.of(SessionAccess.newReported(tick, index, data, accounts))
                    : Optional.empty();
        }
        return Optional.empty();
    }

    @Override
    public String toString() {
        return name + " " + new ObjectMapper().valueToTree(fields);
    }
}
