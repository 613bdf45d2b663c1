package dev.isotick.internal.server.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.internal.control.Refusals;
import dev.isotick.internal.server.threads.Daemons;
import dev.isotick.session.Redial;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;

/** Gets one bot its seat back, as a page does: by trading its token at {@code /api/resume}. */
public final class Resumer implements Redial {
    /** Bounded by the bots, since each makes an attempt at a time. Its threads end when idle. */
    private static final Executor WAITERS = Executors.newCachedThreadPool(Daemons.named("bots-resume"));

    private final LobbyClient lobby;
    private final Map<String, String> request;
    private final UnaryOperator<Transport> wrap;
    private final Queue<Runnable> outcomes = new ConcurrentLinkedQueue<>();

    /** Takes the reply to the join, and what to make of each new link. */
    public Resumer(LobbyClient lobby, JsonNode joined, UnaryOperator<Transport> wrap) {
        this.lobby = lobby;
        this.wrap = wrap;
        request = Map.of(
                "room",
                joined.path("room").asText(),
                "token",
                joined.path("token").asText());
    }

    @Override
    public void dial(Attempt attempt) {
        WAITERS.execute(() -> outcomes.add(resume(attempt)));
    }

    /** Tells the client how its attempts went. Call it on the thread that polls the client. */
    public void poll() {
        for (Runnable outcome = outcomes.poll(); outcome != null; outcome = outcomes.poll()) {
            outcome.run();
        }
    }

    private Runnable resume(Attempt attempt) {
        try {
            JsonNode place = lobby.post("api/resume", request);
            Transport link = lobby.connect(place);
            return () ->
                    attempt.connected(wrap.apply(link), place.path("ticket").asText());
        } catch (LobbyClient.Refused e) {
            return () -> attempt.refused(Refusals.reasonFor(e.code).because(""));
        } catch (IOException | InterruptedException e) {
            return attempt::failed;
        }
    }
}
