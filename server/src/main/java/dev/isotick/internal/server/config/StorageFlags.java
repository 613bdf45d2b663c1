package dev.isotick.internal.server.config;

import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;

/** Where rooms are recorded and saved, and for how long. */
public final class StorageFlags {
    /** Which recordings of ended rooms anyone who knows the room's id may have. */
    public enum Sharing {
        NONE,
        /** Those of rooms that hid nothing from their players. */
        OPEN,
        ALL
    }

    @Option(
            names = "--data-dir",
            paramLabel = "DIR",
            converter = Directory.class,
            description = "Where recordings and saved rooms are kept.")
    public Path dataDir = Path.of("isotick-data");

    @Option(names = "--record", description = "Whether rooms are recorded. Without that, none outlives a restart.")
    public boolean record = true;

    @Option(names = "--keep-recordings-hours", description = "How long a recording is kept after its room ends.")
    @Range(min = 0, max = 1_000_000)
    public int keepHours = 168;

    @Option(names = "--keep-recordings-mb", description = "The size past which the oldest recordings are deleted.")
    @Range(min = 0, max = Integer.MAX_VALUE)
    public int keepMb = 1024;

    @Option(
            names = "--max-recording-mb",
            description = "The size past which a running room starts its recording again.")
    @Range(min = 1, max = 200)
    public int maxRecordingMb = 128;

    @Option(names = "--max-unstored-mb", description = "How much is held in memory for a store that is failing.")
    @Range(min = 0, max = 100_000)
    public int maxUnstoredMb = 32;

    @Option(
            names = "--share-recordings",
            paramLabel = "none|open|all",
            converter = SharingName.class,
            description = "Which ended rooms players may watch again; open leaves out those with hidden fields.")
    public Sharing shareRecordings = Sharing.OPEN;

    @Option(names = "--drain-seconds", description = "How long a drain waits for running rooms, unless told.")
    @Range(min = 0, max = 604_800)
    public int drainSeconds = 900;

    @Option(
            names = "--cluster",
            paramLabel = "URL",
            converter = StoreUrl.class,
            description = "The Valkey or Redis that several nodes share, as redis://HOST:PORT. It replaces --data-dir.")
    public @Nullable String cluster;

    @Option(names = "--lease-seconds", description = "How long a node may be silent before the others take its rooms.")
    @Range(min = 2, max = 600)
    public int leaseSeconds = 4;

    @Option(
            names = "--roll-back",
            description = "In a cluster, counts this node's rules as the latest, so that rooms move back to them.")
    public boolean rollBack;

    /** Returns what {@code --cluster} names, or null if the server is on its own. */
    public @Nullable StoreAddress store() {
        return cluster == null ? null : StoreAddress.parse(cluster);
    }

    static final class Directory implements ITypeConverter<Path> {
        @Override
        public Path convert(String text) {
            if (text.isBlank()) {
                throw new IllegalArgumentException("must name a directory, and not be empty");
            }
            return Path.of(text);
        }
    }

    static final class SharingName implements ITypeConverter<Sharing> {
        @Override
        public Sharing convert(String text) {
            return Sharing.valueOf(Converters.oneOf(text, "none", "open", "all").toUpperCase(Locale.ROOT));
        }
    }

    static final class StoreUrl implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            StoreAddress.parse(text);
            return text;
        }
    }
}
