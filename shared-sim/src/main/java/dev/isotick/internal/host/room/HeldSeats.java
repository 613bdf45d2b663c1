package dev.isotick.internal.host.room;

import dev.isotick.game.Setting;
import dev.isotick.game.Settings;
import dev.isotick.transport.CloseReason;
import dev.isotick.transport.Closure;
import java.util.Comparator;
import java.util.List;

/**
 * What becomes of a seat whose connection has ended. It is held for the grace; or for minutes if its tab had said that
 * it was hidden, since a phone freezes such a tab. Past the grace, it gives way to somebody who needs it.
 */
final class HeldSeats {
    private final Room room;
    private final Settings settings;
    private final int graceMs;

    HeldSeats(Room room) {
        this.room = room;
        settings = room.settings;
        graceMs = 1000 * settings.get(Setting.GRACE_SECONDS);
    }

    void holdOrDismiss(Peer peer, Closure why) {
        double nowMs = room.nowMs();
        int holdMs =
                graceMs > 0 && peer.isAsleep() ? Math.max(graceMs, 1000 * settings.get(Setting.AWAY_SECONDS)) : graceMs;
        if (why.reason() == CloseReason.MOVING && peer.number() == 0) {
            // Even a game with no grace waits for those who lost their connection by no fault of theirs.
            holdMs = Math.max(holdMs, Passes.TICKET_MS);
            if (room.isPaused() && nowMs < 1000.0 * settings.get(Setting.EMPTY_ROOM_SECONDS)) {
                // Nobody is kept waiting yet, and they may all be playing on a node that has yet to hear of this one.
                peer.lostMs = nowMs;
                return;
            }
        }
        if (!why.reason().isTransient()) {
            room.dismiss(peer, why);
        } else if (holdMs > 0 && Double.isNaN(peer.lostMs)) {
            peer.lostMs = nowMs;
            peer.eachSeat(seat -> room.signals.lost(seat, why));
        } else if (holdMs == 0 || nowMs - peer.lostMs > holdMs) {
            room.dismiss(peer, CloseReason.GRACE_OVER.because(why.detail()));
        } else if (!peer.outdated && peer.connection.silentMs(nowMs) > 1000 * settings.get(Setting.CATCH_UP_SECONDS)) {
            peer.outdated = true;
            peer.stopFollowing();
            if (settings.get(Setting.RESYNC_ON_RESUME) == 0) {
                room.dismiss(peer, CloseReason.NO_RESYNC.because(""));
            }
        }
    }

    /** Frees seats that are held past the grace, the longest held first, if that makes room for so many players. */
    void makeRoomFor(int players) {
        int lacking = players - (room.roster.seats() - room.roster.taken());
        List<Peer> overdue = room.peers.stream()
                .filter(peer -> peer.isAsleep() && room.nowMs() - peer.lostMs > graceMs)
                .sorted(Comparator.comparingDouble(peer -> peer.lostMs))
                .toList();
        if (overdue.stream().mapToInt(peer -> peer.party().size()).sum() < lacking) {
            return;
        }
        for (int i = 0; lacking > 0; i++) {
            lacking -= overdue.get(i).party().size();
            room.dismiss(overdue.get(i), CloseReason.SEAT_NEEDED.because(""));
        }
    }
}
