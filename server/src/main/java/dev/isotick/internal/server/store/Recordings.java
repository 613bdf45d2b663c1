package dev.isotick.internal.server.store;

import dev.isotick.game.Game;
import dev.isotick.game.Settings;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.host.room.Secrets;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.Seating;
import dev.isotick.internal.server.config.StorageFlags;
import dev.isotick.internal.server.ids.Signer;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.server.threads.Scheduler;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The stored recordings, and who may have each: any of them for the operator, and for players those that give nothing away. */
public final class Recordings {
    /** A room's id; and for a part that it has left behind, a dash and that part's last tick, or a word. */
    private static final Pattern ID = Pattern.compile("([0-9a-z]{1,32})(-[0-9a-z]{1,48})?");

    private static final int MAX_LISTED = 200;

    /** More than any header takes, and than any header and schema do. */
    private static final int HEADER_BYTES = 8192;

    private static final int OPENING_BYTES = 256 * 1024;

    /** A recording, and what it is of. */
    public record Listed(String id, String game, String sync, String startedAt, long bytes, boolean running) {}

    private final StoreWriter writer;
    private final Storage store;
    private final StorageFlags flags;
    private final Scheduler scheduler;

    public Recordings(StoreWriter writer, StorageFlags flags, Scheduler scheduler) {
        this.writer = writer;
        this.flags = flags;
        this.scheduler = scheduler;
        store = writer.store();
    }

    static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    /** Returns what shows that somebody had a place in a room. */
    public String keyFor(String room) {
        return new Signer(store.secret()).signInHex("recording " + room);
    }

    /** Returns when a room's players may have its recording: {@code now}, {@code after} it has ended, or {@code never}. */
    public String whenShared(Game game, Settings settings) {
        Header header = Header.of(game.rulebook(), settings, "", "");
        if (!flags.record
                || flags.shareRecordings == StorageFlags.Sharing.NONE
                || (flags.shareRecordings != StorageFlags.Sharing.ALL && header.hidden())) {
            return "never";
        }
        return playersSawAll(header) ? "now" : "after";
    }
    /** Returns the newest, by when they started. */
    public CompletableFuture<List<Listed>> list() {
        return scheduler.callStore(() -> {
            List<Listed> list = new ArrayList<>();
            for (RecordingStore.Entry entry : store.newest(MAX_LISTED)) {
                opening(entry, HEADER_BYTES)
                        .map(Recording::header)
                        .ifPresent(header -> list.add(new Listed(
                                entry.id(),
                                header.game(),
                                header.sync(),
                                header.startedAt(),
                                entry.bytes(),
                                entry.running())));
            }
            list.sort(Comparator.comparing(Listed::startedAt).reversed());
            return list;
        });
    }

    /** Returns one with all that its room had handed over by now. */
    public CompletableFuture<RecordingStore.Entry> forOperator(String id) {
        return afterWrites(id, () -> find(id));
    }

    /** Returns one that a player may have. The key, from {@link #keyFor}, may be missing. */
    public CompletableFuture<RecordingStore.Entry> forPlayer(String id, @Nullable String key) {
        String room = id.replaceFirst("-.*", "");
        return afterWrites(room, () -> {
            boolean wasThere = key != null && Secrets.match(keyFor(room), key);
            boolean running = writer.journalOf(room).isPresent()
                    || store.find(room).filter(RecordingStore.Entry::running).isPresent();
            if (running
                    && !(wasThere
                            && opening(find(id), HEADER_BYTES)
                                    .map(Recording::header)
                                    .filter(Recordings::playersSawAll)
                                    .isPresent())) {
                throw new Refusal(403, "still-running", "This match can be watched again once its room has ended.");
            }
            RecordingStore.Entry entry = find(id);
            checkShared(entry, wasThere);
            return entry;
        });
    }

    /** Returns so many bytes from an offset, or as many as there are. It blocks. */
    public byte[] read(String id, long offset, int length) throws IOException {
        return store.read(id, offset, length);
    }

    private <T> CompletableFuture<T> afterWrites(String room, Callable<T> look) {
        if (!flags.record) {
            throw new Refusal(404, "no-recording", "This server does not record its rooms.");
        }
        return writer.journalOf(room)
                .filter(journal -> !writer.isFailing())
                .map(RoomJournal::whenStored)
                .orElse(CompletableFuture.completedFuture(null))
                .exceptionally(failure -> null)
                .thenCompose(stored -> scheduler.callStore(look));
    }

    private RecordingStore.Entry find(String id) throws IOException {
        return (isId(id) ? store.find(id) : Optional.<RecordingStore.Entry>empty())
                .orElseThrow(() -> new Refusal(
                        404,
                        "no-recording",
                        "There is no recording of that room. Nobody played in it, or it is no longer kept."));
    }

    private void checkShared(RecordingStore.Entry entry, boolean wasThere) throws IOException {
        if (flags.shareRecordings == StorageFlags.Sharing.NONE) {
            throw new Refusal(403, "not-shared", "This server does not share its recordings.");
        }
        if (flags.shareRecordings == StorageFlags.Sharing.ALL) {
            return;
        }
        Recording opening = opening(entry, OPENING_BYTES).orElse(null);
        if (opening == null || opening.header().hidden()) {
            throw new Refusal(
                    403,
                    "not-shared",
                    "This recording holds what players may not see, so only the server's operator can open it.");
        }
        if (!wasThere && holdsIdentities(opening)) {
            throw new Refusal(
                    403,
                    "not-shared",
                    "This recording holds accounts or profiles, so it is only for those who were there.");
        }
    }

    /** In {@code state} mode a recording has what is out of a player's sight, and the key to the next secret roll. */
    private static boolean playersSawAll(Header header) {
        return !header.sync().equals(Sync.STATE.id());
    }

    private static boolean holdsIdentities(Recording opening) {
        try {
            return Seating.holdsIdentities(opening.catalog().layout());
        } catch (Malformed e) {
            return true;
        }
    }

    private Optional<Recording> opening(RecordingStore.Entry entry, int bytes) throws IOException {
        try {
            return Optional.of(Recording.read(store.read(entry.id(), 0, bytes)));
        } catch (Malformed e) {
            return Optional.empty();
        }
    }
}
