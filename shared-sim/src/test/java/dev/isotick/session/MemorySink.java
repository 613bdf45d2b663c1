package dev.isotick.session;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.internal.host.room.Origin;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.RecordingSink;
import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;

/** A store whose writes land when the test says, so that a crash loses the rest. */
public final class MemorySink implements RecordingSink {
    private final ByteArrayOutputStream stored = new ByteArrayOutputStream();
    private final ArrayDeque<Runnable> pending = new ArrayDeque<>();
    private byte[] guests = new byte[0];
    private int storedTick = -1;
    private int epoch;

    public MemorySink(Game game, Settings settings) {
        stored.writeBytes(Chunk.opening(
                Header.of(game.rulebook(), settings, "room", "2026-01-01T00:00:00Z"), game.rulebook(), ""));
    }

    @Override
    public void append(Chunk chunk) {
        pending.add(() -> {
            stored.writeBytes(chunk.bytes());
            storedTick = chunk.lastTick();
        });
    }

    @Override
    public void keepGuests(byte[] newGuests) {
        pending.add(() -> guests = newGuests);
    }

    @Override
    public int storedTick() {
        return storedTick;
    }

    /** Lets the first few writes land. */
    public void write(int count) {
        for (int i = 0; i < count && !pending.isEmpty(); i++) {
            pending.remove().run();
        }
    }

    /** Lets every write land, and returns the recording. */
    public byte[] bytes() {
        write(Integer.MAX_VALUE);
        return stored.toByteArray();
    }

    byte[] guests() {
        return guests;
    }

    /** Loses the writes that have not landed, and returns what the next process would find. */
    public Origin recover() {
        pending.clear();
        return new Origin(++epoch, storedTick < 0 ? null : Recording.read(stored.toByteArray()), guests);
    }
}
