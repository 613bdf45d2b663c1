package dev.isotick.internal.config;

import dev.isotick.internal.room.RoomLimits;
import dev.isotick.internal.store.Layout;
import java.util.List;

/** How much a server takes. The limits for one address leave room for a school behind it. */
public final class LimitFlags {
    private static final int MANY = 1_000_000;

    public static final Flag<Integer> ROOMS = Flag.number("max-rooms", 2000, 1, MANY, "How many rooms it runs.");
    public static final Flag<Integer> CONNECTIONS =
            Flag.number("max-connections", 10_000, 1, MANY, "How many players' connections it holds.");
    public static final Flag<Integer> BUSY_PERCENT = Flag.number(
            "max-busy-percent", 75, 1, 100, "How busy its tick threads may be before it refuses new rooms.");
    public static final Flag<Integer> HEAP_PERCENT =
            Flag.number("max-heap-percent", 75, 1, 100, "How full its heap may be before it refuses new rooms.");

    public static final Flag<Integer> CONNECTIONS_PER_ADDRESS =
            Flag.number("max-connections-per-address", 500, 1, MANY, "How many connections one address may hold.");
    public static final Flag<Integer> JOINS_PER_MINUTE =
            Flag.number("max-joins-per-minute", 600, 1, MANY, "How often one address may ask for a seat.");
    public static final Flag<Integer> RESUMES_PER_MINUTE = Flag.number(
            "max-resumes-per-minute",
            6000,
            1,
            MANY,
            "How often one address may ask for a seat back, or open a socket.");
    public static final Flag<Integer> NEW_ROOMS_PER_MINUTE =
            Flag.number("max-new-rooms-per-minute", 100, 1, MANY, "How often one address may ask for a room.");
    public static final Flag<Integer> REQUESTS_PER_SECOND =
            Flag.number("max-requests-per-second", 500, 1, MANY, "How many other requests one address may make.");

    public static final Flag<Integer> PACKETS_PER_SECOND =
            Flag.number("max-packets-per-second", 500, 100, 100_000, "How many packets one connection may send.");
    public static final Flag<Integer> MESSAGES_PER_SECOND = Flag.number(
            "max-messages-per-second",
            RoomLimits.USUAL.messagesPerSecond(),
            1,
            100_000,
            "How many messages one player may send, in a game or a relay.");
    public static final Flag<Integer> MESSAGE_BYTES = Flag.number(
            "max-message-bytes",
            RoomLimits.USUAL.messageBytes(),
            64,
            RoomLimits.USUAL.messageBytes(),
            "The largest message in a game.");
    public static final Flag<Integer> MESSAGE_BYTES_PER_SECOND = Flag.number(
            "max-message-bytes-per-second",
            RoomLimits.USUAL.messageBytesPerSecond(),
            64,
            MANY,
            "How many bytes of messages one player may send in a game.");
    public static final Flag<Integer> RELAY_MESSAGE_BYTES =
            Flag.number("max-relay-message-bytes", 16 * 1024, 64, 128 * 1024, "The largest message in a relay.");
    public static final Flag<Integer> RELAY_BYTES_PER_SECOND = Flag.number(
            "max-relay-bytes-per-second", 128 * 1024, 64, 10 * MANY, "How many bytes one player may send in a relay.");
    public static final Flag<Integer> BODY_BYTES =
            Flag.number("max-body-bytes", 16 * 1024, 256, MANY, "The largest body of a request.");
    public static final Flag<Integer> NAME_LENGTH = Flag.number(
            "max-name-length",
            Layout.MAX_NAME_LENGTH,
            1,
            Layout.MAX_NAME_LENGTH,
            "The length to which a player's name is cut.");
    public static final Flag<Integer> HANDSHAKE_SECONDS = Flag.number(
            "handshake-seconds",
            RoomLimits.USUAL.handshakeMs() / 1000,
            1,
            600,
            "The time to send a request, finish a handshake, or show a ticket.");

    public static final Flag<Integer> ADMIT_SECONDS =
            Flag.number("admit-seconds", 3, 1, 600, "How long the game's admit handler may take.");
    public static final Flag<Integer> REPORT_SECONDS =
            Flag.number("report-seconds", 30, 1, 3600, "How long the game's report handler may take.");

    public static final Flag<Integer> ROUTE_SECONDS =
            Flag.number("route-seconds", 10, 1, 600, "How long one of the game's own routes may take.");

    static final List<Flag<?>> ALL = List.of(
            ROOMS,
            CONNECTIONS,
            BUSY_PERCENT,
            HEAP_PERCENT,
            CONNECTIONS_PER_ADDRESS,
            JOINS_PER_MINUTE,
            RESUMES_PER_MINUTE,
            NEW_ROOMS_PER_MINUTE,
            REQUESTS_PER_SECOND,
            PACKETS_PER_SECOND,
            MESSAGES_PER_SECOND,
            MESSAGE_BYTES,
            MESSAGE_BYTES_PER_SECOND,
            RELAY_MESSAGE_BYTES,
            RELAY_BYTES_PER_SECOND,
            BODY_BYTES,
            NAME_LENGTH,
            HANDSHAKE_SECONDS,
            ADMIT_SECONDS,
            REPORT_SECONDS,
            ROUTE_SECONDS);

    private LimitFlags() {}

    /** Returns those that a game's room applies itself. */
    public static RoomLimits forRooms(Config config) {
        return new RoomLimits(
                1000 * config.get(HANDSHAKE_SECONDS),
                config.get(MESSAGES_PER_SECOND),
                config.get(MESSAGE_BYTES_PER_SECOND),
                config.get(MESSAGE_BYTES));
    }
}
