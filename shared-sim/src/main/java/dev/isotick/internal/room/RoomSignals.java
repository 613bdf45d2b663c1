package dev.isotick.internal.room;

import dev.isotick.transport.Closure;

/** What a room tells whoever runs it. */
public interface RoomSignals {
    void joined(int seat, String name);

    void left(int seat, Closure why);

    void desynced(int seat, int tick);
}
