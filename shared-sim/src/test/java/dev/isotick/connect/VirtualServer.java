package dev.isotick.connect;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.math.Dice;
import dev.isotick.session.Arrival;
import dev.isotick.session.Host;
import dev.isotick.session.MemorySink;
import dev.isotick.session.Pass;
import dev.isotick.session.RefusedException;
import dev.isotick.session.SessionAccess;
import dev.isotick.transport.CloseReason;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Real hosts behind the lobby's routes, on the virtual clock. It can crash, and come back from what it had stored. */
final class VirtualServer {
    static final Tally GAME = new Tally();
    static final int STEP_MS = 100;

    final Map<String, Host> rooms = new LinkedHashMap<>();
    final List<VirtualTab> tabs = new ArrayList<>();
    final Dice dice;
    double nowMs;
    boolean up = true;
    int seats = 8;

    private final Map<String, MemorySink> sinks = new HashMap<>();
    private final Map<String, String> nextRooms = new HashMap<>();

    VirtualServer(int seed) {
        dice = Dice.seeded(seed);
    }

    String open() {
        String id = "room" + (rooms.size() + 1);
        Settings settings =
                GAME.settings().toBuilder().set(Setting.SEATS, seats).build();
        sinks.put(id, new MemorySink(GAME, settings));
        rooms.put(id, builder(id, settings).build());
        return id;
    }

    void stop(boolean politely) {
        if (up && politely) {
            rooms.values().forEach(host -> host.close(CloseReason.MOVING.because("")));
            sinks.values().forEach(MemorySink::bytes);
        }
        up = false;
    }

    void start() {
        if (!up) {
            rooms.replaceAll((id, host) -> SessionAccess.takeUp(
                            builder(id, host.settings()), sinks.get(id).recover())
                    .build());
        }
        up = true;
    }

    void run(double seconds) {
        for (double endMs = nowMs + 1000 * seconds; nowMs < endMs; ) {
            nowMs += STEP_MS;
            if (up) {
                sinks.values().forEach(sink -> sink.write(Integer.MAX_VALUE));
                rooms.values().forEach(host -> host.poll(nowMs));
            }
            for (int i = 0; i < tabs.size(); i++) {
                tabs.get(i).frame();
            }
        }
    }

    /** Returns how many seconds it took. */
    double runUntil(String what, double maxSeconds, BooleanSupplier done) {
        double startMs = nowMs;
        while (!done.getAsBoolean()) {
            assertThat(nowMs - startMs).as("the wait until " + what).isLessThan(1000 * maxSeconds);
            run(STEP_MS / 1000.0);
        }
        return (nowMs - startMs) / 1000;
    }

    Map<String, String> answer(String route, Map<String, Object> body) {
        if (body == null) {
            String room = route.substring("api/codes/".length());
            return rooms.containsKey(room)
                    ? Map.of("room", room, "game", GAME.id())
                    : refusal("unknown-code", "No room has that code.");
        }
        String room = body.containsKey("room") ? (String) body.get("room") : place(body);
        Host host = rooms.get(room);
        if (host == null || host.closure() != null) {
            return refusal("unknown-room", "That room has closed.");
        }
        try {
            if (route.equals("api/resume")) {
                return seat(room, host.resume((String) body.get("token")));
            }
            Arrival arrival = Arrival.of((String) body.get("name")).players((Integer) body.getOrDefault("players", 1));
            if (route.equals("api/name")) {
                return host.name((String) body.get("token"), arrival.name()) ? Map.of() : refusal("cannot-name", "No.");
            }
            if (body.containsKey("token")) {
                Pass pass = host.takeBack((String) body.get("token"), arrival);
                return pass == null ? refusal("not-held", "No.") : seat(room, pass);
            }
            return seat(room, host.admit((Boolean) body.get("spectate") ? arrival.spectating() : arrival));
        } catch (RefusedException e) {
            return refusal(e.reason().id(), (e.getMessage() + " " + e.closure().detail()).strip());
        }
    }

    static Map<String, String> refusal(String code, String words) {
        return Map.of("error", code, "message", words);
    }

    private String place(Map<String, Object> body) {
        if (body.containsKey("again")) {
            return nextRooms.computeIfAbsent((String) body.get("again"), after -> open());
        }
        return rooms.isEmpty() || (Boolean) body.get("private") ? open() : "room1";
    }

    private Host.Builder builder(String id, Settings settings) {
        return SessionAccess.recordTo(Host.builder(GAME).settings(settings).seed(dice.bits()), sinks.get(id));
    }

    private static Map<String, String> seat(String room, Pass pass) {
        return Map.of(
                "room",
                room,
                "ticket",
                pass.ticket(),
                "token",
                pass.token(),
                "url",
                room,
                "webtransport.url",
                room,
                "private",
                "false",
                "again",
                "after-" + room);
    }
}
