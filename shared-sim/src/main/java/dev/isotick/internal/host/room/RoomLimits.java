package dev.isotick.internal.host.room;

import dev.isotick.internal.wire.Limits;

/** What a room takes from each connection. These are the operator's to set, and clients are not told them. */
public record RoomLimits(int handshakeMs, int messagesPerSecond, int messageBytesPerSecond, int messageBytes) {
    public static final RoomLimits USUAL = new RoomLimits(10_000, 250, 16 * 1024, Limits.HOST.messageIn());
}
