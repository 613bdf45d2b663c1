package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Sync;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.math.Dice;
import dev.isotick.session.Client;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;

/** Plays every seat of some rooms on one thread of its own. The first in each room is its {@link Watcher}. */
final class Bots implements AutoCloseable {
    static final List<String> QUIET = List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Dorg.jboss.logging.provider=slf4j",
            "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");

    /** Those that {@code benchmarks/run} gives this process. */
    static final List<String> JVM_FLAGS = List.of("-XX:+UseSerialGC");

    /** Independent players do not send together. A phase is about a millisecond, as fine as the peer's bots' timers. */
    private static final int PHASES = 16;

    private static final double PHASE_NANOS = 1e9 / Drift.TICKS_PER_SECOND / PHASES;

    private final Workload workload;
    private final Drift game;
    private final LobbyClient lobby;
    private final Conditions conditions;
    private final Dice dice;
    private final Thread thread = new Thread(this::run, "bots");
    private final Selector sockets = Selector.open();
    private final List<DoubleConsumer> frames = new ArrayList<>();
    private final List<Transport> links = new ArrayList<>();
    private final List<LightClient> lights = new ArrayList<>();
    private final List<Watcher> watchers = new ArrayList<>();
    private volatile boolean closed;

    Bots(Workload workload, LobbyClient lobby, Conditions conditions, int seed) throws IOException {
        this.workload = workload;
        this.lobby = lobby;
        this.conditions = conditions;
        game = new Drift(workload);
        dice = Dice.seeded(seed);
        thread.setDaemon(true);
        thread.start();
    }

    /** Opens a room and fills it. Returns its id. */
    String addRoom(Sync sync, TransportChoice transport) throws IOException, InterruptedException {
        String room = lobby.post("api/rooms", Map.of("game", game.id(), "sync", sync.id()))
                .path("id")
                .asText();
        for (int seat = 0; seat < workload.players(); seat++) {
            JsonNode joined = lobby.post("api/join", Map.of("room", room, "name", seat == 0 ? room : "Bot"));
            Transport socket = transport == TransportChoice.WEBSOCKET
                    ? new LightSocket(URI.create(joined.path("url").asText()), seat)
                    : lobby.connect(joined, transport);
            add(room, seat == 0, socket, joined.path("ticket").asText());
        }
        return room;
    }

    synchronized Traffic start() {
        watchers.forEach(Watcher::start);
        return traffic();
    }

    synchronized Traffic traffic() {
        return Traffic.of(links, lights);
    }

    synchronized double bodiesSeen() {
        return watchers.stream().mapToInt(Watcher::bodiesSeen).average().orElse(0);
    }

    synchronized List<Pose> certainPoses() {
        return watchers.stream()
                .flatMap(watcher -> watcher.certainPoses().stream())
                .toList();
    }

    synchronized List<String> faults() {
        List<String> faults = new ArrayList<>();
        watchers.forEach(watcher -> faults.addAll(watcher.faults()));
        lights.stream()
                .filter(light -> light.closure() != null)
                .forEach(light -> faults.add("a bot was dropped: " + light.closure()));
        return faults;
    }

    @Override
    public void close() {
        closed = true;
    }

    private synchronized void add(String room, boolean watches, Transport socket, String ticket) throws IOException {
        if (socket instanceof LightSocket light) {
            light.register(sockets);
        }
        Transport link = conditions.rttMs() == 0 ? socket : new SimulatedLink(socket, conditions, dice.bits());
        Steering steering = new Steering(game, dice.bits());
        links.add(link);
        if (watches) {
            Client client = new Client(game, link, ticket, new SessionListener() {});
            Watcher watcher = new Watcher(game, workload, room, client);
            watchers.add(watcher);
            frames.add(nowMs -> {
                steering.frame(client.pad());
                client.poll(nowMs);
                watcher.look();
            });
        } else {
            LightClient client = new LightClient(game, link, ticket);
            lights.add(client);
            frames.add(nowMs -> {
                steering.frame(client.pad);
                client.poll(nowMs);
            });
        }
        // Otherwise every room's watcher, the costly one, would have the same phase.
        Collections.swap(frames, frames.size() - 1, dice.below(frames.size()));
    }

    private void run() {
        long originNanos = System.nanoTime();
        try (sockets) {
            for (long step = 0; !closed; step++) {
                // It waits on the sockets, as the peer's bots do, so that the server pays for waking it here too.
                do {
                    double waitMs = (originNanos + step * PHASE_NANOS - System.nanoTime()) / 1e6;
                    if (waitMs > 0) {
                        sockets.select(this::read, (long) Math.ceil(waitMs));
                    } else {
                        sockets.selectNow(this::read);
                    }
                } while (System.nanoTime() < originNanos + step * PHASE_NANOS);
                play((int) (step % PHASES), originNanos);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private synchronized void read(SelectionKey key) {
        ((LightSocket) key.attachment()).readable();
    }

    private synchronized void play(int phase, long originNanos) {
        for (int i = phase; i < frames.size(); i += PHASES) {
            frames.get(i).accept((System.nanoTime() - originNanos) / 1e6);
        }
    }
}
