package dev.isotick.internal.server.store;

import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** What a store keeps about each version of a game: its page's files, for its recordings, and when it was first deployed. */
public interface Versions {
    /**
     * Returns when some rules were first deployed. A store of one node has no order among its versions, and gives 0.
     *
     * @param sinceMs the answer, if the store has none
     * @param again whether it is the answer anyway, as for a deliberate step back
     */
    default long deployedAt(String rules, long sinceMs, boolean again) throws IOException {
        return 0;
    }

    void putPage(String id, byte[] zip) throws IOException;

    Optional<byte[]> page(String id) throws IOException;

    /** Deletes the pages that no kept recording names, but for some, and returns the ids of all that are left. */
    Set<String> prunePages(Set<String> inUse) throws IOException;
}
