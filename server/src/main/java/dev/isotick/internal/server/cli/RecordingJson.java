package dev.isotick.internal.server.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Catalog;
import dev.isotick.internal.recording.Gap;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Segments;
import dev.isotick.internal.recording.TickReader;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Command;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A recording's worlds, inputs and actions as JSON. Names come from its own catalog, so it needs rules only to simulate. */
public final class RecordingJson {
    private static final String INPUT_PREFIX = "$input.";

    private final RecordingFile file;
    private final Segments segments;

    // The segment that is being read.
    private Recording recording;
    private Catalog catalog;
    private TickReader ticks;

    public RecordingJson(RecordingFile file) {
        this.file = file;
        segments = file.segments;
        recording = segments.first();
        catalog = recording.catalog();
        ticks = new TickReader(recording, catalog);
    }

    public int firstTick() {
        return segments.first().firstTick();
    }

    public int lastTick() {
        return segments.last().lastTick();
    }

    /** Returns the world after a tick, and what went into it. Failing that, the keyframe before it and all since. */
    public ObjectNode world(int tick) {
        file.requireTick(tick);
        turnTo(segments.at(tick));
        Recording.Part keyframe = Objects.requireNonNull(recording.keyframeUpTo(tick));
        for (Gap gap : segments.gaps()) {
            if (gap.afterTick() < tick && tick < gap.resumeTick()) {
                throw new Malformed("it has no tick " + tick + ": " + gap.words());
            }
        }
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("game", recording.header().game())
                .put("room", recording.header().room());
        json.setAll(tick(tick));
        try {
            Playback playback = file.playback(recording);
            playback.seek(tick);
            if (playback.firstMismatch() >= 0) {
                throw new Malformed("the checksum of tick " + playback.firstMismatch() + " is not the recorded one");
            }
            Store store = playback.simulation.store;
            return describe(json, tick, store.checksum(), store.layout, store.cells);
        } catch (Malformed e) {
            ArrayNode since = json.put("cannotSimulate", e.getMessage()).putArray("sinceKeyframe");
            if (tick > keyframe.firstTick()) {
                eachTick(keyframe.firstTick() + 1, tick, since::add);
            }
            Layout layout = catalog.layout();
            return describe(
                    json,
                    keyframe.firstTick(),
                    recording.checksum(keyframe),
                    layout,
                    recording.cells(keyframe, layout));
        }
    }

    /** Hands over what went into each tick of a range, but for those in a gap. */
    public void eachTick(int from, int to, Consumer<ObjectNode> reader) {
        file.requireTick(from);
        file.requireTick(to);
        for (int tick = from; tick <= to; tick++) {
            // A segment's first tick was played by the one before.
            turnTo(segments.at(tick - 1));
            if (recording.has(tick)) {
                reader.accept(tick(tick));
            } else if (!recording.has(tick + 1)) {
                Recording.Part next = recording.keyframeAfter(tick - 1);
                int after = segments.all().indexOf(recording) + 1;
                tick = next != null
                        ? next.firstTick()
                        : after < segments.all().size()
                                ? Math.max(tick, segments.all().get(after).firstTick())
                                : to;
            }
        }
    }

    private void turnTo(Recording segment) {
        if (segment != recording) {
            recording = segment;
            catalog = segment.catalog();
            ticks = new TickReader(segment, catalog);
        }
    }

    private ObjectNode tick(int tick) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().put("tick", tick);
        ArrayNode inputs = json.putArray("inputs");
        ArrayNode actions = json.putArray("actions");
        if (!ticks.read(tick)) {
            return json;
        }
        int lanes = catalog.inputs().size();
        for (int seat = 0; seat < catalog.layout().seats; seat++) {
            int[] values = Arrays.copyOfRange(ticks.frame.inputs, seat * lanes, (seat + 1) * lanes);
            if (IntStream.range(0, lanes)
                    .anyMatch(lane -> values[lane] != catalog.inputs().get(lane).clamp(0))) {
                ObjectNode held = inputs.addObject().put("seat", seat).putObject("fields");
                for (int lane = 0; lane < lanes; lane++) {
                    held.put(catalog.inputs().get(lane).name.replace(INPUT_PREFIX, ""), values[lane]);
                }
            }
        }
        for (Command command : ticks.frame.commands) {
            Data data = command.data();
            ObjectNode action =
                    actions.addObject().put("seat", command.seat()).put("action", WorldAccess.shape(data).name);
            fields(action.putObject("fields"), WorldAccess.shape(data), WorldAccess.cells(data), 0);
        }
        return json;
    }

    private static ObjectNode describe(ObjectNode json, int tick, int checksum, Layout layout, int[] cells) {
        fields(
                json.put("worldTick", tick).put("checksum", Hash.hex(checksum)).putObject("world"),
                layout.world,
                cells,
                0);
        ArrayNode players = json.putArray("players");
        ArrayNode entities = json.putArray("entities");
        for (int slot = layout.player.firstSlot; slot < layout.slots; slot++) {
            RowShape shape = layout.shapeOf(slot);
            int row = layout.row(slot);
            if (shape.isPrefab() ? cells[row + RowShape.ID] != 0 : isTaken(shape, cells, row)) {
                ObjectNode item =
                        (shape.isPrefab() ? entities : players).addObject().put("id", cells[row + RowShape.ID]);
                if (shape.isPrefab()) {
                    item.put("prefab", shape.name).put("owner", cells[row + RowShape.OWNER] - 1);
                } else {
                    item.put("seat", slot - shape.firstSlot);
                }
                fields(item.putObject("fields"), shape, cells, row);
            }
        }
        return json;
    }

    /** The field is found by name, since another release may have put it elsewhere. */
    private static boolean isTaken(RowShape player, int[] cells, int row) {
        return Stream.of(player.fields)
                .noneMatch(field ->
                        field.name.equals(player.layout.present.name) && cells[row + field.offsetIn(player)] == 0);
    }

    private static void fields(ObjectNode json, RowShape shape, int[] cells, int row) {
        for (FieldInfo field : shape.fields) {
            json.putRawValue(field.name, new RawValue(FieldJson.of(field, cells, row + field.offsetIn(shape))));
        }
    }
}
