package dev.isotick.internal.room;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.desync.Inquest;
import java.util.ArrayDeque;

/** A room's desyncs that are being looked into, one at a time. A client can start one, so their rate is bounded. */
final class Inquests {
    private static final int MAX_WAITING = 4;
    private static final int GAP_MS = 10_000;

    private record Case(Peer peer, Inquest inquest) {}

    private final Room room;
    private final ArrayDeque<Case> cases = new ArrayDeque<>();

    Inquests(Room room) {
        this.room = room;
    }

    void open(Peer peer, Inquest inquest) {
        Guest guest = peer.guest();
        if (cases.size() < MAX_WAITING && room.nowMs() - guest.inquestMs >= GAP_MS) {
            guest.inquestMs = room.nowMs();
            inquest.open(room.ledger.recent(), room.rules);
            cases.add(new Case(peer, inquest));
        }
    }

    void answered(Peer peer, BitReader in) {
        if (!cases.isEmpty() && cases.element().peer == peer) {
            cases.element().inquest.answered(in);
        }
    }

    boolean isEmpty() {
        return cases.isEmpty();
    }

    void poll() {
        Case first = cases.peek();
        if (first == null) {
            return;
        }
        byte[] question = first.inquest.poll(room.nowMs());
        if (question != null) {
            first.peer.send(question);
        }
        if (first.inquest.note() != null) {
            cases.remove();
            room.signals.investigated(first.peer.seat(), first.inquest);
        }
    }
}
