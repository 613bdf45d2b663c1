package dev.isotick.internal.host.room;

import dev.isotick.transport.Closure;
import dev.isotick.world.Data;
import java.util.Map;

/** What a room tells whoever runs it. */
public interface RoomSignals {
    void joined(int seat, String name);

    void left(int seat, Closure why);

    void away(int seat, boolean away);

    void lost(int seat, Closure why);

    void resumed(int seat, boolean fromSnapshot);

    void desynced(int seat, int tick);

    void reported(int tick, int index, Data data, Map<Integer, String> accounts);

    void spawnMissed(String prefab, int limit);

    void investigated(int seat, DesyncSearch search);
}
