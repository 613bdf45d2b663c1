package dev.isotick.internal.host.room;

import dev.isotick.internal.bits.BitReader;
import java.util.ArrayDeque;

/** A room's desyncs that are being looked into, one at a time. A client can start one, so their rate is bounded. */
final class DesyncSearches {
    private static final int MAX_WAITING = 4;
    private static final int GAP_MS = 10_000;

    private record Case(Peer peer, DesyncSearch search) {}

    private final Room room;
    private final ArrayDeque<Case> cases = new ArrayDeque<>();

    DesyncSearches(Room room) {
        this.room = room;
    }

    void open(Peer peer, DesyncSearch search) {
        Guest guest = peer.guest();
        if (cases.size() < MAX_WAITING && room.nowMs() - guest.searchMs >= GAP_MS) {
            guest.searchMs = room.nowMs();
            search.open(room.recorder.recent(), room.rules);
            cases.add(new Case(peer, search));
        }
    }

    void answered(Peer peer, BitReader in) {
        if (!cases.isEmpty() && cases.element().peer == peer) {
            cases.element().search.answered(in);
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
        byte[] question = first.search.poll(room.nowMs());
        if (question != null) {
            first.peer.send(question);
        }
        if (first.search.note() != null) {
            cases.remove();
            room.signals.investigated(first.peer.seat(), first.search);
        }
    }
}
