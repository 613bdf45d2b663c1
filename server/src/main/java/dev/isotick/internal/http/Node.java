package dev.isotick.internal.http;

import dev.isotick.game.Game;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.relay.RelayRooms;
import dev.isotick.internal.rooms.Rooms;
import dev.isotick.session.Host;
import io.undertow.Undertow;
import io.undertow.UndertowOptions;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** One running server: its rooms, and the listener in front of them. */
public final class Node implements AutoCloseable {
    private static final int REQUEST_MS = 10_000;
    private static final int IDLE_MS = 60_000;
    private static final int MAX_HEADER_BYTES = 16 * 1024;
    private static final int SHUTDOWN_MS = 1000;

    final RelayRooms relays;

    private final Rooms rooms;
    private final Undertow undertow;

    private Node(Rooms rooms, RelayRooms relays, Undertow undertow) {
        this.rooms = rooms;
        this.relays = relays;
        this.undertow = undertow;
    }

    public static Node start(List<Game> games, Config config) throws IOException {
        return start(games, config, host -> {});
    }

    public static Node start(List<Game> games, Config config, Consumer<Host> onRoom) throws IOException {
        return start(games, config, onRoom, () -> System.nanoTime() / 1_000_000);
    }

    static Node start(List<Game> games, Config config, Consumer<Host> onRoom, LongSupplier relayClockMs)
            throws IOException {
        if (games.isEmpty()) {
            throw new IllegalStateException(
                    "there is no game to serve: pass one to Server.of, or list it for ServiceLoader");
        }
        if (games.stream().anyMatch(game -> game.id().equals(RelayRooms.GAME))) {
            throw new IllegalArgumentException(
                    "the id '" + RelayRooms.GAME + "' is for relay rooms: give the game another");
        }
        Rooms rooms = new Rooms(games, onRoom);
        RelayRooms relays = new RelayRooms(rooms, relayClockMs);
        Undertow undertow = Undertow.builder()
                .addHttpListener(config.port(), config.host().getHostAddress())
                .setIoThreads(Math.max(1, Runtime.getRuntime().availableProcessors() / 2))
                .setServerOption(UndertowOptions.MAX_HEADER_SIZE, MAX_HEADER_BYTES)
                .setServerOption(UndertowOptions.REQUEST_PARSE_TIMEOUT, REQUEST_MS)
                .setServerOption(UndertowOptions.NO_REQUEST_TIMEOUT, IDLE_MS)
                .setServerOption(UndertowOptions.IDLE_TIMEOUT, IDLE_MS)
                .setServerOption(UndertowOptions.SHUTDOWN_TIMEOUT, SHUTDOWN_MS)
                .setHandler(new Routes(config, rooms, relays))
                .build();
        Node node = new Node(rooms, relays, undertow);
        try {
            undertow.start();
        } catch (RuntimeException e) {
            node.close();
            String cause = (e.getCause() == null ? e : e.getCause()).getMessage();
            throw new IOException(
                    "cannot listen on " + config.host().getHostAddress() + ":" + config.port() + ": " + cause
                            + ". Try another --port or --host.",
                    e);
        }
        return node;
    }

    public int port() {
        return ((InetSocketAddress) undertow.getListenerInfo().get(0).getAddress()).getPort();
    }

    /** Tells the players why, and stops. */
    @Override
    public void close() {
        relays.stop();
        try {
            rooms.stop();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        undertow.stop();
    }
}
