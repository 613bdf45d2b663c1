package dev.isotick.internal.server.store;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.config.StoreAddress;
import java.io.IOException;

/** Rooms, recordings and results in one system, so that a room's lease can fence every write. Its methods block. */
public interface Storage extends RoomDirectory, RecordingStore, ResultStore, Versions, AutoCloseable {
    static Storage open(Config config) throws IOException {
        StoreAddress shared = config.storage.store();
        if (shared != null) {
            return new RedisStore(config, new RedisConnection(shared));
        }
        return config.storage.record ? new DiskStore(config.storage.dataDir) : new MemoryStore();
    }

    /** Returns a random text that all its nodes know, and that outlives them. */
    String secret();

    /** Has all that was written outlive a power cut. */
    default void sync() throws IOException {}

    /** Lets go. Rooms that were not released become orphans, as they would after a crash. */
    @Override
    void close();
}
