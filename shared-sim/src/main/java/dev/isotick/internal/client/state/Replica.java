package dev.isotick.internal.client.state;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.sync.state.Sample;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** All that a client has been sent of the world. Rows that it does not predict go straight into its store. */
final class Replica {
    private final Store store;
    private final @Nullable Track[] tracks;
    private final BitSet tracked = new BitSet();
    private final BitSet own = new BitSet();

    /** The slots of entities that this client used to predict, and now watches. */
    private final BitSet givenAway = new BitSet();

    /** The slots of the tracks that have ended, in the order in which they did. */
    private final ArrayDeque<Integer> ended = new ArrayDeque<>();

    Replica(Store store) {
        this.store = store;
        tracks = new Track[store.layout.slots];
    }

    @Nullable
    Sample baseline(int slot, int tick) {
        Track track = tracks[slot];
        return track == null || track.isRemoved() ? null : track.at(tick);
    }

    void put(int slot, Sample sample) {
        Track track = tracks[slot];
        if (track != null && !track.isRemoved() && track.id == sample.row[RowShape.ID]) {
            track.add(sample);
        } else {
            Track fresh = new Track(sample);
            if (track != null) {
                track.removedTick = Math.min(track.removedTick, sample.tick);
                track.before = null;
                fresh.before = track;
            }
            tracks[slot] = fresh;
            tracked.set(slot);
        }
        givenAway.set(slot, sample.band > 0 && (own.get(slot) || givenAway.get(slot)));
        own.set(slot, slot > 0 && sample.band == 0);
        if (slot == 0) {
            putWorld(sample.row);
        } else if (sample.band > 0) {
            store.putRow(slot, sample.row, 0);
        }
    }

    void remove(int slot, int tick) {
        Track track = tracks[slot];
        if (track != null && !track.isRemoved()) {
            track.removedTick = tick;
            ended.add(slot);
            own.clear(slot);
            givenAway.clear(slot);
            if (!store.authority.predicts(slot)) {
                store.clearRow(slot, tick + 1);
            }
        }
    }

    /** Lets go of the tracks that the view has passed the end of. Call it after the prediction has run. */
    void forget(double renderTick) {
        restoreGivenAway();
        while (!ended.isEmpty()) {
            int slot = ended.element();
            Track track = tracks[slot];
            if (track != null && track.isRemoved()) {
                if (track.removedTick > renderTick && ended.size() <= tracks.length) {
                    return;
                }
                tracks[slot] = null;
                tracked.clear(slot);
            }
            ended.remove();
        }
    }

    /** Copies the rows that this client predicts, as the host has them: a run of slot, then row. */
    void copyOwn(IntList rows) {
        rows.clear();
        for (int slot = own.nextSetBit(0); slot >= 0; slot = own.nextSetBit(slot + 1)) {
            int[] row = Objects.requireNonNull(tracks[slot]).newest().row;
            rows.add(slot);
            rows.add(row, 0, row.length);
        }
    }

    /** Returns the first slot from one on that has a track, or the number of slots. */
    int nextTracked(int from) {
        int slot = tracked.nextSetBit(from);
        return slot < 0 ? tracks.length : slot;
    }

    /** Returns the track of another's entity that is in a slot at a moment, if there is one. */
    @Nullable
    Track watched(int slot, double renderTick) {
        Track track = tracks[slot];
        if (track != null && !track.hasBegun(renderTick)) {
            track = track.before;
        } else if (track != null) {
            track.before = null;
        }
        if (track == null || !track.hasBegun(renderTick) || renderTick >= track.removedTick) {
            return null;
        }
        // One that was just handed to this client stays in the store as another's until the prediction takes it up.
        return track.newest().band > 0 || store.idAt(slot) == track.id ? track : null;
    }

    /** A correction from before a handover takes the row back, and the next one would then remove it for good. */
    private void restoreGivenAway() {
        for (int slot = givenAway.nextSetBit(0); slot >= 0; slot = givenAway.nextSetBit(slot + 1)) {
            if (store.idAt(slot) == 0 || store.authority.predicts(slot)) {
                store.putRow(slot, Objects.requireNonNull(tracks[slot]).newest().row, 0);
            }
        }
    }

    /** The world's row also holds what is this side's own: its tick, and which scenery it has built. */
    private void putWorld(int[] row) {
        RowShape world = store.layout.world;
        for (FieldInfo field : world.fields) {
            for (int cell = field.offsetIn(world);
                    field.isShown(false) && cell < field.offsetIn(world) + field.lanes;
                    cell++) {
                store.put(0, cell, row[cell]);
            }
        }
    }
}
