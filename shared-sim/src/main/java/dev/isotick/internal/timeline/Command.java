package dev.isotick.internal.timeline;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Handler;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowCodec;
import dev.isotick.math.Fix;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;

/**
 * An action with its sender.
 *
 * <pre>
 * count(the action's place among those declared), then its fields as RowCodec writes them
 * </pre>
 *
 * @param tick the earliest tick on which it may apply
 */
public record Command(int seat, int tick, Data data) {
    /** The seat of an action that the host sent. It sorts first. */
    public static final int HOST = -1;

    public static void write(BitWriter out, Rulebook rules, Data data) {
        out.count(rules.actionIndex(WorldAccess.shape(data)));
        RowCodec.write(out, WorldAccess.shape(data), WorldAccess.cells(data), 0);
    }

    public static Command read(BitReader in, Rulebook rules, int seat, int tick) {
        Handler handler = rules.actions.get(in.count(rules.actions.size() - 1, "an action's number"));
        if (handler.hostOnly && seat != HOST) {
            throw new Malformed("only the host may send '" + handler.shape.name + "'");
        }
        Data data = WorldAccess.newData(handler.shape);
        RowCodec.read(in, handler.shape, WorldAccess.cells(data), 0);
        return new Command(seat, tick, data);
    }

    /** Cuts its floats to ±2^30, so that no player can make a rule's products infinite, which would end the match. */
    public void limitFloats() {
        int most = Numbers.toCell(0x1p30f);
        for (FieldInfo field : WorldAccess.shape(data).fields) {
            for (int lane = 0; field.numbers.floating && lane < field.lanes; lane++) {
                int at = field.offsetIn(WorldAccess.shape(data)) + lane;
                WorldAccess.cells(data)[at] = field.clamp(Fix.clamp(WorldAccess.cells(data)[at], -most, most));
            }
        }
    }

    /** Returns whether the two would do the same on a tick. */
    boolean sameAs(Command other) {
        return seat == other.seat
                && WorldAccess.shape(data) == WorldAccess.shape(other.data)
                && Arrays.equals(WorldAccess.cells(data), WorldAccess.cells(other.data));
    }
}
