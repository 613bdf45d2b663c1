package dev.isotick.transport;

import dev.isotick.math.Dice;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Makes any transport worse, in both directions, from one end. The same seed and traffic give the same faults. Delayed
 * packets move on whenever this end sends or receives.
 */
public final class SimulatedLink extends Transport {
    private static final int MAX_READS_PER_CALL = 1024;

    private final Transport inner;
    private final Conditions conditions;
    private final DelayLine outgoing;
    private final DelayLine incoming;
    private @Nullable Closure closedHere;
    private double lastMs;

    /** Wraps a transport. The conditions stay live: change them at any time. */
    public SimulatedLink(Transport inner, Conditions conditions, int seed) {
        this.inner = inner;
        this.conditions = conditions;
        outgoing = new DelayLine(conditions, Dice.seeded(seed));
        incoming = new DelayLine(conditions, Dice.seeded(~seed));
    }

    /** Returns the conditions, to read or change. */
    public Conditions conditions() {
        return conditions;
    }

    /** Loses the next packets that this end sends. */
    public void dropNextSent(int packets) {
        outgoing.toDrop = packets;
    }

    /** Loses the next packets that the other end sends. */
    public void dropNextReceived(int packets) {
        incoming.toDrop = packets;
    }

    @Override
    public String name() {
        return inner.name();
    }

    @Override
    public boolean reliable() {
        return inner.reliable() && conditions.lossPercent + conditions.reorderPercent + conditions.bytesPerSecond == 0;
    }

    @Override
    public void close(Closure closure) {
        if (closedHere == null) {
            closedHere = closure;
            if (!isCut()) {
                // Nobody polls a closed link, so what is in flight goes now.
                release(Double.POSITIVE_INFINITY);
                inner.close(closure);
            }
        }
    }

    @Override
    public @Nullable Closure closure() {
        return closedHere != null ? closedHere : isCut() || !incoming.isEmpty() ? null : inner.closure();
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        if (closedHere != null) {
            return false;
        }
        lastMs = nowMs;
        outgoing.put(Arrays.copyOf(packet, length), nowMs);
        release(nowMs);
        return true;
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        lastMs = nowMs;
        release(nowMs);
        for (int i = 0; i < MAX_READS_PER_CALL; i++) {
            byte[] packet = inner.receive(nowMs);
            if (packet == null) {
                break;
            }
            incoming.put(packet, nowMs);
        }
        return incoming.take(nowMs);
    }

    private void release(double untilMs) {
        for (byte[] packet = outgoing.take(untilMs); packet != null; packet = outgoing.take(untilMs)) {
            inner.send(packet, packet.length, lastMs);
        }
    }

    private boolean isCut() {
        return conditions.lossPercent == 100;
    }
}
