package dev.isotick.internal.server.store;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/** The results that wait for the author's handler. They belong to no room any more, and any node may deliver them. */
public interface ResultStore {
    /**
     * Lends this node some batches that are due, and that no crash or split can take back.
     *
     * @param held the ids of those that it is still delivering, which stay its own
     */
    List<ResultBatch> takeResults(Set<String> held, int most) throws IOException;

    /** Gives back what is left of a batch, to be due again after a wait. One with nothing left is deleted. */
    void returnResults(ResultBatch left, long waitMs) throws IOException;
}
