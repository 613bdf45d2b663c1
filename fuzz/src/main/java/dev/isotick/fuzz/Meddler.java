package dev.isotick.fuzz;

import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.wire.Channel;
import dev.isotick.transport.Closure;
import dev.isotick.transport.InProcessTransport;
import dev.isotick.transport.Transport;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * One end of a link, which spoils the packets that arrive at it as a script says. Real packets are its raw material,
 * since their sequence numbers and acks get a change past the channel and into the decoders behind it.
 */
final class Meddler extends Transport {
    private static final int NO_FIELD = 0x01;
    private static final int BRIEF = 0x80;
    private static final int MESSAGES = 0x08;

    /** What can be done to the next packet that arrives. */
    enum Harm {
        FLIP_A_BYTE,
        REPLACE_THE_TAIL,
        REPLACE_THE_SECTIONS,
        FORGE_A_MESSAGE,
        REPLACE_IT,
        PAD_IT,
        LOSE_IT,
        DOUBLE_IT,
        DELAY_IT,
        SPARE_IT
    }

    private record Plan(Harm harm, int number, byte[] run) {}

    final InProcessTransport wire = new InProcessTransport();

    private final boolean reliable;
    private final Deque<Plan> plans = new ArrayDeque<>();
    private final Deque<byte[]> held = new ArrayDeque<>();

    Meddler(boolean reliable) {
        this.reliable = reliable;
    }

    /** Returns the end of a new link, which carries out the plans that are left. */
    Meddler successor() {
        Meddler next = new Meddler(reliable);
        next.plans.addAll(plans);
        return next;
    }

    /** Plans a harm for the first packet that has none coming. */
    void plan(Script script) {
        plans.add(new Plan(script.oneOf(Harm.values()), script.number(), script.run()));
    }

    @Override
    public String name() {
        return "meddler";
    }

    @Override
    public boolean reliable() {
        return reliable;
    }

    @Override
    public void close(Closure why) {
        wire.close(why);
    }

    @Override
    public @Nullable Closure closure() {
        return wire.closure();
    }

    @Override
    protected boolean write(byte[] packet, int length, double nowMs) {
        return wire.send(packet, length, nowMs);
    }

    @Override
    protected byte @Nullable [] read(double nowMs) {
        if (plans.isEmpty() && !held.isEmpty()) {
            return held.remove();
        }
        byte[] packet = wire.receive(nowMs);
        return packet == null || plans.isEmpty() ? packet : spoil(packet, plans.remove());
    }

    private byte @Nullable [] spoil(byte[] packet, Plan plan) {
        Harm harm = plan.harm();
        int number = plan.number();
        byte[] run = plan.run();
        int at = number % packet.length;
        return switch (harm) {
            case FLIP_A_BYTE -> {
                packet[at] ^= run.length == 0 ? 1 : run[0];
                yield packet;
            }
            case REPLACE_THE_TAIL ->
                new BitWriter().bytes(packet, 0, at).bytes(run, 0, run.length).toBytes();
            case REPLACE_THE_SECTIONS ->
                header(packet, number).bytes(run, 0, run.length).toBytes();
            case FORGE_A_MESSAGE ->
                header(packet, MESSAGES)
                        .bits(1, 1)
                        .bits(number, 16)
                        .bits(0, 1)
                        .count(run.length)
                        .bytes(run, 0, run.length)
                        .bits(0, 1)
                        .toBytes();
            case REPLACE_IT -> run;
            case PAD_IT -> Arrays.copyOf(packet, packet.length + 5 * number);
            case LOSE_IT -> null;
            case DOUBLE_IT, DELAY_IT -> {
                held.add(packet);
                yield harm == Harm.DOUBLE_IT ? packet : null;
            }
            case SPARE_IT -> packet;
        };
    }

    /** Returns a packet's sequence and acks, under other flags. */
    private static BitWriter header(byte[] packet, int flags) {
        int kept = packet[0] & (NO_FIELD | BRIEF);
        int length = Channel.MAX_HEADER_BYTES - ((kept & NO_FIELD) == 0 ? 0 : 4) - ((kept & BRIEF) == 0 ? 0 : 1);
        return new BitWriter()
                .bits((flags & ~(NO_FIELD | BRIEF)) | kept, 8)
                .bytes(packet, 1, Math.min(length, packet.length) - 1);
    }
}
