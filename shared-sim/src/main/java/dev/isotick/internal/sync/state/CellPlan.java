package dev.isotick.internal.sync.state;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Angle;

/** How finely one cell of a row is sent. A value travels as a count of steps, each a power of two wide. */
final class CellPlan {
    /** Its place in the row. */
    final int at;

    final FieldInfo field;
    final boolean isAngle;

    private final int roundedBits;
    private final int half;

    CellPlan(int at, FieldInfo field, boolean exact, int coarserBits) {
        this.at = at;
        this.field = field;
        isAngle = field.kind == FieldInfo.Kind.ANGLE;
        int most = isAngle || field.kind == FieldInfo.Kind.QUAT ? 13 : 28;
        roundedBits = exact || field.roundedBits == 0 ? 0 : Math.min(most, field.roundedBits + coarserBits);
        half = (1 << roundedBits) >> 1;
    }

    int toSteps(int value) {
        return (Math.min(value, Integer.MAX_VALUE - half) + half) >> roundedBits;
    }

    /** Whatever the steps are, the result is in the field's range. */
    int fromSteps(int steps) {
        int value = steps << roundedBits;
        return isAngle ? Angle.wrap(value) : field.clamp(value);
    }

    int round(int value) {
        return fromSteps(toSteps(value));
    }

    /** Returns the steps from one value to another; for an angle, by the shorter way round. */
    int stepsBetween(int from, int to) {
        int steps = toSteps(to) - toSteps(from);
        return isAngle ? (short) (steps << roundedBits) >> roundedBits : steps;
    }

    /** Returns whether a held value is as good as a fresh one. One from a finer band need not be made worse. */
    boolean stands(int held, int value) {
        return held == value || held == round(value) || (half > 0 && field.distance(held, value) <= half);
    }
}
