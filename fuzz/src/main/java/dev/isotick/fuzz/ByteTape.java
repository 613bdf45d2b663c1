package dev.isotick.fuzz;

import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.RecordingSink;
import java.util.ArrayList;
import java.util.List;

/** Keeps a room's chunks in memory, where each counts as stored at once. */
final class ByteTape implements RecordingSink {
    final List<Chunk> chunks = new ArrayList<>();

    @Override
    public void append(Chunk chunk) {
        chunks.add(chunk);
    }

    @Override
    public void keepGuests(byte[] guests) {}

    @Override
    public int storedTick() {
        return chunks.isEmpty() ? -1 : chunks.get(chunks.size() - 1).lastTick();
    }
}
