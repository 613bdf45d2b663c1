package dev.isotick.transport;

import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One direction of a {@link SimulatedLink}: the packets in flight, by when they arrive. */
final class DelayLine {
    private static final int MAX_IN_FLIGHT = 4096;
    private static final int MAX_QUEUE_MS = 1000;
    private static final int MAX_REORDER_MS = 100;

    private record PacketRecords(byte[] packet, double arrivesMs) {}

    int toDrop;

    private final Conditions conditions;
    private final Dice dice;
    private final List<PacketRecords> flights = new ArrayList<>();
    private double busyUntilMs = Double.NEGATIVE_INFINITY;
    private double lastInOrderMs = Double.NEGATIVE_INFINITY;

    DelayLine(Conditions conditions, Dice dice) {
        this.conditions = conditions;
        this.dice = dice;
    }

    void put(byte[] packet, double nowMs) {
        if (toDrop > 0) {
            toDrop--;
            return;
        }
        double leavesMs = nowMs;
        if (conditions.bytesPerSecond > 0) {
            if (busyUntilMs > nowMs + MAX_QUEUE_MS) {
                return;
            }
            busyUntilMs = Math.max(busyUntilMs, nowMs) + 1000.0 * packet.length / conditions.bytesPerSecond;
            leavesMs = busyUntilMs;
        }
        if (dice.chance(conditions.lossPercent, 100)) {
            return;
        }
        int copies = dice.chance(conditions.duplicatePercent, 100) ? 2 : 1;
        for (int i = 0; i < copies && flights.size() < MAX_IN_FLIGHT; i++) {
            double delayMs = conditions.rttMs / 2.0 + dice.between(-conditions.jitterMs, conditions.jitterMs);
            lastInOrderMs = Math.max(lastInOrderMs, leavesMs + Math.max(0, delayMs));
            int heldMs = dice.chance(conditions.reorderPercent, 100) ? dice.between(1, MAX_REORDER_MS) : 0;
            insert(new PacketRecords(packet, lastInOrderMs + heldMs));
        }
    }

    byte @Nullable [] take(double nowMs) {
        return flights.isEmpty() || flights.get(0).arrivesMs > nowMs ? null : flights.remove(0).packet;
    }

    boolean isEmpty() {
        return flights.isEmpty();
    }

    private void insert(PacketRecords flight) {
        int at = flights.size();
        while (at > 0 && flights.get(at - 1).arrivesMs > flight.arrivesMs) {
            at--;
        }
        flights.add(at, flight);
    }
}
