package dev.isotick.internal.host.room;

import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Data;
import java.util.function.IntSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a room starts from.
 *
 * @param epoch how many times it has been taken up before
 * @param recording at least its last keyframe and the ticks since, or null if it has run no tick
 * @param guests as its sink was last given them, or none
 * @param upgraded the recording's world as these rules have it, if it was made by others
 */
public record Origin(int epoch, @Nullable Recording recording, byte[] guests, int @Nullable [] upgraded) {
    public static final Origin NEW = new Origin(0, null, new byte[0]);

    /** The recording is sound, and the rules no longer play it as they did. */
    public static final class Diverged extends RuntimeException {
        Diverged(int tick) {
            super("these rules play tick " + tick + " differently from those that recorded it");
        }
    }

    public Origin(int epoch, @Nullable Recording recording, byte[] guests) {
        this(epoch, recording, guests, null);
    }

    public Origin upgradedTo(int[] cells) {
        return new Origin(epoch, recording, guests, cells);
    }

    /** Gives a simulation the world of tick 0, or of the last tick that was recorded. */
    void start(Simulation simulation, IntSupplier entropy, Data options) {
        if (upgraded != null) {
            simulation.store.load(upgraded);
        } else if (recording == null) {
            simulation.start(entropy, options);
        } else {
            Playback playback = new Playback(recording, simulation);
            playback.seek(recording.lastTick());
            if (playback.firstMismatch() >= 0) {
                throw new Diverged(playback.firstMismatch());
            }
        }
    }

    /** Returns the shape that profiles had under the recording's rules. */
    RowShape savedProfile(RowShape current) {
        return upgraded == null || recording == null
                ? current
                : recording.catalog().layout().shapes.stream()
                        .filter(shape -> shape.name.equals(current.name))
                        .findAny()
                        .orElse(current);
    }
}
