package dev.isotick.internal.host.sealed;

import dev.isotick.game.Setting;
import dev.isotick.game.Sync;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.host.room.HostSync;
import dev.isotick.internal.host.room.Peer;
import dev.isotick.internal.host.room.Room;
import dev.isotick.internal.host.room.TickOutcome;
import dev.isotick.internal.store.Snapshot;
import dev.isotick.internal.sync.ByteCounts;
import dev.isotick.internal.sync.SealedTicks;
import dev.isotick.internal.timeline.ChecksumLog;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.internal.timeline.Simulation;
import org.jspecify.annotations.Nullable;

/** Seals ticks, runs them, and sends them on. Nothing leaves before its tick is sealed, so nobody can peek. */
public final class SealingHost implements HostSync {

    private static final int MIN_SNAPSHOT_GAP_MS = 500;

    /** With less than this waiting for a client, its last snapshot is as good as delivered. */
    private static final int QUIET_BYTES = 2048;

    private final Room room;
    private final Simulation simulation;
    private final SealedTicks ticks;
    private final ByteCounts byteCounts;
    private final Frame frame;
    private final TickOutcome outcome = new TickOutcome();

    /** Null in {@code rollback}, where the clock never waits. */
    private final @Nullable LockstepWait lockstep;

    private final BitWriter block = new BitWriter();
    private final BitWriter marker = new BitWriter().bits(0, 1);
    private int blockTicks;
    private int clockTick;

    public SealingHost(Room room) {
        this.room = room;
        simulation = room.simulation;
        clockTick = simulation.tick();
        byteCounts = ByteCounts.of(simulation.store);
        ticks = new SealedTicks(room.rules).countedIn(byteCounts);
        ticks.restart(simulation.store);
        frame = new Frame(room.rules);
        lockstep = room.settings.sync() == Sync.LOCKSTEP ? new LockstepWait(room) : null;
    }

    @Override
    public void settle() {}

    @Override
    public void advance() {
        for (int i = 0; i < room.peers.size(); i++) {
            room.peers.get(i).readInputs(simulation.tick());
        }
        while (simulation.tick() + 1 <= room.clockTicks() && !mustWait()) {
            runTick();
        }
        if (lockstep != null) {
            lockstep.update(simulation.tick() + 1);
        }
        while (clockTick + 1 <= room.clockTicks()) {
            clockTick++;
            for (int i = 0; i < room.peers.size(); i++) {
                room.peers.get(i).inboxes().clockReached(clockTick);
            }
        }
    }

    @Override
    public void runTick() {
        room.fill(frame);
        simulation.step(frame);
        block.flag(true);
        ticks.write(block, frame);
        int checksumBits = ChecksumLog.due(simulation.tick()) ? 32 : 0;
        block.bits(outcome.take(simulation).checksum, checksumBits);
        byteCounts.addForAll(ByteCounts.Use.CHECKSUMS, "", checksumBits);
        room.recorder.settle(simulation.tick(), frame, outcome);
        if (++blockTicks == SealedTicks.MAX_BLOCK_TICKS) {
            closeBlock();
        }
    }

    @Override
    public boolean waitsFor(Peer peer) {
        int next = simulation.tick() + 1;
        if (next > room.clockTicks()) {
            return false;
        }
        if (lockstep != null) {
            return lockstep.waitsFor(peer, next);
        }
        return (int) room.clockTicks() - next < room.settings.get(Setting.LATE_WINDOW_TICKS)
                && peer.isPlaying()
                && peer.inboxes().worthWaitingFor()
                && !peer.inboxes().has(next);
    }

    @Override
    public void send(double nowMs) {
        byteCounts.beforeSend(room.peers, nowMs);
        closeBlock();
        byte[] snapshot = null;
        for (int i = 0; i < room.peers.size(); i++) {
            Peer peer = room.peers.get(i);
            if (isReadyForSnapshot(peer, nowMs)) {
                snapshot = snapshot == null ? snapshot() : snapshot;
                peer.stream(marker);
                peer.send(snapshot);
                byteCounts.add(ByteCounts.Use.SNAPSHOTS, "", 8 * snapshot.length);
                peer.needsSnapshot = false;
                peer.following = true;
                peer.lastSnapshotMs = nowMs;
            }
            peer.connection.sendTicks();
        }
    }

    private boolean mustWait() {
        for (int i = 0; i < room.peers.size(); i++) {
            if (waitsFor(room.peers.get(i))) {
                return true;
            }
        }
        return false;
    }

    private void closeBlock() {
        if (blockTicks == 0) {
            return;
        }
        block.flag(false);
        for (int i = 0; i < room.peers.size(); i++) {
            if (room.peers.get(i).following) {
                room.peers.get(i).stream(block);
            }
        }
        block.reset();
        blockTicks = 0;
    }

    /** One at a time, and not too often: a client can ask for them. */
    private boolean isReadyForSnapshot(Peer peer, double nowMs) {
        boolean first = peer.lastSnapshotMs == Double.NEGATIVE_INFINITY;
        return peer.needsSnapshot
                && !peer.hidden
                && peer.isConnected()
                && room.isIn(peer)
                && (first
                        || (peer.connection.messages.queuedBytes() < QUIET_BYTES
                                && nowMs - peer.lastSnapshotMs >= MIN_SNAPSHOT_GAP_MS));
    }

    private byte[] snapshot() {
        BitWriter out = Control.SNAPSHOT.begin();
        Snapshot.write(out, simulation.store);
        return out.toBytes();
    }
}
