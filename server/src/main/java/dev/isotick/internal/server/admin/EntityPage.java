package dev.isotick.internal.server.admin;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.isotick.internal.server.http.HttpAnswer;
import dev.isotick.internal.server.http.HttpCall;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.room.GameProgram;
import dev.isotick.internal.server.room.RoomRunner;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.session.Host;
import dev.isotick.world.WorldAccess;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/**
 * One page of one prefab's entities, in order of slot. The room's thread only tests and copies rows, a bounded number
 * at a visit, and is free to tick between visits. So a search of a big world may see parts of it at different ticks.
 */
final class EntityPage {
    static final int ROWS_PER_VISIT = 8192;

    private static final int USUAL_ROWS = 25;
    private static final int MAX_ROWS = 200;

    private final RowShape shape;
    private final RowFilter filter;
    private final int limit;
    private final List<int[]> rows = new ArrayList<>();

    /** The next slot to look at. Once the page is full, that is the first match of the next page. */
    private int slot;

    private int tick;

    EntityPage(RowShape shape, RowFilter filter, int fromSlot, int limit) {
        this.shape = shape;
        this.filter = filter;
        this.limit = limit;
        slot = Math.max(fromSlot, shape.firstSlot);
    }

    static CompletableFuture<ObjectNode> read(RoomRunner room, HttpCall call) {
        return room.ask(program -> count(GameProgram.hostOf(program))).thenCompose(counts -> {
            RowShape shape = choose(counts, call.text("prefab"));
            EntityPage page = new EntityPage(
                    shape,
                    new RowFilter(shape, call.text("where")),
                    call.number("from", 0, 0, Layout.SLOT_MASK),
                    call.number("limit", USUAL_ROWS, 1, MAX_ROWS));
            return page.search(room).thenApply(out -> {
                ArrayNode prefabs = out.putArray("prefabs");
                counts.forEach((each, count) ->
                        prefabs.addObject().put("name", each.name).put("count", count));
                return out;
            });
        });
    }

    private CompletableFuture<ObjectNode> search(RoomRunner room) {
        return room.ask(program ->
                        visit(WorldAccess.store(GameProgram.hostOf(program).world())))
                .thenCompose(over -> over ? CompletableFuture.completedFuture(toJson()) : search(room));
    }

    /** Goes on with the search, and returns whether it is over. */
    boolean visit(Store store) {
        tick = store.tick();
        for (int left = ROWS_PER_VISIT; left > 0; left--, slot++) {
            slot = store.nextLive(slot, shape.endSlot);
            if (slot == shape.endSlot) {
                return true;
            }
            int row = store.layout.row(slot);
            boolean emptySeat = shape == store.layout.player && store.get(store.idAt(slot), store.layout.present) == 0;
            if (!emptySeat && filter.matches(store.cells, row)) {
                if (rows.size() == limit) {
                    return true;
                }
                rows.add(Arrays.copyOfRange(store.cells, row, row + shape.width));
            }
        }
        return false;
    }

    ObjectNode toJson() {
        ObjectNode out = HttpAnswer.JSON
                .createObjectNode()
                .put("tick", tick)
                .put("prefab", shape.name)
                .put("next", slot < shape.endSlot ? slot : null);
        List<FieldInfo> fields = RowFilter.columns(shape);
        ArrayNode columns = out.putArray("columns");
        fields.forEach(field -> columns.addObject()
                .put("name", field.name)
                .put("component", field.component)
                .put("kind", RoomJson.id(field.kind)));
        ArrayNode entities = out.putArray("entities");
        for (int[] row : rows) {
            ObjectNode values = entities.addObject()
                    .put("id", row[RowShape.ID])
                    .put("owner", row[RowShape.OWNER] == 0 ? null : row[RowShape.OWNER] - 1)
                    .putObject("fields");
            fields.forEach(field -> values.set(field.name, value(FieldJson.of(field, row, field.offsetIn(shape)))));
        }
        return out;
    }

    /** Reads what {@link FieldJson} wrote. Anything else is kept as text, so that it cannot break the reply. */
    static JsonNode value(String json) {
        try {
            return HttpAnswer.JSON.readValue(json, JsonNode.class);
        } catch (JsonProcessingException e) {
            return HttpAnswer.JSON.getNodeFactory().textNode(json);
        }
    }

    /** Counts the rows of each kind: the prefabs first, and then the players and the world. */
    private static Map<RowShape, Integer> count(Host host) {
        Store store = WorldAccess.store(host.world());
        Map<RowShape, Integer> counts = new LinkedHashMap<>();
        store.layout.shapes.stream().filter(RowShape::isPrefab).forEach(each -> counts.put(each, store.count(each)));
        counts.put(store.layout.player, host.world().players().size());
        counts.put(store.layout.world, 1);
        return counts;
    }

    private static RowShape choose(Map<RowShape, Integer> counts, String name) {
        return counts.entrySet().stream()
                .filter(each -> name.isEmpty()
                        ? each.getValue() > 0
                        : each.getKey().name.equals(name))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> Refusal.badRequest("'prefab' must be one of "
                        + counts.keySet().stream().map(each -> each.name).collect(Collectors.joining(", ")) + "."));
    }
}
