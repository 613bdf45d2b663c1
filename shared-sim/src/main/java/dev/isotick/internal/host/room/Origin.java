package dev.isotick.internal.host.room;

import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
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
 */
public record Origin(int epoch, @Nullable Recording recording, byte[] guests) {
    public static final Origin NEW = new Origin(0, null, new byte[0]);

    /** The recording is sound, and the rules no longer play it as they did. */
    public static final class Diverged extends RuntimeException {
        Diverged(int tick) {
            super("these rules play tick " + tick
                    + " differently from those that recorded it, although their version is the same");
        }
    }

    /** Gives a simulation the world of tick 0, or of the last tick that was recorded. */
    void start(Simulation simulation, IntSupplier entropy, Data options) {
        if (recording == null) {
            simulation.start(entropy, options);
            return;
        }
        Playback playback = new Playback(recording, simulation);
        playback.seek(recording.lastTick());
        if (playback.firstMismatch() >= 0) {
            throw new Diverged(playback.firstMismatch());
        }
    }
}
