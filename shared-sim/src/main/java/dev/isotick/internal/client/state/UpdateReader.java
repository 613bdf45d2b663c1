package dev.isotick.internal.client.state;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Authority;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.state.Pieces;
import dev.isotick.internal.sync.state.RowPlans;
import dev.isotick.internal.sync.state.Sample;
import dev.isotick.internal.sync.state.UpdateFormat;
import dev.isotick.internal.wire.Connection;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the {@link UpdateFormat} into a {@link Replica}. A packet is taken whole or not at all, and never after a newer
 * one, so an ack tells the host exactly what this client holds.
 */
final class UpdateReader implements Connection.StateReader {
    /** Hears of what has been taken. */
    interface Listener {
        void arrived(int tick, double nowMs);

        /** The replica has every row that the client predicts, as of a tick. */
        void ownRowsComplete(int tick, boolean settled);
    }

    private final Rulebook rules;
    private final Layout layout;
    private final Party party;
    private final Replica replica;
    private final Listener listener;
    private final RowPlans plans;
    private final UpdateFormat format = new UpdateFormat();
    private final Pieces pieces = new Pieces();
    private final IntList slots = new IntList();

    /** With null for a removal. */
    private final List<@Nullable Sample> samples = new ArrayList<>();

    private int newestSequence = -1;
    private int newestTick;

    /** Whether every packet of the newest update has come so far, with band 0 still unfinished. */
    private boolean collectingOwn;

    // What the ops before a record say of it.
    private boolean resting;
    private int owner;
    private int jumps;

    UpdateReader(Rulebook rules, Party party, Replica replica, Listener listener) {
        this.rules = rules;
        this.layout = rules.layout;
        this.party = party;
        this.replica = replica;
        this.listener = listener;
        plans = new RowPlans(rules);
    }

    @Override
    public boolean read(BitReader in, int sequence, double nowMs) {
        if (sequence - newestSequence <= 0) {
            return false;
        }
        if (!in.flag()) {
            return readSection(in, sequence, sequence, nowMs);
        }
        if (!pieces.read(in, sequence)) {
            return false;
        }
        BitReader whole = pieces.takeWhole();
        return whole == null || readSection(whole, pieces.firstSequence, sequence, nowMs);
    }

    private boolean readSection(BitReader in, int firstSequence, int lastSequence, double nowMs) {
        int tick = in.flag() ? newestTick + ((in.bits(8) - newestTick) & 255) : in.bits(31);
        BitReader.within(tick, newestTick, Integer.MAX_VALUE - Short.MAX_VALUE, "an update's tick");
        boolean first = in.flag();
        boolean settled = in.flag();
        if (!readRecords(in, tick)) {
            return false;
        }
        boolean ownDone = in.flag();
        for (int i = 0; i < slots.size(); i++) {
            Sample sample = samples.get(i);
            if (sample == null) {
                replica.remove(slots.get(i), tick);
            } else {
                replica.put(slots.get(i), sample);
            }
        }
        collectingOwn = first || (collectingOwn && firstSequence == newestSequence + 1 && tick == newestTick);
        newestSequence = lastSequence;
        newestTick = tick;
        listener.arrived(tick, nowMs);
        if (collectingOwn && ownDone) {
            collectingOwn = false;
            listener.ownRowsComplete(tick, settled);
        }
        return true;
    }

    /** Returns false if a baseline is missing, as when a hopeful host built on a packet that was lost. */
    private boolean readRecords(BitReader in, int tick) {
        format.reset();
        slots.clear();
        samples.clear();
        clearPrefixes();
        while (true) {
            boolean adjacent = in.flag();
            if (adjacent || in.flag()) {
                if (!readDelta(in, nextSlot(in, adjacent), tick)) {
                    return false;
                }
                continue;
            }
            int op = in.bits(3);
            switch (op) {
                case UpdateFormat.AGE -> format.ageTicks = 1 + in.count(tick, "a baseline's age");
                case UpdateFormat.BAND ->
                    format.startBand(BitReader.within(
                            in.bits(3), format.band + 1, rules.scope.bands().size(), "a band"));
                case UpdateFormat.HEADER -> readHeader(in);
                case UpdateFormat.REST -> resting = true;
                case UpdateFormat.ADD -> readAdd(in, nextSlot(in, false), tick);
                case UpdateFormat.REMOVE ->
                    take(
                            BitReader.within(
                                    nextSlot(in, false), layout.player.endSlot, layout.slots, "a removed slot"),
                            null);
                case UpdateFormat.END -> {
                    return true;
                }
                default -> throw new Malformed("an update has the unknown op " + op);
            }
        }
    }

    private int nextSlot(BitReader in, boolean adjacent) {
        if (adjacent) {
            format.slot++;
        } else {
            format.readGap(in);
        }
        int slot = BitReader.within(format.slot, 0, layout.slots - 1, "a slot");
        if (layout.shapeOf(slot).role == RowShape.Role.SCENE_PREFAB) {
            throw new Malformed("scenery is never sent");
        }
        return slot;
    }

    private void readHeader(BitReader in) {
        owner = in.count(layout.seats, "an owner");
        jumps = in.count();
    }

    private void readAdd(BitReader in, int slot, int tick) {
        int[] row = layout.shapeOf(slot).blank.clone();
        int generations = slot < layout.player.endSlot ? 1 : Layout.GENERATIONS;
        row[RowShape.ID] = BitReader.within(in.bits(11), 1, generations, "a generation") << Layout.SLOT_BITS | slot;
        row[RowShape.STAMP] = in.count(Integer.MAX_VALUE, "a stamp");
        readHeader(in);
        readRow(in, slot, new Sample(tick, row), null);
    }

    private boolean readDelta(BitReader in, int slot, int tick) {
        Sample baseline = format.ageTicks == 0 ? null : replica.baseline(slot, tick - format.ageTicks);
        if (baseline != null) {
            int[] row = layout.shapeOf(slot).blank.clone();
            System.arraycopy(baseline.row, 0, row, 0, RowShape.HEADER);
            readRow(in, slot, new Sample(tick, row), baseline);
        }
        return baseline != null;
    }

    private void readRow(BitReader in, int slot, Sample sample, @Nullable Sample baseline) {
        if (owner >= 0) {
            sample.row[RowShape.OWNER] = owner;
            sample.row[RowShape.JUMPS] = jumps;
        }
        sample.band = format.band;
        sample.resting = resting;
        RowShape shape = layout.shapeOf(slot);
        if ((format.band == 0) != (slot == 0 || Authority.isPredicted(shape, sample.row, 0, party))) {
            throw new Malformed("a row is in the wrong band");
        }
        plans.of(shape, format.band, Authority.isOwned(shape, sample.row, 0, party))
                .read(in, sample, baseline);
        take(slot, sample);
    }

    private void take(int slot, @Nullable Sample sample) {
        slots.add(slot);
        samples.add(sample);
        clearPrefixes();
    }

    private void clearPrefixes() {
        resting = false;
        owner = -1;
    }
}
