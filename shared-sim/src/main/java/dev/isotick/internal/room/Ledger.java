package dev.isotick.internal.room;

import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.recording.Chunk;
import dev.isotick.internal.recording.Header;
import dev.isotick.internal.recording.Recorder;
import dev.isotick.internal.recording.Recording;
import dev.isotick.internal.recording.Tape;
import dev.isotick.internal.store.Shape;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import dev.isotick.internal.timeline.Upshot;
import dev.isotick.transport.Closure;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** What a room writes down so that it can outlive its process, and the news to each player of what is safe. */
public final class Ledger {
    private final Room room;
    private final Simulation simulation;
    private final Tape tape;
    private final Recorder recorder;
    private final BitSet missedPrefabs = new BitSet();
    private int spawnMisses;
    private boolean locked;

    /** Whether the tape has had the last of the room, which may be another process's by now. */
    private boolean finished;

    /** When the tick on which the match ended became final; NaN until then. */
    private double endedMs;

    Ledger(Room room, Simulation simulation, Tape tape) {
        this.room = room;
        this.simulation = simulation;
        locked = simulation.world.locked();
        endedMs = simulation.world.ended() ? 0 : Double.NaN;
        // The guests must be stored no later than the ticks on which they joined.
        this.tape = tape == Tape.NONE ? tape : new GuestsFirst(tape);
        recorder = new Recorder(simulation, this.tape, room.settings.sync() != Sync.STATE);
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
    public void settle(int tick, Frame frame, Upshot upshot) {
        for (int i = 0; i < upshot.reports.size(); i++) {
            room.signals.reported(
                    tick, i, upshot.reports.get(i), room.guests.accounts.at(tick, upshot.commandsBegunByReport.get(i)));
        }
        countSpawnMisses(upshot);
        locked = upshot.locked;
        endedMs = upshot.ended && Double.isNaN(endedMs) ? room.nowMs() : endedMs;
        if (ChecksumLog.due(tick)) {
            room.checksums.add(tick, upshot.checksum);
        }
        for (int i = 0; i < frame.commands.size(); i++) {
            if (room.roster.occupant(frame.commands.get(i).seat()) instanceof Chair chair
                    && chair.guest.wasInBy(tick)) {
                chair.unstoredTicks.add(tick);
            }
        }
        recorder.add(frame, upshot.checksum);
        if (!upshot.reports.isEmpty()) {
            // A result goes out only once its tick is stored.
            recorder.flush();
        }
    }

    /** Hands the last of the room to its tape. With no ending, another process can take it up. */
    public void finish(boolean intact, @Nullable Closure ending) {
        recorder.finish(intact, ending);
        keepGuests();
        finished = true;
    }

    /** Hands the guest list to the tape, if it has changed. */
    public void keepGuests() {
        if (room.guests.changed && !finished) {
            room.guests.changed = false;
            room.guests.accounts.forgetUpTo(Math.min(recorder.lastTick(), tape.storedTick()));
            tape.keepGuests(room.guests.write());
        }
    }

    /** Returns whether all that has happened is final and with the tape, and the match is not waiting to close. */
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

    private void countSpawnMisses(Upshot upshot) {
        spawnMisses = (int) Math.min(Integer.MAX_VALUE, (long) spawnMisses + upshot.spawnMisses.count());
        for (int i = 0; i < upshot.spawnMisses.prefabs.size(); i++) {
            Shape prefab = simulation.rules.layout.shapes.get(upshot.spawnMisses.prefabs.get(i));
            if (!missedPrefabs.get(prefab.index)) {
                missedPrefabs.set(prefab.index);
                room.signals.spawnMissed(prefab.name, prefab.limit);
            }
        }
    }

    private void tellStored(Peer peer) {
        int stored = 0;
        for (Chair chair : peer.guest().chairs) {
            while (!chair.unstoredTicks.isEmpty() && chair.unstoredTicks.element() <= tape.storedTick()) {
                chair.unstoredTicks.remove();
                chair.storedActions++;
            }
            stored += chair.storedActions;
        }
        if (peer.toldStored != stored && peer.isConnected() && room.nowMs() - peer.toldStoredMs >= Peer.STORED_GAP_MS) {
            peer.toldStored = stored;
            peer.toldStoredMs = room.nowMs();
            BitWriter out = Control.STORED.begin();
            for (Chair chair : peer.guest().chairs) {
                out.count(chair.storedActions);
            }
            peer.send(out.toBytes());
        }
    }

    private final class GuestsFirst implements Tape {
        private final Tape target;

        GuestsFirst(Tape target) {
            this.target = target;
        }

        @Override
        public void append(Chunk chunk) {
            Ledger.this.keepGuests();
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
