package dev.isotick.internal.sync;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.Store;
import dev.isotick.internal.timeline.Command;
import dev.isotick.internal.timeline.Frame;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The host's tick stream. It is written once, and every client gets the same bytes.
 *
 * <pre>
 * a block   for each tick: flag(1), the tick; then flag(0). With no ticks, it marks the place of a snapshot.
 * a tick    flag(any input changed), and if so each seat's input against its last
 *           count(actions), then for each: count(its sender's seat + 1, or 0 for the host), the action
 *           u32 checksum of the world after it, if 30 divides the tick
 * </pre>
 */
public final class SealedTicks {
    /** With the longest wait between sends, this keeps a block within what a client takes. */
    public static final int MAX_BLOCK_TICKS = 128;

    private final Rulebook rules;

    /** The inputs of the tick before. */
    private final int[] inputs;

    private @Nullable ByteCounts byteCounts;

    public SealedTicks(Rulebook rules) {
        this.rules = rules;
        inputs = rules.inputs.neutral(rules.layout.seats);
    }

    /** Has what it writes counted. */
    public SealedTicks countedIn(ByteCounts roomLedger) {
        byteCounts = roomLedger;
        return this;
    }

    /** Carries on from the tick that a world ran last. */
    public void restart(Store store) {
        rules.inputs.load(store, inputs);
    }

    public int[] newestInputs() {
        return inputs;
    }

    public void write(BitWriter out, Frame frame) {
        int start = out.bitLength();
        if (out.flag(!Arrays.equals(inputs, frame.inputs))) {
            for (int at = 0; at < inputs.length; at += rules.inputs.count()) {
                rules.inputs.write(out, frame.inputs, inputs, at);
            }
        }
        account(ByteCounts.Use.INPUTS, "", out.bitLength() - start);
        out.count(frame.commands.size());
        for (int i = 0; i < frame.commands.size(); i++) {
            Command command = frame.commands.get(i);
            start = out.bitLength();
            Command.write(out.count(command.seat() + 1), rules, command.data());
            account(ByteCounts.Use.ACTION, WorldAccess.shape(command.data()).name, out.bitLength() - start);
        }
    }

    public void read(BitReader in, int tick, Frame frame) {
        if (in.flag()) {
            for (int at = 0; at < inputs.length; at += rules.inputs.count()) {
                rules.inputs.read(in, inputs, at);
            }
        }
        System.arraycopy(inputs, 0, frame.inputs, 0, inputs.length);
        frame.commands.clear();
        int seats = rules.layout.seats;
        for (int left = in.count((seats + 1) * (Frame.MAX_ACTIONS_PER_SEAT + 3), "the number of actions");
                left > 0;
                left--) {
            frame.commands.add(Command.read(in, rules, in.count(seats, "an action's sender") - 1, tick));
        }
    }

    private void account(ByteCounts.Use use, String name, int bits) {
        if (byteCounts != null) {
            byteCounts.addForAll(use, name, bits);
        }
    }
}
