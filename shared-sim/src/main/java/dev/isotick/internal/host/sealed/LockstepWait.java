package dev.isotick.internal.host.sealed;

import dev.isotick.game.Setting;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.host.room.Peer;
import dev.isotick.internal.host.room.Room;
import java.util.ArrayList;
import java.util.List;

/**
 * In {@code lockstep}, the room's clock stands still for a seat that owes a tick, and everyone is told for whom.
 *
 * <p>The wait is an allowance that comes back slowly, so a seat can stall the room neither for ever nor again and again.
 * One that has used it up is gone on without, until it has kept time for a while.
 */
final class LockstepWait {
    private static final double ANNOUNCE_AFTER_MS = 200;

    /** How much of the allowance comes back for each millisecond of play. */
    private static final double FORGIVENESS = 0.1;

    private final Room room;
    private final int allowanceMs;
    private boolean announced;
    private double heldMs;

    LockstepWait(Room room) {
        this.room = room;
        allowanceMs = room.settings.get(Setting.LOCKSTEP_WAIT_MS);
    }

    boolean waitsFor(Peer peer, int tick) {
        return peer.awaited && peer.isPlaying() && !peer.inboxes().has(tick);
    }

    /** Holds the clock near the first tick that is not sealed, and settles who is worth waiting for. */
    void update(int openTick) {
        int lastTick = openTick + room.settings.get(Setting.LATE_WINDOW_TICKS);
        room.holdClockAt(lastTick);
        boolean held = room.clockTicks() >= lastTick;
        heldMs = held ? heldMs + room.stepMs() : 0;
        for (int i = 0; i < room.peers.size(); i++) {
            Peer peer = room.peers.get(i);
            boolean owes = held && waitsFor(peer, openTick);
            peer.owedMs = Math.max(0, peer.owedMs + room.stepMs() * (owes ? 1 : -FORGIVENESS));
            if (peer.owedMs >= allowanceMs || !peer.isPlaying()) {
                peer.awaited = false;
                peer.inboxes().distrust();
            } else if (peer.inboxes().worthWaitingFor() && peer.owedMs < 0.8 * allowanceMs) {
                peer.awaited = true;
            }
        }
        if (heldMs >= ANNOUNCE_AFTER_MS || announced) {
            announce(openTick, held);
        }
    }

    private void announce(int openTick, boolean held) {
        List<Integer> seats = new ArrayList<>();
        for (Peer peer : room.peers) {
            if (held && waitsFor(peer, openTick)) {
                peer.eachSeat(seats::add);
            }
        }
        announced = !seats.isEmpty();
        for (Peer peer : room.peers) {
            if (!seats.equals(peer.toldWaitingFor)) {
                peer.toldWaitingFor = seats;
                BitWriter out = Control.WAITING.begin().count(seats.size());
                seats.forEach(out::count);
                peer.send(out.toBytes());
            }
        }
    }
}
