package dev.isotick.internal.server.bots;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.game.Brain;
import dev.isotick.game.Game;
import dev.isotick.internal.server.threads.Daemons;
import dev.isotick.session.Client;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.session.SessionListener;
import dev.isotick.testing.Fidget;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import dev.isotick.transport.SimulatedLink;
import dev.isotick.transport.Transport;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins a number of bots, and plays them all on one thread while the rest are still joining. */
public final class Swarm {
    private static final Logger LOG = LoggerFactory.getLogger(Swarm.class);
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    private static final int LAST_RESUME_SECONDS = 5;

    /** How a run went. {@code transports} counts the bots on each at the end. Bytes are payload, summed over all bots. */
    public record Result(
            int joined,
            int dropped,
            int desyncs,
            int reconnects,
            Map<String, Long> transports,
            long rollbacks,
            long bytesIn,
            long bytesOut) {}

    private final List<Game> games;
    private final LobbyClient lobby;
    private final Conditions conditions;
    private final List<Bot> bots = new CopyOnWriteArrayList<>();

    public Swarm(List<Game> games, LobbyClient lobby, Conditions conditions) {
        this.games = games;
        this.lobby = lobby;
        this.conditions = conditions;
    }

    /** Plays for a time once all have joined. It throws if not even the first can. */
    public Result play(Map<String, String> where, int count, int seconds) throws IOException, InterruptedException {
        join(where, 0);
        Thread joiner = Daemons.named("bots-join").newThread(() -> joinRest(where, count));
        joiner.start();
        long startNanos = System.nanoTime();
        long allJoinedNanos = startNanos;
        for (long now = startNanos; goesOn(now - allJoinedNanos, seconds); now = System.nanoTime()) {
            allJoinedNanos = joiner.isAlive() || bots.stream().anyMatch(Bot::isJoining) ? now : allJoinedNanos;
            for (Bot bot : bots) {
                bot.frame((System.nanoTime() - startNanos) / 1e6);
            }
            LockSupport.parkNanos(FRAME_NANOS - (System.nanoTime() - startNanos) % FRAME_NANOS);
        }
        Result result = new Result(
                (int) bots.stream()
                        .filter(bot -> bot.played || bot.client.state() == Session.State.PLAYING)
                        .count(),
                (int) bots.stream()
                        .filter(bot -> bot.client.state() != Session.State.PLAYING)
                        .count(),
                (int) total(Meter.DESYNCS),
                (int) total(Meter.RECONNECTS),
                bots.stream().collect(Collectors.groupingBy(bot -> bot.transport, TreeMap::new, Collectors.counting())),
                total(Meter.ROLLBACKS),
                total(Meter.BYTES_IN),
                total(Meter.BYTES_OUT));
        bots.forEach(bot -> bot.client.leave());
        lobby.awaitSent();
        return result;
    }

    /** A resume that is under way at the end gets a while to finish, before its bot counts as dropped. */
    private boolean goesOn(long playedNanos, int seconds) {
        boolean resuming = bots.stream().anyMatch(bot -> bot.client.state() == Session.State.RECONNECTING);
        return playedNanos < TimeUnit.SECONDS.toNanos(seconds + (resuming ? LAST_RESUME_SECONDS : 0));
    }

    private void joinRest(Map<String, String> where, int count) {
        try {
            for (int number = 1; number < count; number++) {
                join(where, number);
            }
        } catch (IOException | InterruptedException e) {
            LOG.warn("only {} of {} bots could join: {}", bots.size(), count, e.getMessage());
        }
    }

    private void join(Map<String, String> where, int number) throws IOException, InterruptedException {
        Map<String, String> request = new HashMap<>(where);
        request.put("name", "Bot " + (number + 1));
        games.stream()
                .filter(each -> each.id().equals(where.get("game")))
                .findFirst()
                .ifPresent(
                        wanted -> request.put("fingerprint", wanted.rulebook().fingerprintText()));
        JsonNode joined = lobby.post("api/join", request);
        String id = joined.path("game").asText();
        Game game = games.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new IOException("that room plays '" + id + "', which this jar does not have"));
        bots.add(new Bot(game, joined, lobby.connect(joined), number));
    }

    private long total(Meter meter) {
        return bots.stream().mapToLong(bot -> (long) bot.client.read(meter)).sum();
    }

    private final class Bot {
        final Client client;
        final Brain brain;
        final Resumer resumer;
        final int number;
        String transport = "";
        boolean played;

        Bot(Game game, JsonNode joined, Transport link, int number) {
            this.number = number;
            brain = game.hasComputer() ? game.newBrain(number) : new Fidget(game, number);
            resumer = new Resumer(lobby, joined, this::adopt);
            client = new Client(game, adopt(link), joined.path("ticket").asText(), new SessionListener() {
                        @Override
                        public void closed(Closure why) {
                            if (why.reason() != CloseReason.LEFT) {
                                LOG.warn(
                                        "bot {} was dropped: {}",
                                        number + 1,
                                        (why.reason().words() + " " + why.detail()).strip());
                            }
                        }
                    })
                    .reconnectWith(resumer);
        }

        Transport adopt(Transport link) {
            transport = link.name();
            return new SimulatedLink(link, conditions, number);
        }

        /** One that has lost its first link is not waited for, since it could go on losing them. */
        boolean isJoining() {
            return client.state() == Session.State.CONNECTING;
        }

        void frame(double nowMs) {
            resumer.poll();
            if (client.state() == Session.State.PLAYING) {
                played = true;
                brain.play(client.world(), client.world().player(client.seat()), client.pad());
            }
            client.poll(nowMs);
        }
    }
}
