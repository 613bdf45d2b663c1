package dev.isotick.internal.upgrade;

import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.timeline.Simulation;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world that describes itself.
 *
 * @param version its rules' {@code setVersion}
 * @param choices the names of each enum's constants, by field, where they are known
 */
public record SavedWorld(Layout layout, int[] cells, int version, Map<String, List<String>> choices) {
    /**
     * Returns the newest world of a recording that can be had. Only a crash leaves ticks after the last keyframe, and
     * those count only if the rules at hand play them to the same checksums.
     */
    public static SavedWorld newestIn(Recording recording, Rulebook rules) {
        Layout layout = recording.catalog().layout();
        Recording.Part keyframe =
                recording.keyframes().get(recording.keyframes().size() - 1);
        int[] cells = recording.cells(keyframe, layout);
        if (keyframe.firstTick() < recording.lastTick() && recording.header().objectionTo(rules) == null) {
            cells = Objects.requireNonNullElse(played(recording, rules), cells);
        }
        return new SavedWorld(
                layout,
                cells,
                recording.header().version(),
                recording.buildInfo().choices());
    }

    public int tick() {
        return cells[Objects.requireNonNull(fieldOf(layout.world, "$tick")).offsetIn(layout.world)];
    }

    /** Returns the name of the constant or the scene that a cell stands for, or null if that is not known. */
    @Nullable
    String choice(FieldInfo field, int cell) {
        List<String> names = choices.getOrDefault(field.name, List.of());
        return cell >= 0 && cell < names.size() ? names.get(cell) : null;
    }

    static @Nullable FieldInfo fieldOf(RowShape shape, String name) {
        return Stream.of(shape.fields)
                .filter(field -> field.name.equals(name))
                .findAny()
                .orElse(null);
    }

    private static int @Nullable [] played(Recording recording, Rulebook rules) {
        Playback playback = new Playback(recording, new Simulation(rules, 0));
        try {
            playback.seek(recording.lastTick());
        } catch (Malformed e) {
            return null;
        }
        return playback.firstMismatch() < 0 ? playback.simulation.store.cells : null;
    }
}
