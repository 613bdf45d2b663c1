package dev.isotick.internal.server.bots;

import dev.isotick.connect.Connector;
import dev.isotick.connect.ConnectorListener;
import dev.isotick.connect.PlayRequest;
import dev.isotick.connect.StopReason;
import dev.isotick.game.Brain;
import dev.isotick.game.Game;
import dev.isotick.jvm.JvmPlatform;
import dev.isotick.session.Meter;
import dev.isotick.session.Session;
import dev.isotick.testing.Fidget;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import dev.isotick.transport.Conditions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Joins a number of bots, one after another, and plays them all on one thread. */
public final class Swarm {
    private static final Logger LOG = LoggerFactory.getLogger(Swarm.class);
    private static final long FRAME_NANOS = 1_000_000_000 / 60;
    private static final int LAST_RESUME_SECONDS = 5;

    /** How long the last bot gets, from its first link, to start playing. Its server may have died in between. */
    private static final int LAST_START_SECONDS = 10;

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

    private final Game game;
    private final JvmPlatform server;
    private final Conditions conditions;
    private final List<Bot> bots = new ArrayList<>();
    private long allLinkedNanos;

    public Swarm(Game game, JvmPlatform server, Conditions conditions) {
        this.game = game;
        this.server = server;
        this.conditions = conditions;
    }

    /** Plays for a time once all have joined. It throws if not even the first can. */
    public Result play(PlayRequest request, int count, int seconds) throws IOException {
        long startNanos = System.nanoTime();
        long allJoinedNanos = startNanos;
        boolean joining = true;
        for (long now = startNanos; joining || goesOn(now - allJoinedNanos, seconds); now = System.nanoTime()) {
            if (joining) {
                joining = joinNext(request, count);
                allJoinedNanos = now;
            }
            for (Bot bot : bots) {
                bot.frame((System.nanoTime() - startNanos) / 1e6);
            }
            LockSupport.parkNanos(FRAME_NANOS - (System.nanoTime() - startNanos) % FRAME_NANOS);
        }
        Result result = new Result(
                (int) bots.stream().filter(bot -> bot.played).count(),
                (int) bots.stream()
                        .filter(bot -> bot.dropped || bot.connector.state() != Session.State.PLAYING)
                        .count(),
                (int) total(Meter.DESYNCS),
                (int) total(Meter.RECONNECTS),
                bots.stream()
                        .collect(Collectors.groupingBy(
                                bot -> bot.connector.transport(), TreeMap::new, Collectors.counting())),
                total(Meter.ROLLBACKS),
                total(Meter.BYTES_IN),
                total(Meter.BYTES_OUT));
        bots.forEach(bot -> bot.connector.leave());
        server.close();
        return result;
    }

    /** Starts the next bot once the last has a link. Returns false when no more will come, and none is still joining. */
    private boolean joinNext(PlayRequest request, int count) throws IOException {
        Bot last = bots.isEmpty() ? null : bots.get(bots.size() - 1);
        StopReason refusal = last == null || !last.connector.transport().isEmpty() ? null : last.connector.stopReason();
        if (refusal != null) {
            bots.remove(last);
            if (bots.isEmpty()) {
                throw new IOException(refusal.message());
            }
            LOG.warn("only {} of {} bots could join: {}", bots.size(), count, refusal.message());
            return false;
        }
        if (bots.size() < count && (last == null || !last.connector.transport().isEmpty())) {
            bots.add(new Bot(request, bots.size()));
        }
        if (bots.size() < count || bots.get(count - 1).connector.transport().isEmpty()) {
            allLinkedNanos = System.nanoTime();
            return true;
        }
        return System.nanoTime() - allLinkedNanos < TimeUnit.SECONDS.toNanos(LAST_START_SECONDS)
                && bots.stream().anyMatch(bot -> bot.connector.state() == Session.State.CONNECTING);
    }

    /** A resume that is under way at the end gets a while to finish, before its bot counts as dropped. */
    private boolean goesOn(long playedNanos, int seconds) {
        boolean resuming = bots.stream().anyMatch(bot -> bot.connector.state() == Session.State.RECONNECTING);
        return playedNanos < TimeUnit.SECONDS.toNanos(seconds + (resuming ? LAST_RESUME_SECONDS : 0));
    }

    private long total(Meter meter) {
        return bots.stream().mapToLong(bot -> (long) bot.connector.total(meter)).sum();
    }

    private final class Bot implements ConnectorListener {
        final Connector connector;
        final Brain brain;
        final int number;
        boolean played;
        boolean dropped;

        Bot(PlayRequest request, int number) {
            this.number = number;
            brain = game.hasComputer() ? game.newBrain(number) : new Fidget(game, number);
            connector = server.connector(game, this).worsenedBy(conditions).play(request.name("Bot " + (number + 1)));
        }

        @Override
        public void playing() {
            played = true;
        }

        @Override
        public void closed(Closure why) {
            if (why.reason() != CloseReason.LEFT) {
                dropped = true;
                LOG.warn("bot {} was dropped: {}", number + 1, (why.reason().words() + " " + why.detail()).strip());
            }
        }

        void frame(double nowMs) {
            Session session = connector.session();
            if (session != null && session.state() == Session.State.PLAYING) {
                brain.play(session.world(), session.world().player(session.seat()), session.pad());
            }
            connector.poll(nowMs);
        }
    }
}
