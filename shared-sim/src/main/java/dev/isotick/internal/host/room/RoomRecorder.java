package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recorder;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.RecordingSink;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.transport.Closure;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What a room writes down so that it can outlive its process, and the news to each player of what is safe. */
public final class RoomRecorder {
    private final Room room;
    private final Simulation simulation;
    private final RecordingSink sink;
    private final Recorder recorder;
    private final BitSet missedPrefabs = new BitSet();
    private int spawnMisses;
    private boolean locked;

    /** Whether the sink has had the last of the room, which may be another process's by now. */
    private boolean finished;

    /** When the tick on which the match ended became final; NaN until then. */
    private double endedMs;

    RoomRecorder(Room room, RecordingSink sink, boolean keepsRecent) {
        this.room = room;
        simulation = room.simulation;
        locked = simulation.world.locked();
        endedMs = simulation.world.ended() ? 0 : Double.NaN;
        // The guests must be stored no later than the ticks on which they joined.
        this.sink = sink == RecordingSink.NONE ? sink : new GuestsFirst(sink);
        recorder = new Recorder(simulation, this.sink, keepsRecent);
    }

    /** Returns whether the room is shut to new players, as of its newest final tick. */
    public boolean isLocked() {
        return locked || !Double.isNaN(endedMs);
    }

    public int spawnMisses() {
        return spawnMisses;
    }

    /** Returns for how long the match has been over, or NaN. */
    public double overMs() {
        return room.nowMs() - endedMs;
    }

    /** Takes the next final tick. Its reports are told before it is recorded, so they can be stored no later. */
    public void settle(int tick, Frame frame, TickOutcome outcome) {
        for (int i = 0; i < outcome.reports.size(); i++) {
            room.signals.reported(
                    tick,
                    i,
                    outcome.reports.get(i),
                    room.guests.accounts.at(tick, outcome.commandsBegunByReport.get(i)));
        }
        countSpawnMisses(outcome);
        locked = outcome.locked;
        endedMs = outcome.ended && Double.isNaN(endedMs) ? room.nowMs() : endedMs;
        if (ChecksumLog.due(tick)) {
            room.checksums.add(tick, outcome.checksum);
        }
        for (int i = 0; i < frame.commands.size(); i++) {
            if (room.roster.occupant(frame.commands.get(i).seat()) instanceof SeatState seatState
                    && seatState.guest.wasInBy(tick)) {
                seatState.unstoredTicks.add(tick);
            }
        }
        recorder.add(frame, outcome.checksum);
        if (!outcome.reports.isEmpty()) {
            // A result goes out only once its tick is stored.
            recorder.flush();
        }
    }

    /** Hands the last of the room to its sink. With no ending, another process can take it up. */
    public void finish(boolean intact, @Nullable Closure ending) {
        recorder.finish(intact, ending);
        keepGuests();
        finished = true;
    }

    /** Hands the guest list to the sink, if it has changed. */
    public void keepGuests() {
        if (room.guests.changed && !finished) {
            room.guests.changed = false;
            room.guests.accounts.forgetUpTo(Math.min(recorder.lastTick(), sink.storedTick()));
            sink.keepGuests(room.guests.write());
        }
    }

    /** Returns whether all that has happened is final and with the sink, and the match is not waiting to close. */
    boolean isIdle() {
        return recorder.isUpToDate() && !room.guests.changed && Double.isNaN(endedMs);
    }

    void begin() {
        recorder.begin();
    }

    void restarted(int epoch) {
        recorder.restarted(epoch);
    }

    Recording recent() {
        return recorder.recent(Header.of(simulation.rules, room.settings, "", ""));
    }

    void poll() {
        recorder.poll(room.nowMs());
        keepGuests();
        for (int i = 0; i < room.peers.size(); i++) {
            tellStored(room.peers.get(i));
        }
    }

    private void countSpawnMisses(TickOutcome outcome) {
        spawnMisses = (int) Math.min(Integer.MAX_VALUE, (long) spawnMisses + outcome.spawnMisses.count());
        for (int i = 0; i < outcome.spawnMisses.prefabs.size(); i++) {
            RowShape prefab = simulation.rules.layout.shapes.get(outcome.spawnMisses.prefabs.get(i));
            if (!missedPrefabs.get(prefab.index)) {
                missedPrefabs.set(prefab.index);
                room.signals.spawnMissed(prefab.name, prefab.limit);
            }
        }
    }

    private void tellStored(Peer peer) {
        int stored = 0;
        for (SeatState seatState : peer.guest().seatStates) {
            while (!seatState.unstoredTicks.isEmpty() && seatState.unstoredTicks.element() <= sink.storedTick()) {
                seatState.unstoredTicks.remove();
                seatState.storedActions++;
            }
            stored += seatState.storedActions;
        }
        if (peer.toldStored != stored && peer.isConnected() && room.nowMs() - peer.toldStoredMs >= Peer.STORED_GAP_MS) {
            peer.toldStored = stored;
            peer.toldStoredMs = room.nowMs();
            BitWriter out = Control.STORED.begin();
            for (SeatState seatState : peer.guest().seatStates) {
                out.count(seatState.storedActions);
            }
            peer.send(out.toBytes());
        }
    }

    private final class GuestsFirst implements RecordingSink {
        private final RecordingSink target;

        GuestsFirst(RecordingSink target) {
            this.target = target;
        }

        @Override
        public void append(Chunk chunk) {
            RoomRecorder.this.keepGuests();
            target.append(chunk);
        }

        @Override
        public void keepGuests(byte[] guests) {
            target.keepGuests(guests);
        }

        @Override
        public int storedTick() {
            return target.storedTick();
        }
    }
}
