package dev.isotick.internal.rules;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.internal.store.Store;
import java.util.Arrays;

/**
 * A seat's input for one tick, as a few ints. Each lane is also a field of the player, so a snapshot holds the inputs
 * that made it.
 *
 * <pre>
 * flag(differs from the tick before)
 *   if so, for each lane    one that holds 0 or 1: its bit
 *                           any other: flag(changed), and if so value - min in as many bits as its range needs
 * </pre>
 */
public final class InputLanes {
    /** What a lane does on a tick for which no input came. */
    public enum Fill {
        /** Repeats briefly, then returns to neutral. */
        HELD,
        /** Never repeats. */
        PRESS,
        /** Stays where it was, as a pointer does. */
        KEPT
    }

    /** One int of input. */
    public record Lane(int index, FieldInfo field, Fill fill) {
        public int neutral() {
            return field.initial[0];
        }
    }

    private final Layout layout;
    private Lane[] lanes = new Lane[0];

    InputLanes(Layout layout) {
        this.layout = layout;
    }

    public Lane add(String name, int min, int max, Fill fill) {
        for (Lane other : lanes) {
            if (other.field.name.equals("$input." + name)) {
                throw new IllegalArgumentException("two inputs are named '" + name + "'");
            }
        }
        FieldInfo field = layout.builtIn(layout.player, "input." + name, FieldInfo.Kind.INT, 1)
                .range(min, max)
                .shownTo(FieldInfo.Audience.HOST);
        Lane lane = new Lane(lanes.length, field, fill);
        lanes = Arrays.copyOf(lanes, lanes.length + 1);
        lanes[lane.index] = lane;
        return lane;
    }

    public int count() {
        return lanes.length;
    }

    public Lane lane(int index) {
        return lanes[index];
    }

    /** Returns the neutral input of so many seats. */
    public int[] neutral(int seats) {
        int[] inputs = new int[seats * lanes.length];
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = lanes[i % lanes.length].neutral();
        }
        return inputs;
    }

    /** Returns the lanes of one kind to neutral. */
    public void release(int[] input, int at, Fill fill) {
        for (Lane lane : lanes) {
            if (lane.fill == fill) {
                input[at + lane.index] = lane.neutral();
            }
        }
    }

    /** Adds one input's presses to another. */
    public void addPresses(int[] from, int[] to, int toAt) {
        for (Lane lane : lanes) {
            if (lane.fill == Fill.PRESS) {
                to[toAt + lane.index] |= from[lane.index];
            }
        }
    }

    public void copy(int[] from, int fromAt, int[] to, int toAt) {
        for (int i = 0; i < lanes.length; i++) {
            to[toAt + i] = from[fromAt + i];
        }
    }

    public boolean same(int[] a, int aAt, int[] b, int bAt) {
        for (int i = 0; i < lanes.length; i++) {
            if (a[aAt + i] != b[bAt + i]) {
                return false;
            }
        }
        return true;
    }

    /** Writes an input against the one before it, and makes it the one before. */
    public void write(BitWriter out, int[] input, int[] before, int at) {
        if (!out.flag(!same(input, at, before, at))) {
            return;
        }
        for (Lane lane : lanes) {
            int i = at + lane.index;
            if (isBit(lane) || out.flag(input[i] != before[i])) {
                RowCodec.writeValue(out, lane.field, input[i]);
            }
            before[i] = input[i];
        }
    }

    /** Turns the input before into the next. */
    public void read(BitReader in, int[] input, int at) {
        if (!in.flag()) {
            return;
        }
        for (Lane lane : lanes) {
            if (isBit(lane) || in.flag()) {
                input[at + lane.index] = RowCodec.readValue(in, lane.field);
            }
        }
    }

    /** Reads every seat's input for the tick that the world ran last. */
    public void load(Store store, int[] inputs) {
        for (int i = 0; i < inputs.length; i++) {
            inputs[i] = store.get(Layout.playerId(i / lanes.length), lanes[i % lanes.length].field);
        }
    }

    public void store(Store store, int[] inputs) {
        for (int i = 0; i < inputs.length; i++) {
            store.set(Layout.playerId(i / lanes.length), lanes[i % lanes.length].field, inputs[i]);
        }
    }

    private static boolean isBit(Lane lane) {
        return lane.field.max - lane.field.min == 1;
    }
}
