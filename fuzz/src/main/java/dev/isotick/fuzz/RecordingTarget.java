package dev.isotick.fuzz;

import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.recording.Catalog;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.TickReader;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.session.Host;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.CloseReason;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;

/**
 * Reads a file in each way that the product does. Only {@link Malformed} may be thrown.
 *
 * <p>An input that opens with a zero is the file itself after that. Any other is a list of edits to a real recording,
 * whose checksums are then made to fit.
 */
public final class RecordingTarget {
    private static final int MAX_EDITS = 16;

    /** After each keyframe. A forged recording can be slow to read through without being wrong. */
    private static final int MAX_TICKS = 400;

    static final byte[] GENUINE = record();

    private RecordingTarget() {}

    public static void fuzzerTestOneInput(byte[] input) {
        byte[] file = fileOf(input);
        orRefusal(() -> {
            Recording recording = Recording.read(file);
            orRefusal(() -> readByItsOwnSchema(recording));
            orRefusal(() -> play(recording));
            orRefusal(() -> takeUp(recording));
        });
    }

    static byte[] fileOf(byte[] input) {
        Script script = new Script(input);
        if (script.hasMore() && script.number() == 0) {
            return Arrays.copyOfRange(input, 1, input.length);
        }
        Forgery forgery = new Forgery(GENUINE);
        for (int i = 0; i < MAX_EDITS && script.hasMore(); i++) {
            forgery.edit(script);
        }
        return forgery.toBytes();
    }

    private static void readByItsOwnSchema(Recording recording) {
        Catalog catalog = recording.catalog();
        TickReader ticks = new TickReader(recording, catalog);
        for (Recording.Part keyframe : recording.keyframes()) {
            orRefusal(() -> recording.cells(keyframe, catalog.layout()));
            int tick = keyframe.firstTick() + 1;
            while (tick < keyframe.firstTick() + MAX_TICKS && ticks.read(tick)) {
                tick++;
            }
        }
    }

    private static void play(Recording recording) {
        Playback playback = new Playback(recording, new Simulation(Ordeal.GAME.rulebook(), 0));
        playback.verify();
        playback.seek(recording.firstTick() + 10);
    }

    private static void takeUp(Recording recording) {
        Host host = SessionAccess.takeUp(Host.builder(Ordeal.GAME), new Origin(1, recording, new byte[0]))
                .seed(1)
                .build();
        host.poll(0);
        host.poll(100);
    }

    private static void orRefusal(Runnable reading) {
        try {
            reading.run();
        } catch (Malformed expected) {
            // It is how each reader says no.
        }
    }

    private static byte[] record() {
        int act = Ordeal.Step.ACT.ordinal();
        int travel = Ordeal.Step.TRAVEL.ordinal();
        int run = Ordeal.Step.RUN.ordinal();
        Ordeal match = Ordeal.play(
                new byte[] {0, 0, (byte) act, 40, (byte) travel, (byte) run, 15, (byte) act, 3, (byte) run, 15},
                Ordeal.Victim.HOST);
        match.host.close(CloseReason.ROOM_CLOSED.because("it is over"));
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Chunk.opening(
                Header.of(Ordeal.GAME.rulebook(), match.host.settings(), "room", "2026-01-01T00:00:00Z"),
                Ordeal.GAME.rulebook(),
                ""));
        match.tape.chunks.forEach(chunk -> file.writeBytes(chunk.bytes()));
        return file.toByteArray();
    }
}
