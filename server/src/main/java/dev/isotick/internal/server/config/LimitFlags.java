package dev.isotick.internal.server.config;

import dev.isotick.internal.host.room.RoomLimits;
import dev.isotick.internal.store.Layout;
import picocli.CommandLine.Option;

/** How much a server takes. The limits for one address leave room for a school behind it. */
public final class LimitFlags {
    private static final int MANY = 1_000_000;

    @Option(names = "--max-rooms", description = "How many rooms it runs.")
    @Range(min = 1, max = MANY)
    public int rooms = 2000;

    @Option(names = "--max-connections", description = "How many players' connections it holds.")
    @Range(min = 1, max = MANY)
    public int connections = 10_000;

    @Option(names = "--max-busy-percent", description = "How busy its tick threads may be before it refuses new rooms.")
    @Range(min = 1, max = 100)
    public int busyPercent = 75;

    @Option(names = "--max-heap-percent", description = "How full its heap may be before it refuses new rooms.")
    @Range(min = 1, max = 100)
    public int heapPercent = 75;

    @Option(names = "--max-connections-per-address", description = "How many connections one address may hold.")
    @Range(min = 1, max = MANY)
    public int connectionsPerAddress = 500;

    @Option(names = "--max-joins-per-minute", description = "How often one address may ask for a seat.")
    @Range(min = 1, max = MANY)
    public int joinsPerMinute = 600;

    @Option(
            names = "--max-resumes-per-minute",
            description = "How often one address may ask for a seat back, or open a socket.")
    @Range(min = 1, max = MANY)
    public int resumesPerMinute = 6000;

    @Option(names = "--max-new-rooms-per-minute", description = "How often one address may ask for a room.")
    @Range(min = 1, max = MANY)
    public int newRoomsPerMinute = 100;

    @Option(names = "--max-requests-per-second", description = "How many other requests one address may make.")
    @Range(min = 1, max = MANY)
    public int requestsPerSecond = 500;

    @Option(names = "--max-packets-per-second", description = "How many packets one connection may send.")
    @Range(min = 100, max = 100_000)
    public int packetsPerSecond = 500;

    @Option(
            names = "--max-messages-per-second",
            description = "How many messages one player may send, in a game or a relay.")
    @Range(min = 1, max = 100_000)
    public int messagesPerSecond = RoomLimits.USUAL.messagesPerSecond();

    @Option(names = "--max-message-bytes", description = "The largest message in a game.")
    @Range(min = 64, max = 64 * 1024)
    public int messageBytes = RoomLimits.USUAL.messageBytes();

    @Option(
            names = "--max-message-bytes-per-second",
            description = "How many bytes of messages one player may send in a game.")
    @Range(min = 64, max = MANY)
    public int messageBytesPerSecond = RoomLimits.USUAL.messageBytesPerSecond();

    @Option(names = "--max-relay-message-bytes", description = "The largest message in a relay.")
    @Range(min = 64, max = 128 * 1024)
    public int relayMessageBytes = 16 * 1024;

    @Option(names = "--max-relay-bytes-per-second", description = "How many bytes one player may send in a relay.")
    @Range(min = 64, max = 10 * MANY)
    public int relayBytesPerSecond = 128 * 1024;

    @Option(names = "--max-body-bytes", description = "The largest body of a request.")
    @Range(min = 256, max = MANY)
    public int bodyBytes = 16 * 1024;

    @Option(names = "--max-name-length", description = "The length to which a player's name is cut.")
    @Range(min = 1, max = Layout.MAX_NAME_LENGTH)
    public int nameLength = Layout.MAX_NAME_LENGTH;

    @Option(
            names = "--handshake-seconds",
            description = "The time to send a request, finish a handshake, or show a ticket.")
    @Range(min = 1, max = 600)
    public int handshakeSeconds = RoomLimits.USUAL.handshakeMs() / 1000;

    @Option(names = "--send-seconds", description = "How long a download may make no progress.")
    @Range(min = 1, max = 600)
    public int sendSeconds = 30;

    @Option(names = "--admit-seconds", description = "How long the game's admit handler may take.")
    @Range(min = 1, max = 600)
    public int admitSeconds = 3;

    @Option(names = "--report-seconds", description = "How long the game's report handler may take.")
    @Range(min = 1, max = 3600)
    public int reportSeconds = 30;

    @Option(names = "--route-seconds", description = "How long one of the game's own routes may take.")
    @Range(min = 1, max = 600)
    public int routeSeconds = 10;

    /** Returns those that a game's room applies itself. */
    public RoomLimits forRooms() {
        return new RoomLimits(1000 * handshakeSeconds, messagesPerSecond, messageBytesPerSecond, messageBytes);
    }
}
