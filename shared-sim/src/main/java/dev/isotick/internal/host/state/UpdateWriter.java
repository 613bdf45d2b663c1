package dev.isotick.internal.host.state;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.sync.state.Pieces;
import dev.isotick.internal.sync.state.RowPlan;
import dev.isotick.internal.sync.state.Sample;
import dev.isotick.internal.sync.state.UpdateFormat;
import dev.isotick.internal.wire.Channel;
import dev.isotick.internal.wire.Connection;
import dev.isotick.transport.Transport;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one client's updates in the {@link UpdateFormat}, and learns from acks what it can build on. */
final class UpdateWriter implements Connection.StateWriter {
    /** Bounds a send, whatever a client owns. What does not fit waits. */
    private static final int MAX_PACKETS_PER_SEND = 256;

    /** After a loss, baselines are acknowledged ones for this many packets, even on a reliable transport. */
    private static final int CAUTIOUS_PACKETS = 64;

    private static final int SHORT_TICK_SPAN = 128;
    private static final int PACKET_HEADER_BYTES = 5;

    private static final int MAX_SPARE_FLIGHTS = 16;

    final Interest interest;
    final BandwidthBudget budget;

    private final SendContext context;
    private final Connection connection;
    private final SendScheduler scheduler;
    private final UpdateFormat format = new UpdateFormat();
    private final @Nullable PacketRecords[] flights = new PacketRecords[Channel.WINDOW];
    private final Pieces pieces = new Pieces();
    private final IntList valueEnds = new IntList();
    private final List<PacketRecords> spareFlights = new ArrayList<>();
    private PacketRecords records = new PacketRecords();
    private int ackedTick = -SHORT_TICK_SPAN;
    private int cautiousPackets;
    private int tick = -1;
    private int next;
    private int packets;
    private boolean open;
    private boolean settled;
    private boolean hopeful;

    UpdateWriter(SendContext context, Party party, Connection connection, int budgetBytesPerSecond) {
        this.context = context;
        this.connection = connection;
        interest = new Interest(context, party);
        scheduler = new SendScheduler(context, interest.mirrors);
        budget = new BandwidthBudget(budgetBytesPerSecond, context.sendsPerSecond);
    }

    /**
     * Prepares an update of the world as it is, unless the last was of the same tick.
     *
     * @param isSettled whether the seat's own input is all in, so that the client can check its prediction against it
     */
    void begin(boolean isSettled) {
        if (context.store.tick() == tick) {
            return;
        }
        tick = context.store.tick();
        settled = isSettled;
        hopeful = connection.reliable() && cautiousPackets == 0;
        interest.refresh();
        budget.beginSend(connection.channel.congested());
        scheduler.choose(budget, hopeful);
        next = 0;
        packets = 0;
        open = true;
    }

    @Override
    public boolean write(BitWriter out, int maxLength, int sequence) {
        if (!open) {
            return false;
        }
        int start = out.bitLength();
        if (!pieces.pending()) {
            writeSection(out.bits(0, 1), 8 * maxLength, Integer.MAX_VALUE);
            if (records.size() == 0 && next < scheduler.size()) {
                // The next row does not fit in what this packet has, so it goes alone, in as many as it needs.
                out.truncate(start);
                writeSection(pieces.begin(), Integer.MAX_VALUE, 1);
            }
            packets++;
        }
        if (pieces.pending()) {
            pieces.write(out.bits(1, 1), maxLength);
        }
        budget.spend(PACKET_HEADER_BYTES + (out.bitLength() - start) / 8);
        if (!pieces.pending()) {
            records.sequence = sequence;
            records.tick = tick;
            flights[sequence & (Channel.WINDOW - 1)] = records;
            records = spareFlights.isEmpty() ? new PacketRecords() : spareFlights.remove(spareFlights.size() - 1);
            open = packets < MAX_PACKETS_PER_SEND && next < scheduler.size() && !isOverspent();
        }
        cautiousPackets = Math.max(0, cautiousPackets - 1);
        return true;
    }

    /** The scheduler goes by guesses of size, and a list or a text can be far longer than the guess. */
    private boolean isOverspent() {
        return next > 0 && scheduler.get(next - 1).band > 0 && budget.bits() < -8 * Transport.MAX_PACKET_BYTES;
    }

    private void writeSection(BitWriter out, int maxBits, int maxRecords) {
        out.bits(tick, out.flag(tick - ackedTick < SHORT_TICK_SPAN) ? 8 : 31);
        out.flag(packets == 0);
        out.flag(settled);
        format.reset();

        while (next < scheduler.size()
                && records.size() < maxRecords
                && writeRecord(out, scheduler.get(next), maxBits - UpdateFormat.END_BITS)) {
            next++;
        }
        UpdateFormat.writeOp(out, UpdateFormat.END).flag(next == scheduler.size() || scheduler.get(next).band > 0);
    }

    @Override
    public void acked(int sequence) {
        PacketRecords flight = flight(sequence);
        if (flight != null) {
            flights[sequence & (Channel.WINDOW - 1)] = null;
            ackedTick = Math.max(ackedTick, flight.tick);
            flight.acked();
            if (spareFlights.size() < MAX_SPARE_FLIGHTS) {
                spareFlights.add(flight.cleared());
            }
        }
    }

    @Override
    public void lost(int sequence) {
        PacketRecords flight = flight(sequence);
        if (flight != null) {
            cautiousPackets = CAUTIOUS_PACKETS;
            flight.lost();
        }
    }

    private @Nullable PacketRecords flight(int sequence) {
        PacketRecords flight = flights[sequence & (Channel.WINDOW - 1)];
        return flight != null && flight.sequence == sequence ? flight : null;
    }

    /** Returns false, and writes nothing, if it does not fit. The packet then ends, so its context no longer matters. */
    private boolean writeRecord(BitWriter out, Mirror mirror, int maxBits) {
        int start = out.bitLength();
        if (mirror.band != format.band) {
            UpdateFormat.writeOp(out, UpdateFormat.BAND).bits(mirror.band, 3);
            format.startBand(mirror.band);
        }
        Sample sample = null;
        if (mirror.id == 0) {
            format.writeGap(UpdateFormat.writeOp(out, UpdateFormat.REMOVE), mirror.slot);
        } else {
            sample = writeRow(out, mirror);
        }
        if (out.bitLength() > maxBits) {
            out.truncate(start);
            return false;
        }
        // The size of an add says little about the deltas that follow it.
        mirror.expectedBits = (out.bitLength() - start) / (mirror.isTold() ? 1 : 4) + 1;
        mirror.sentSend = context.send;
        if (mirror.band > 0) {
            budget.spendOnOther(out.bitLength() - start);
        }
        if (context.byteCounts.isOpen()) {
            int valueBits = sample == null ? 0 : scheduler.plan(mirror).account(valueEnds, context.byteCounts);
            context.byteCounts.add(ByteCounts.Use.ROW_HEADERS, "", out.bitLength() - start - valueBits);
        }
        records.add(mirror, sample);
        return true;
    }

    private Sample writeRow(BitWriter out, Mirror mirror) {
        RowPlan plan = scheduler.plan(mirror);
        Sample baseline = mirror.baseline(hopeful);
        SharedRows.Coded coded = context.rows.code(mirror, plan, tick, baseline);
        Sample sample = coded.sample;
        int[] row = sample.row;
        if (sample.resting) {
            UpdateFormat.writeOp(out, UpdateFormat.REST);
        }
        if (baseline == null) {
            format.writeGap(UpdateFormat.writeOp(out, UpdateFormat.ADD), mirror.slot);
            out.bits(mirror.id >> Layout.SLOT_BITS, 11)
                    .count(row[RowShape.STAMP])
                    .count(row[RowShape.OWNER])
                    .count(row[RowShape.JUMPS]);
        } else {
            if (tick - baseline.tick != format.ageTicks) {
                format.ageTicks = tick - baseline.tick;
                UpdateFormat.writeOp(out, UpdateFormat.AGE).count(format.ageTicks - 1);
            }
            if (row[RowShape.OWNER] != baseline.row[RowShape.OWNER]
                    || row[RowShape.JUMPS] != baseline.row[RowShape.JUMPS]) {
                UpdateFormat.writeOp(out, UpdateFormat.HEADER)
                        .count(row[RowShape.OWNER])
                        .count(row[RowShape.JUMPS]);
            }
            format.writeDeltaSlot(out, mirror.slot);
        }
        if (context.byteCounts.isOpen()) {
            valueEnds.clear();
            plan.write(out, sample, baseline, valueEnds);
        } else {
            context.rows.writeValues(out, coded);
        }
        return sample;
    }
}
