package dev.isotick.internal.server.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.isotick.internal.server.config.Config;
import dev.isotick.internal.server.ids.RandomIds;
import dev.isotick.internal.server.store.RedisScripts.Script;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The store that several nodes share. A room's lease is its node's, which {@link #heartbeat} renews; and each write names
 * its epoch, so a node that lost a room while it was away cannot write to it.
 */
public final class RedisStore implements Storage {
    private static final Logger LOG = LoggerFactory.getLogger(RedisStore.class);
    private static final long WRITTEN = -1;
    private static final long FENCED = -2;

    /** The store does nothing else while a script runs, so a batch is kept short. */
    private static final int MAX_BATCH_WRITES = 100;

    private static final int MAX_PRUNE_ROUNDS = 100;

    private final String node = RandomIds.room();
    private final RedisScripts scripts;
    private final List<Object> commonArguments;
    private final AtomicLong heartbeats = new AtomicLong();
    private volatile String secret = RandomIds.token();
    private volatile boolean reachable = true;

    /** @throws IOException if the store does not answer, or refuses the password */
    public RedisStore(Config config, RedisScripts scripts) throws IOException {
        this.scripts = scripts;
        long keepMs = TimeUnit.HOURS.toMillis(Math.max(1, config.storage.keepHours));
        commonArguments = List.of(node, 1000 * config.storage.leaseSeconds, keepMs);
        try {
            totalBytes();
        } catch (IOException e) {
            scripts.close();
            throw new IOException("cannot use the store at " + e.getMessage() + ". Check --cluster.", e);
        }
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public String node() {
        return node;
    }

    @Override
    public String secret() {
        return secret;
    }

    @Override
    public Heartbeat heartbeat(byte[] info) throws IOException {
        long number = heartbeats.incrementAndGet();
        try {
            List<?> reply = run(Script.HEARTBEAT, info, number, secret);
            reachable = true;
            secret = text(reply.get(1));
            return new Heartbeat(
                    reply.stream().skip(2).map(byte[].class::cast).toList(), (Long) reply.get(0) == number - 1);
        } catch (IOException e) {
            reachable = false;
            throw e;
        }
    }

    @Override
    public Location locate(String room) throws IOException {
        return location(ask(Script.LOCATE, room));
    }

    @Override
    public List<Location> orphans() throws IOException {
        return ask(Script.ORPHANS).stream().map(RedisStore::location).toList();
    }

    @Override
    public Optional<Claim> claim(String room) throws IOException {
        List<?> reply = ask(Script.CLAIM, room);
        return reply.isEmpty()
                ? Optional.empty()
                : Optional.of(new Claim(((Long) reply.get(0)).intValue(), (byte[]) reply.get(1)));
    }

    @Override
    public String nameOf(String room) {
        return "isotick:room:" + room;
    }

    /** The last writes of rooms go apart from the rest, since a full store takes those and refuses the others. */
    @Override
    public List<Outcome> write(List<Write> writes) {
        IdentityHashMap<Write, Outcome> outcomes = new IdentityHashMap<>();
        for (boolean last : List.of(true, false)) {
            List<Write> kind =
                    writes.stream().filter(write -> write.last() == last).toList();
            try {
                for (int from = 0; from < kind.size(); from += MAX_BATCH_WRITES) {
                    send(kind.subList(from, Math.min(kind.size(), from + MAX_BATCH_WRITES)), last, outcomes);
                }
            } catch (IOException e) {
                String cause = String.valueOf(e.getMessage());
                writes.forEach(write -> outcomes.putIfAbsent(write, new Outcome.Failed(cause, cause.contains("OOM "))));
                break;
            }
        }
        return writes.stream().map(outcomes::get).toList();
    }

    @Override
    public Optional<Entry> find(String id) throws IOException {
        return id.isEmpty() ? Optional.empty() : entries(id, 1).stream().findFirst();
    }

    @Override
    public byte[] read(String id, long offset, int length) throws IOException {
        return (byte[]) run(Script.READ, id, offset, length).get(0);
    }

    @Override
    public List<Entry> newest(int count) throws IOException {
        return entries("", count);
    }

    @Override
    public long totalBytes() throws IOException {
        return (Long) run(Script.PRUNE, Long.MAX_VALUE, Long.MAX_VALUE).get(1);
    }

    @Override
    public int prune(Duration maxAge, long maxBytes) throws IOException {
        int deleted = 0;
        for (int round = 0, last = -1; round < MAX_PRUNE_ROUNDS && last != 0; round++) {
            last = ((Long) run(Script.PRUNE, maxAge.toMillis(), maxBytes).get(0)).intValue();
            deleted += last;
        }
        return deleted;
    }

    @Override
    public List<ResultBatch> takeResults(Set<String> held, int most) throws IOException {
        List<ResultBatch> batches = new ArrayList<>();
        for (Object json :
                ask(Script.TAKE, Stream.concat(Stream.of(most), held.stream()).toArray())) {
            try {
                batches.add(ResultBatch.read((byte[]) json));
            } catch (IOException e) {
                LOG.error("some of isotick:results cannot be read, and are left as they are");
            }
        }
        return batches;
    }

    @Override
    public void returnResults(ResultBatch left, long waitMs) throws IOException {
        run(Script.RETURN, left.id(), left.reports().isEmpty() ? "" : left.write(), waitMs);
    }

    @Override
    public long deployedAt(String rules, long sinceMs, boolean again) throws IOException {
        return Long.parseLong(text(run(Script.DEPLOYED, rules, sinceMs, again).get(0)));
    }

    @Override
    public void putPage(String id, byte[] zip) throws IOException {
        run(Script.PAGE, id, zip);
    }

    @Override
    public Optional<byte[]> page(String id) throws IOException {
        return ask(Script.PAGE, id).stream().map(byte[].class::cast).findAny();
    }

    @Override
    public Set<String> prunePages(Set<String> inUse) throws IOException {
        return ask(Script.PAGES, inUse.toArray()).stream().map(RedisStore::text).collect(Collectors.toSet());
    }

    @Override
    public void close() {
        try (scripts) {
            run(Script.LEAVE);
        } catch (IOException e) {
            LOG.debug("the lease could not be given up, and will run out", e);
        }
    }

    private void send(List<Write> writes, boolean last, Map<Write, Outcome> outcomes) throws IOException {
        List<Object> arguments = new ArrayList<>(List.of(last));
        for (Write write : writes) {
            Collections.addAll(
                    arguments,
                    write.lease().id(),
                    write.lease().epoch(),
                    write.sequence(),
                    write.state() == null ? "" : SavedRoom.write(write.lease(), write.state()),
                    Objects.requireNonNullElse(write.keepAs(), ""),
                    write.offset(),
                    write.bytes(),
                    write.closure() == null ? "" : write.closure().reason().id(),
                    write.results().size(),
                    write.state() == null ? "" : write.state().page(),
                    write.asleepUntilMs());
            for (ResultBatch batch : write.results()) {
                Collections.addAll(arguments, batch.id(), batch.write());
            }
        }
        List<?> codes = run(Script.WRITE, arguments.toArray());
        for (int i = 0; i < writes.size(); i++) {
            long code = (Long) codes.get(i);
            outcomes.put(
                    writes.get(i),
                    code == WRITTEN
                            ? new Outcome.Written()
                            : code == FENCED ? new Outcome.Fenced() : new Outcome.Forgotten(code));
        }
    }

    private List<Entry> entries(String id, int count) throws IOException {
        return ask(Script.LIST, id, count).stream()
                .map(List.class::cast)
                .map(entry -> new Entry(text(entry.get(0)), (Long) entry.get(1), (Long) entry.get(2) == 1))
                .toList();
    }

    /** Runs an operation of the accounts' database, which shares these connections. */
    public List<?> database(String operation, List<?> arguments) throws IOException {
        return ask(
                Script.DATABASE,
                Stream.concat(Stream.of(operation), arguments.stream()).toArray());
    }

    /** Spares its caller the wait for a timeout, while the store is known to be down. */
    private List<?> ask(Script script, Object... arguments) throws IOException {
        if (!reachable) {
            throw new IOException("the store did not answer the last heartbeat");
        }
        return run(script, arguments);
    }

    /** An argument is its bytes, or else its text. */
    private List<?> run(Script script, Object... arguments) throws IOException {
        return scripts.run(
                script,
                Stream.concat(commonArguments.stream(), Stream.of(arguments))
                        .map(each -> each instanceof byte[] bytes
                                ? bytes
                                : each.toString().getBytes(UTF_8))
                        .toList());
    }

    private static Location location(Object reply) {
        List<?> parts = (List<?>) reply;
        return new Location(
                text(parts.get(0)), Status.valueOf(text(parts.get(1))), text(parts.get(2)), (byte[]) parts.get(3));
    }

    private static String text(Object reply) {
        return new String((byte[]) reply, UTF_8);
    }
}
