package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.connect.TransportChoice;
import dev.isotick.game.Sync;
import dev.isotick.internal.server.client.LobbyClient;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;

/** A room of full clients on one transport, played on a thread of its own. It notes when each confirms each tick. */
final class TimedRoom implements AutoCloseable {
    /** A page polls when a packet comes, as well as on each frame. Polling this often in a frame stands in for that. */
    private static final int POLLS_PER_FRAME = 8;

    private static final long POLL_NANOS = 1_000_000_000 / Drift.TICKS_PER_SECOND / POLLS_PER_FRAME;

    private record Seat(Client client, Transport link, Steering steering, TickLog.Recorder confirmed) {}

    /** The transport's, which is also the name of each player, so that the host's {@link Probe} knows the room. */
    final String name;

    private final List<Seat> seats = new CopyOnWriteArrayList<>();
    private final Thread thread = new Thread(this::run, "clients");
    private volatile boolean closed;

    TimedRoom(String name) {
        this.name = name;
        thread.setDaemon(true);
        thread.start();
    }

    void fill(Workload workload, LobbyClient lobby, TransportChoice transport, int seed)
            throws IOException, InterruptedException {
        Drift game = new Drift(workload);
        String room = lobby.post("api/rooms", Map.of("game", game.id(), "sync", Sync.ROLLBACK.id()))
                .path("id")
                .asText();
        for (int i = 0; i < workload.players(); i++) {
            JsonNode joined = lobby.post("api/join", Map.of("room", room, "name", name));
            Transport link = lobby.connect(joined, transport);
            Client client = new Client(game, link, joined.path("ticket").asText(), new SessionListener() {});
            seats.add(new Seat(client, link, new Steering(game, seed + i), new TickLog.Recorder()));
        }
    }

    /** Stops playing, and compares what the clients confirmed with what the host sealed. */
    TickAges finish(TickLog sealed) throws InterruptedException {
        close();
        thread.join();
        List<String> faults = new ArrayList<>();
        for (Seat seat : seats) {
            if (!seat.link.name().equals(name)) {
                faults.add("a client was on " + seat.link.name());
            }
            if (seat.client.closure() != null) {
                faults.add("a client was dropped: " + seat.client.closure());
            }
            if (seat.client.read(Meter.DESYNCS) + seat.client.read(Meter.RESYNCS) > 0) {
                faults.add("a client failed a checksum, or skipped ticks");
            }
        }
        return new TickAges(
                sealed, seats.stream().map(seat -> seat.confirmed.log()).toList(), faults);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void run() {
        long originNanos = System.nanoTime();
        for (long step = 0; !closed; step++) {
            LockSupport.parkNanos(originNanos + step * POLL_NANOS - System.nanoTime());
            for (int i = 0; i < seats.size(); i++) {
                Seat seat = seats.get(i);
                if ((step + i) % POLLS_PER_FRAME == 0) {
                    seat.steering.frame(seat.client.pad());
                }
                seat.client.poll(TickLog.nowMs());
                if (seat.client.state() == Session.State.PLAYING) {
                    seat.confirmed.reached(seat.client.confirmedTick(), TickLog.nowMs());
                }
            }
        }
    }
}
