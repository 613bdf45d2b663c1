package dev.isotick.internal.server.store;

/** The right to write a room. Each taking up raises the epoch, and so voids the lease before. */
public record Lease(RoomSpec room, int epoch) {
    public String id() {
        return room.id();
    }
}
