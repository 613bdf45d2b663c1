package dev.isotick.internal.sync.state;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;

/**
 * How finely one cell of a row is sent. A value travels as a count of steps, each a power of two wide.
 *
 * <p>An exact float's steps are its cell. A rounded one's are those of a fixed-point number, out to where floats are a
 * step or more apart; from there on, each float is the next step.
 */
final class CellPlan {
    /** From this many steps on, every float is a whole number of them. */
    private static final int EVEN_STEPS = 1 << 23;

    /** Its place in the row. */
    final int at;

    final FieldInfo field;

    private final boolean floating;
    private final boolean wraps;
    private final int roundedBits;
    private final int half;

    /** The cell of the float that is {@link #EVEN_STEPS} steps. */
    private final int lastEven;

    CellPlan(int at, FieldInfo field, boolean exact, int coarserBits) {
        this.at = at;
        this.field = field;
        int most = field.isAngle() || field.isRotation() ? 13 : 28;
        roundedBits = exact || field.roundedBits == 0 ? 0 : Math.min(most, field.roundedBits + coarserBits);
        half = (1 << roundedBits) >> 1;
        floating = field.numbers.floating;
        wraps = field.isAngle() && (!floating || roundedBits > 0);
        lastEven = Numbers.toCell((float) (EVEN_STEPS / Fix.ONE) * (1 << roundedBits));
    }

    int toSteps(int cell) {
        if (!floating || roundedBits == 0) {
            return (Math.min(cell, Integer.MAX_VALUE - half) + half) >> roundedBits;
        }
        if (Math.abs(cell) > lastEven) {
            return cell - Integer.signum(cell) * (lastEven - EVEN_STEPS);
        }
        return (int) Math.floor(field.scaled(cell) / (1 << roundedBits) + 0.5);
    }

    /** Whatever the steps are, the result is in the field's range. */
    int fromSteps(int steps) {
        if (!floating || roundedBits == 0) {
            return wraps ? Angle.wrap(steps << roundedBits) : field.clamp(steps << roundedBits);
        }
        if (!wraps && (steps > EVEN_STEPS || steps < -EVEN_STEPS)) {
            return field.clamp((int) ((double) steps + Integer.signum(steps) * (lastEven - EVEN_STEPS)));
        }
        return field.nearestCell((double) steps * (1 << roundedBits));
    }

    int round(int cell) {
        return fromSteps(toSteps(cell));
    }

    /** Returns the steps from one cell to another; for an angle, by the shorter way round. */
    int stepsBetween(int from, int to) {
        int steps = toSteps(to) - toSteps(from);
        return wraps ? (short) (steps << roundedBits) >> roundedBits : steps;
    }

    /** Returns where a value that went from one cell to another in {@code stepTicks} will be so many ticks later. */
    int extrapolate(int from, int to, int ticks, int stepTicks) {
        if (floating) {
            double now = field.scaled(to);
            return field.nearestCell(now + field.difference(field.scaled(from), now) * ticks / Math.max(1, stepTicks));
        }
        int step = wraps ? (short) (to - from) : to - from;
        return to + (ticks == stepTicks ? step : Fix.mulDiv(step, ticks, stepTicks));
    }

    /** Returns whether a held value is as good as a fresh one. One from a finer band need not be made worse. */
    boolean stands(int held, int value) {
        return held == value || held == round(value) || (half > 0 && field.distance(held, value) <= half);
    }
}
