package dev.isotick.internal.cluster;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.isotick.internal.archive.Bookmark;
import dev.isotick.internal.archive.Lease;
import dev.isotick.internal.archive.Manifest;
import dev.isotick.internal.archive.SavedRoom;
import dev.isotick.internal.archive.Storage;
import dev.isotick.internal.config.Config;
import dev.isotick.internal.config.RandomIds;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The storage that several nodes share. A room's lease is its node's, which {@link #beat} renews; and each write names
 * its epoch, so a node that lost a room while it was away cannot write to it.
 */
public final class RedisStorage implements Storage {
    private static final Logger LOG = LoggerFactory.getLogger(RedisStorage.class);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final long WRITTEN = -1;
    private static final long FENCED = -2;

    /** The store does nothing else while a script runs, so a batch is kept short. */
    private static final int MAX_BATCH_WRITES = 100;

    private static final int MAX_PRUNE_ROUNDS = 100;

    /** What the directory knows of a room. */
    enum Status {
        HELD,
        ORPHAN,
        ENDED,
        /** It is not there, but the store has only just come up. */
        UNSURE,
        UNKNOWN
    }

    /** A room's status, with the id of its node, what was saved of it, or the id of the reason that it ended. */
    record Location(Status status, String detail) {}

    final String node = RandomIds.room();

    private final Redis redis;
    private volatile boolean reachable = true;
    private volatile boolean closed;

    /** @throws IOException if the store does not answer, or refuses the password */
    public RedisStorage(Config config) throws IOException {
        long keepMs = TimeUnit.HOURS.toMillis(Math.max(1, config.storage.keepHours));
        redis = new Redis(
                Objects.requireNonNull(config.storage.store()),
                List.of(node, 1000 * config.storage.leaseSeconds, keepMs));
        try {
            beat(Card.shut(node));
        } catch (IOException e) {
            redis.close();
            throw new IOException("cannot use the store at " + e.getMessage() + ". Check --cluster.", e);
        }
    }

    /** Renews this node's lease, and returns the card of each node that is alive. */
    synchronized List<Card> beat(Card own) throws IOException {
        boolean answered = false;
        try {
            List<Card> cards = new ArrayList<>();
            for (Object card : redis.list(Redis.Script.BEAT, (Object) JSON.writeValueAsBytes(own))) {
                cards.add(JSON.readValue((byte[]) card, Card.class));
            }
            answered = true;
            return cards;
        } finally {
            reachable = answered;
        }
    }

    boolean isClosed() {
        return closed;
    }

    Location locate(String room) throws IOException {
        requireReachable();
        List<?> reply = redis.list(Redis.Script.LOCATE, room);
        return new Location(Status.valueOf(Redis.text(reply.get(0))), Redis.text(reply.get(1)));
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public Lease register(Manifest room) throws IOException {
        requireReachable();
        Lease lease = new Lease(room, 0);
        if (!(send(List.of(new Write(lease, Bookmark.NONE, 0, new byte[0], null)))
                        .get(0)
                instanceof Outcome.Written)) {
            throw new IOException("the store already has a room " + room.id());
        }
        return lease;
    }

    @Override
    public List<Manifest> orphans() throws IOException {
        requireReachable();
        List<Manifest> rooms = new ArrayList<>();
        for (Object saved : redis.list(Redis.Script.ORPHANS)) {
            try {
                rooms.add(SavedRoom.read((byte[]) saved).room());
            } catch (IOException e) {
                LOG.debug("an orphan was saved by a later release, and is left to that", e);
            }
        }
        return rooms;
    }

    @Override
    public Optional<Claim> claim(String room) throws IOException {
        List<?> reply = redis.list(Redis.Script.CLAIM, room);
        if (reply.isEmpty()) {
            return Optional.empty();
        }
        SavedRoom saved = SavedRoom.read((byte[]) reply.get(1));
        return Optional.of(new Claim(new Lease(saved.room(), ((Long) reply.get(0)).intValue()), saved.bookmark()));
    }

    @Override
    public List<Outcome> write(List<Write> writes) {
        List<Outcome> outcomes = new ArrayList<>();
        try {
            while (outcomes.size() < writes.size()) {
                outcomes.addAll(send(
                        writes.subList(outcomes.size(), Math.min(writes.size(), outcomes.size() + MAX_BATCH_WRITES))));
            }
        } catch (IOException e) {
            outcomes.addAll(Collections.nCopies(
                    writes.size() - outcomes.size(), new Outcome.Failed(String.valueOf(e.getMessage()))));
        }
        return outcomes;
    }

    @Override
    public Optional<Entry> find(String room) throws IOException {
        return room.isEmpty() ? Optional.empty() : entries(room, 1).stream().findFirst();
    }

    @Override
    public byte[] read(String room, long offset, int length) throws IOException {
        return (byte[]) redis.run(Redis.Script.READ, room, offset, length);
    }

    @Override
    public List<Entry> newest(int count) throws IOException {
        return entries("", count);
    }

    @Override
    public void prune(Duration maxAge, long maxBytes) throws IOException {
        for (int round = 0; round < MAX_PRUNE_ROUNDS; round++) {
            if ((Long) redis.run(Redis.Script.PRUNE, maxAge.toMillis(), maxBytes) == 0) {
                return;
            }
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        try (redis) {
            redis.run(Redis.Script.LEAVE);
        } catch (IOException e) {
            LOG.debug("the lease could not be given up, and will run out", e);
        }
    }

    /** Spares a request the wait for a timeout. */
    private void requireReachable() throws IOException {
        if (!reachable) {
            throw new IOException("the store did not answer the last beat");
        }
    }

    private List<Outcome> send(List<Write> writes) throws IOException {
        List<Object> arguments = new ArrayList<>();
        for (Write write : writes) {
            Collections.addAll(
                    arguments,
                    write.lease().id(),
                    write.lease().epoch(),
                    write.bookmark() == null
                            ? ""
                            : SavedRoom.of(write.lease(), write.bookmark()).write(),
                    write.offset(),
                    write.bytes(),
                    write.closure() == null ? "" : write.closure().reason().id());
        }
        return redis.list(Redis.Script.WRITE, arguments.toArray()).stream()
                .map(Long.class::cast)
                .<Outcome>map(code -> code == WRITTEN
                        ? new Outcome.Written()
                        : code == FENCED ? new Outcome.Fenced() : new Outcome.Forgotten(code))
                .toList();
    }

    private List<Entry> entries(String room, int count) throws IOException {
        requireReachable();
        return redis.list(Redis.Script.LIST, room, count).stream()
                .map(List.class::cast)
                .map(entry -> new Entry(Redis.text(entry.get(0)), (Long) entry.get(1), (Long) entry.get(2) == 1))
                .toList();
    }
}
