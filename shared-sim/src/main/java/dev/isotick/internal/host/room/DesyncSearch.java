package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.desync.Difference;
import dev.isotick.internal.desync.Differences;
import dev.isotick.internal.recording.Playback;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Simulation;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The host's half of one desync. It replays its recording a few ticks at a time, so that the room does not notice. */
public final class DesyncSearch {
    private static final int TICKS_PER_POLL = 8;
    private static final int ANSWER_MS = 10_000;

    public final String platform;

    private final int noticedTick;
    private final int firstTick;
    private final int[] checksums;
    private @Nullable Playback playback;
    /** The host's world of the first tick that differs, once that is found. */
    private int @Nullable [] truth;

    private double askedMs = Double.NaN;
    private int tick;
    private List<Difference> fields = new ArrayList<>();
    private @Nullable String note;

    /** Reads a client's complaint. */
    public DesyncSearch(BitReader in) {
        noticedTick = in.count(Integer.MAX_VALUE, "a tick");
        firstTick = in.count(Integer.MAX_VALUE - Differences.MAX_TICKS, "a tick");
        checksums = new int[BitReader.within(in.count(), 1, Differences.MAX_TICKS, "the number of checksums")];
        for (int i = 0; i < checksums.length; i++) {
            checksums[i] = in.bits(32);
        }
        platform = in.text(Differences.MAX_PLATFORM_LENGTH);
        tick = noticedTick;
    }

    public int noticedTick() {
        return noticedTick;
    }

    /** Returns the first tick that is known to be wrong. */
    public int tick() {
        return tick;
    }

    public List<Difference> fields() {
        return fields;
    }

    /** Returns null while it goes on, and then what is missing from its findings, if anything. */
    public @Nullable String note() {
        return note;
    }

    public void open(Recording recent, Rulebook rules) {
        if (firstTick < recent.firstTick()
                || firstTick + checksums.length - 1 > recent.lastTick()
                || recent.firstTick() < 0) {
            note = "the host no longer has those ticks at hand";
            return;
        }
        playback = new Playback(recent, new Simulation(rules, 0));
        playback.rewind(firstTick);
    }

    /** Does a little of the work, and returns a message for the client if one is due. */
    public byte @Nullable [] poll(double nowMs) {
        if (nowMs - askedMs > ANSWER_MS) {
            note = "the client did not say which fields differ";
        }
        for (int i = 0; i < TICKS_PER_POLL && playback != null && note == null && Double.isNaN(askedMs); i++) {
            Store store = playback.simulation.store;
            int index = playback.tick() - firstTick;
            if (truth == null && index >= 0 && store.checksum() != checksums[index]) {
                tick = playback.tick();
                truth = store.cells.clone();
            }
            if (playback.firstMismatch() >= 0) {
                note =
                        "the host's replay differs from its own first run: the rules keep state outside the world, or read a clock";
            } else if (index < checksums.length - 1) {
                // It goes on to the tick with a recorded checksum, which shows that the replay itself can be trusted.
                step(playback);
            } else if (truth == null) {
                note = "the client's world was right up to tick " + playback.tick()
                        + ", so the rules may have thrown there alone";
            } else {
                askedMs = nowMs;
                store.load(truth);
                BitWriter out = Control.COMPARE.begin().count(tick);
                Snapshot.write(out, store);
                return out.toBytes();
            }
        }
        return null;
    }

    /** Takes the client's answer, if it is the one that was asked for. */
    public void answered(BitReader in) {
        if (playback != null && note == null && !Double.isNaN(askedMs) && in.count() == tick) {
            fields = Differences.read(in, playback.simulation.store);
            note = fields.isEmpty() ? "the client named no field that differs" : "";
        }
    }

    private void step(Playback replay) {
        try {
            replay.step();
        } catch (Malformed e) {
            note = "the host could not replay its own ticks: " + e.getMessage();
        }
    }
}
