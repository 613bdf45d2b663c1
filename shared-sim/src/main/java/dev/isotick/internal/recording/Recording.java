package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.LayoutCodec;
import dev.isotick.internal.store.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A recording, or one of its {@link Segments}, checked and indexed. The bytes are untrusted. All that comes before a cut or a damaged chunk can be
 * used, and {@link #flaw} says where that ends.
 */
public final class Recording {
    /** A reader counts bits in an int. */
    public static final int MAX_BYTES = (1 << 28) - 1;

    public static final String TOO_LARGE = "it has 256 MiB or more, which is more than can be read";

    static final int MAX_TEXT_LENGTH = 200;

    /** Leaves room to add a chunk's ticks to any tick. */
    static final int MAX_TICK = Integer.MAX_VALUE - 1024;

    /** How much of it there is. */
    public enum State {
        /** It runs to the end of its room. */
        WHOLE,
        /** It is sound as far as it goes. Its room may still be running. */
        CUT,
        /** Something in it was changed. */
        DAMAGED
    }

    /** A keyframe or a run of ticks, and where its chunk lies. */
    public record Part(int firstTick, int lastTick, int offset, int length) {}

    /** A tick after which another process took the room up. */
    public record Restart(int tick, int epoch) {}

    /** Why the room ended: a reason's id, and the detail. */
    public record Ending(String reason, String detail) {}

    private final byte[] bytes;
    private final List<Part> keyframes = new ArrayList<>();
    private final List<Part> runs = new ArrayList<>();
    private final List<Restart> restarts = new ArrayList<>();
    private @Nullable Header header;
    private @Nullable Part catalog;
    private @Nullable Ending ending;
    private State state = State.CUT;
    private String flaw = "";
    private int soundBytes = Chunk.OPENING_BYTES;
    private int lastTick = -1;

    private Recording(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Throws {@link Malformed} if not even its header can be read, with words that follow the file's name. */
    public static Recording read(byte[] bytes) {
        checkOpening(bytes);
        if (bytes.length > MAX_BYTES) {
            throw new Malformed(TOO_LARGE);
        }
        Recording recording = new Recording(bytes);
        try {
            recording.index();
        } catch (Malformed e) {
            recording.state = State.DAMAGED;
            recording.flaw = "it is damaged at byte " + recording.soundBytes + ": " + e.getMessage();
        }
        if (recording.header == null) {
            throw new Malformed(recording.flaw);
        }
        return recording;
    }

    public Header header() {
        return Objects.requireNonNull(header);
    }

    /** Returns the schema that it describes for itself, which needs no game. */
    public Catalog catalog() {
        if (catalog == null) {
            throw new Malformed(flaw);
        }
        return Catalog.read(open(catalog));
    }

    public BuildInfo buildInfo() {
        if (catalog == null) {
            return BuildInfo.UNKNOWN;
        }
        BitReader in = open(catalog);
        Catalog.read(in);
        in.bytes(0);
        return in.remaining() == 0 ? BuildInfo.UNKNOWN : BuildInfo.read(in);
    }

    /** Returns how many bytes come before its first keyframe, which it must have. */
    public int openingBytes() {
        return keyframes.get(0).offset;
    }

    /** Returns all that it was read from, to be left as it is. */
    public byte[] bytes() {
        return bytes;
    }

    public State state() {
        return state;
    }

    /** Returns why it is not whole, or nothing if it is. */
    public String flaw() {
        return flaw;
    }

    /** Returns how many of its bytes are whole, sound chunks. */
    public int soundBytes() {
        return soundBytes;
    }

    public @Nullable Ending ending() {
        return ending;
    }

    public List<Part> keyframes() {
        return keyframes;
    }

    public List<Restart> restarts() {
        return restarts;
    }

    /** Returns the tick of its first keyframe, or -1 if it has none. */
    public int firstTick() {
        return keyframes.isEmpty() ? -1 : keyframes.get(0).firstTick;
    }

    /** Returns its newest tick, or -1 if it has none. */
    public int lastTick() {
        return lastTick;
    }

    /** Returns whether it has what went into a tick. Some are missing where the store was down for long. */
    public boolean has(int tick) {
        return runWith(tick) != null;
    }

    /** Returns the last keyframe at or before a tick, or null. */
    public @Nullable Part keyframeUpTo(int tick) {
        int count = countUpTo(keyframes, tick);
        return count == 0 ? null : keyframes.get(count - 1);
    }

    /** Returns the first keyframe after a tick, or null. */
    public @Nullable Part keyframeAfter(int tick) {
        int count = countUpTo(keyframes, tick);
        return count == keyframes.size() ? null : keyframes.get(count);
    }

    /** Returns the checksum of the world in a keyframe. */
    public int checksum(Part keyframe) {
        BitReader in = open(keyframe);
        in.count();
        return in.bits(32);
    }

    /** Returns the world in a keyframe, or throws {@link Malformed}. */
    public int[] cells(Part keyframe, Layout layout) {
        BitReader in = open(keyframe);
        in.count();
        in.bits(32);
        return Snapshot.read(in, layout);
    }

    @Nullable
    Part runWith(int tick) {
        int count = countUpTo(runs, tick);
        return count > 0 && runs.get(count - 1).lastTick >= tick ? runs.get(count - 1) : null;
    }

    BitReader open(Part part) {
        return new BitReader().reset(bytes, part.offset + Chunk.HEAD_BYTES, part.length);
    }

    private static void checkOpening(byte[] bytes) {
        for (int i = 0; i < Math.min(bytes.length, Chunk.MAGIC.length()); i++) {
            if (bytes[i] != Chunk.MAGIC.charAt(i)) {
                throw new Malformed("it is not an Isotick recording");
            }
        }
        if (bytes.length < Chunk.OPENING_BYTES) {
            throw new Malformed(bytes.length == 0 ? "it is empty" : "it is cut off before its header");
        }
        int version = bytes[Chunk.MAGIC.length()] & 0xff;
        if (version != Chunk.FORMAT_VERSION) {
            throw new Malformed(
                    "it is in format " + version + ", and this release reads format " + Chunk.FORMAT_VERSION);
        }
    }

    private void index() {
        BitReader in = new BitReader();
        while (ending == null && bytes.length - soundBytes >= Chunk.HEAD_BYTES) {
            int kind = in.reset(bytes, soundBytes, Chunk.HEAD_BYTES).bits(8);
            int length = in.bits(32);
            if (Chunk.opensSegment(kind, length)) {
                break;
            }
            if (in.bits(32) != Chunk.crc(bytes, soundBytes, 5) || length < 0) {
                throw new Malformed("a chunk's length fails its check");
            }
            int body = soundBytes + Chunk.HEAD_BYTES;
            if (length > bytes.length - body - Chunk.TAIL_BYTES) {
                break;
            }
            if (in.reset(bytes, body + length, Chunk.TAIL_BYTES).bits(32) != Chunk.crc(bytes, body, length)) {
                throw new Malformed("a chunk fails its check");
            }
            take(kind, in.reset(bytes, body, length), length);
            soundBytes = body + length + Chunk.TAIL_BYTES;
        }
        if (ending == null) {
            flaw = header == null
                    ? "it is cut off inside its header"
                    : lastTick < 0 ? "it is cut off before its first tick" : "it is cut off after tick " + lastTick;
        } else if (soundBytes < bytes.length) {
            throw new Malformed("more follows its end");
        } else {
            state = State.WHOLE;
        }
    }

    private void take(int kind, BitReader in, int length) {
        int due = header == null ? Chunk.HEADER : catalog == null ? Chunk.CATALOG : 0;
        if (due == 0 ? kind == Chunk.HEADER || kind == Chunk.CATALOG : kind != due) {
            throw new Malformed("a chunk is out of place");
        }
        switch (kind) {
            case Chunk.HEADER -> header = Header.read(in);
            case Chunk.CATALOG -> catalog = new Part(0, 0, soundBytes, length);
            case Chunk.KEYFRAME -> {
                int tick = BitReader.within(in.count(), Math.max(0, lastTick), MAX_TICK, "a keyframe's tick");
                in.bits(32);
                lastTick = tick;
                keyframes.add(new Part(tick, tick, soundBytes, length));
            }
            case Chunk.TICKS -> {
                TickRun run = TickRun.read(in);
                int first = run.firstTick();
                if (keyframes.isEmpty() || first != lastTick + 1) {
                    throw new Malformed("tick " + first + " does not follow what comes before it");
                }
                lastTick += run.ticks();
                runs.add(new Part(first, lastTick, soundBytes, length));
            }
            case Chunk.RESTART -> restarts.add(new Restart(lastTick, in.count()));
            case Chunk.END -> {
                BitReader.within(in.count(), lastTick, lastTick, "the tick of its end");
                ending = new Ending(LayoutCodec.name(in), in.text(MAX_TEXT_LENGTH));
            }
            default -> throw new Malformed("a chunk is of the unknown kind " + kind);
        }
    }

    /** Returns how many parts start at or before a tick. */
    private static int countUpTo(List<Part> parts, int tick) {
        int low = 0;
        for (int high = parts.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (parts.get(middle).firstTick <= tick) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
