package dev.isotick.internal.assets;

import dev.isotick.internal.bits.Hash;
import dev.isotick.internal.store.Layout;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game's assets: declared while it is constructed, loaded once before it is first played, and never changed. */
public final class GameAssets {
    private static final int MAX_NAME_LENGTH = 120;

    private final String gameId;
    private final Layout layout;
    private final List<String> names = new ArrayList<>();
    /** The {@link CompactMap} of each map that came as Tiled saved it, by name. */
    public final Map<String, String> freshMaps = new LinkedHashMap<>();
    /** What reads such a map, if not the usual one. */
    public @Nullable MapCompiler compiler;

    /** In declared order, so a derived value comes after its source. */
    private final List<Slot<?>> slots = new ArrayList<>();

    /** It is replaced by the first file, so that TeaVM can leave all fetching out of a game that has none. */
    private Consumer<Courier> orders = courier -> {};

    /** Written last, which publishes the values to every room's thread. */
    private volatile boolean loaded;

    public GameAssets(String gameId, Layout layout) {
        this.gameId = gameId;
        this.layout = layout;
    }

    public <T> Slot<T> addBytes(String name, Function<byte[], T> reader) {
        return addFile(name, (slot, bytes, files) -> {
            slot.hash = Hash.add(0, bytes.length);
            for (byte each : bytes) {
                slot.hash = Hash.add(slot.hash, each);
            }
            slot.savedHash = slot.hash;
            return reader.apply(bytes);
        });
    }

    /** What is hashed is the text, so a checkout with other line endings plays the same recordings. Of a map it is what the map holds. */
    public <T> Slot<T> addText(String name, Function<String, T> reader) {
        return addFile(name, (slot, bytes, files) -> {
            String text = TextFile.decode(bytes);
            TextBeingRead read = new TextBeingRead(gameId, name, text, files, compiler);
            T value = read.giveTo(reader);
            slot.hash = Hash.add(0, read.compact == null ? text : CompactMap.body(read.compact));
            slot.savedHash = read.compact == null ? slot.hash : CompactMap.sourceHash(read.compact);
            if (read.compact != null && !CompactMap.is(text)) {
                freshMaps.put(name, read.compact);
            }
            return value;
        });
    }

    /** Names each file to fetch, as a path under the game's folder. */
    public void order(Courier courier) {
        orders.accept(courier);
    }

    /**
     * Reads every asset, unless that has been done. After a failure none is loaded, and it may be tried again.
     *
     * @param files gives the bytes of each file, or null if there is no such file
     */
    public synchronized void load(Function<String, byte @Nullable []> files) {
        if (loaded) {
            return;
        }
        layout.freeze();
        for (Slot<?> slot : slots) {
            try {
                slot.fill(files);
            } catch (RuntimeException e) {
                slots.forEach(Slot::clear);
                String why = e.getMessage() == null ? e.toString() : e.getMessage();
                throw new IllegalStateException(slot.describe() + " cannot be loaded: " + why, e);
            }
        }
        loaded = true;
    }

    /** Folds in each file's name and content. With no assets it changes nothing. */
    public int hash(int start, boolean mapsAsSaved) {
        int hash = start;
        for (Slot<?> slot : slots) {
            if (!loaded) {
                throw slot.notLoaded();
            }
            if (!slot.derived) {
                hash = Hash.add(Hash.add(hash, slot.name), mapsAsSaved ? slot.savedHash : slot.hash);
            }
        }
        return hash;
    }

    private <T> Slot<T> addFile(String name, FileReader<T> reader) {
        layout.requireOpen();
        if (!isPath(name)) {
            throw new IllegalArgumentException(
                    "'" + name + "' is not an asset's name: use a path inside the game's folder, of up to "
                            + MAX_NAME_LENGTH + " letters, digits, spaces, - _ . and /, such as maps/cave.tmj");
        }
        if (names.contains(name)) {
            throw new IllegalArgumentException(
                    "the asset '" + name + "' is declared twice: use derive to read it in a second way");
        }
        names.add(name);
        orders = courier -> names.forEach(courier::fetch);
        return new Slot<>(name, false, (slot, files) -> {
            byte[] bytes = files.apply(name);
            if (bytes == null) {
                throw new IllegalArgumentException(
                        "it is missing; put it among the resources as isotick/games/" + gameId + "/" + name);
            }
            return reader.read(slot, bytes, files);
        });
    }

    /** Such a name means the same in a jar, on any disk and in a URL, and stays inside the folder. */
    private static boolean isPath(String name) {
        char last = '/';
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            boolean plain = (c >= 'a' && c <= 'z')
                    || (c >= 'A' && c <= 'Z')
                    || (c >= '0' && c <= '9')
                    || c == '-'
                    || c == '_'
                    || c == ' '
                    || c > 0x9f;
            if (!plain && !((c == '.' || c == '/') && last != '/' && last != '.')) {
                return false;
            }
            last = c;
        }
        return last != '/' && last != '.' && name.length() <= MAX_NAME_LENGTH;
    }

    private interface FileReader<T> {
        T read(Slot<T> slot, byte[] bytes, Function<String, byte @Nullable []> files);
    }
    /** Whoever fetches the files. */
    @FunctionalInterface
    public interface Courier {
        void fetch(String name);
    }

    /** The place of one value: a file's, or one derived from it. */
    public final class Slot<T> {
        private final String name;
        private final boolean derived;
        private final BiFunction<Slot<T>, Function<String, byte @Nullable []>, T> maker;
        private @Nullable T value;
        private int hash;
        private int savedHash;

        private Slot(String name, boolean derived, BiFunction<Slot<T>, Function<String, byte @Nullable []>, T> maker) {
            this.name = name;
            this.derived = derived;
            this.maker = maker;
            slots.add(this);
        }

        public String name() {
            return name;
        }

        public T get() {
            if (value == null) {
                throw notLoaded();
            }
            return value;
        }

        public <R> Slot<R> derive(Function<T, R> how) {
            layout.requireOpen();
            return new Slot<R>(name, true, (slot, files) -> how.apply(get()));
        }

        private void fill(Function<String, byte @Nullable []> files) {
            value = Objects.requireNonNull(maker.apply(this, files), "its reader returned null");
        }

        private void clear() {
            value = null;
        }

        private String describe() {
            return "the asset '" + name + "' of '" + gameId + "'";
        }

        private IllegalStateException notLoaded() {
            return new IllegalStateException(
                    describe() + " has not been loaded: read it in rules or with derive, not while"
                            + " the game is constructed; in a test, call TestAssets.load first");
        }
    }
}
