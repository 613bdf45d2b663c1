package dev.isotick.internal.host.room;

import dev.isotick.game.Setting;
import dev.isotick.internal.control.Control;
import dev.isotick.internal.timeline.RuleFailure;
import dev.isotick.transport.CloseReason;
import dev.isotick.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Has a player who keeps strangers waiting make way: they are warned, and then lose their seat. Their time runs only
 * while the game expects them to play and another person is connected.
 */
final class IdleWatch {
    private static final int CHECK_MS = 500;
    private static final int WARNING_MS = 20_000;

    /** How long one guest has done nothing. It outlives their connections, so a reload gains them nothing. */
    static final class Timer {
        private double idleMs;
        private int activitySeen;
        private @Nullable Peer warned;
    }

    private final Room room;
    private final int idleMs;

    /** Somebody who is away has their say in how long for, as with a lost seat. */
    private final int hiddenMs;

    private double checkedMs;

    IdleWatch(Room room, boolean amongStrangers) {
        this.room = room;
        idleMs = amongStrangers ? 1000 * room.settings.get(Setting.IDLE_SECONDS) : 0;
        hiddenMs = Math.max(idleMs, 1000 * room.settings.get(Setting.AWAY_SECONDS));
    }

    void poll(double nowMs) {
        double stepMs = nowMs - checkedMs;
        if (idleMs == 0 || stepMs < CHECK_MS) {
            return;
        }
        checkedMs = nowMs;
        int connected = 0;
        for (int i = 0; i < room.peers.size(); i++) {
            connected += isSeated(room.peers.get(i)) ? 1 : 0;
        }
        for (int i = room.peers.size() - 1; i >= 0; i--) {
            // A listener that hears of one leave may kick others.
            if (i < room.peers.size()
                    && isSeated(room.peers.get(i))
                    && check(room.peers.get(i), connected > 1, stepMs)) {
                connected--;
            }
        }
    }

    /** Returns whether they have lost their seat. */
    private boolean check(Peer peer, boolean hasCompany, double stepMs) {
        Timer timer = peer.guest().idleTimer;
        int activity = peer.guest().activity();
        boolean active = activity != timer.activitySeen;
        timer.activitySeen = activity;
        boolean running = !active && hasCompany && isExpected(peer);
        timer.idleMs = active ? 0 : timer.idleMs + (running ? stepMs : 0);
        int warningMs = Math.min(WARNING_MS, idleMs / 2);
        if (timer.warned != peer && !peer.hidden) {
            // Whoever comes back to their tab gets the whole of the warning.
            timer.idleMs = Math.min(timer.idleMs, idleMs - warningMs);
        }
        double leftMs = (peer.hidden ? hiddenMs : idleMs) - timer.idleMs;
        if (running && leftMs <= 0) {
            room.dismiss(peer, CloseReason.IDLE.because(""));
            return true;
        }
        boolean warns = running && !peer.hidden && leftMs <= warningMs;
        if (warns != (timer.warned == peer)) {
            timer.warned = warns ? peer : null;
            peer.send(Control.IDLE
                    .begin()
                    .count(warns ? (int) Math.ceil(leftMs / 1000) : 0)
                    .toBytes());
        }
        return false;
    }

    private boolean isExpected(Peer peer) {
        World world = room.simulation.world;
        try {
            for (int player = 0; player < peer.party().size() && room.isIn(peer); player++) {
                if (room.rules.expectsToPlay(world, world.player(peer.party().seat(player)))) {
                    return true;
                }
            }
            return false;
        } catch (RuntimeException e) {
            throw new RuleFailure("setExpectedToPlay", world.tick(), e);
        }
    }

    private static boolean isSeated(Peer peer) {
        return peer.seat() >= 0 && peer.isConnected();
    }
}
