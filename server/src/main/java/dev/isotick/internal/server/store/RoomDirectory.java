package dev.isotick.internal.server.store;

import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Which nodes are alive, which rooms there are, and who may run each. A node on its own is a cluster of one. */
public interface RoomDirectory {
    /**
     * The answer to a heartbeat.
     *
     * @param nodes what each node that is alive last said of itself
     * @param unbroken whether the store still had this node's previous heartbeat. If not, it may have lost more.
     */
    record Heartbeat(List<byte[]> nodes, boolean unbroken) {}

    /** What is known of a room. */
    enum Status {
        HELD,
        /** No live node has it. */
        ORPHAN,
        ENDED,
        /** It is not there, but the store has only just come up. */
        UNSURE,
        UNKNOWN
    }

    /**
     * Where a room is.
     *
     * @param detail the id of the node that holds it, or of the reason that it ended
     * @param saved a {@link SavedRoom}, unchecked, unless it has ended or is not there
     */
    record Location(String room, Status status, String detail, byte[] saved) {}

    /** A room that this node has taken, and its {@link SavedRoom} as of that moment. */
    record Claim(int epoch, byte[] saved) {}

    /** Returns whether other nodes may use it too. */
    boolean isShared();

    /** Returns this process's id. */
    String node();

    /** Renews this node's lease, with what the others should know of it. */
    Heartbeat heartbeat(byte[] info) throws IOException;

    Location locate(String room) throws IOException;

    /** Returns some orphans, but none that has yet to sleep its time out. It may add a few of this node's own rooms, in case the answer to a claim was lost. */
    List<Location> orphans() throws IOException;

    /** Takes an orphan, and voids its last lease. Of all who try at once, one gets it. */
    Optional<Claim> claim(String room) throws IOException;

    /** Returns the file or key of a saved room, for an operator to look at. */
    String nameOf(String room);
}
