package dev.isotick.internal.client.view;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.math.Fix;

/** The value of a field between two of its states. */
final class Blending {
    private Blending() {}

    /** Takes the later state in {@code values}, and leaves there the one at {@code t} from the earlier to it. */
    static void blend(FieldInfo field, int[] earlier, int from, double t, double[] values, int at) {
        if (field.mixer == null && field.isRotation()) {
            slerp(field, earlier, from, t, values, at);
            return;
        }
        for (int lane = 0; lane < field.lanes; lane++) {
            double later = values[at + lane];
            double change = field.difference(field.scaled(earlier[from + lane]), later);
            values[at + lane] =
                    field.mixer == null ? later - (1 - t) * change : field.mixer.between(later - change, later, t);
        }
    }

    private static void slerp(FieldInfo field, int[] earlier, int from, double t, double[] values, int at) {
        double dot = 0;
        for (int i = 0; i < 4; i++) {
            dot += field.scaled(earlier[from + i]) * values[at + i] / Fix.ONE / Fix.ONE;
        }
        double arc = Math.acos(Math.min(1, Math.abs(dot)));
        boolean tiny = arc < 1e-3;
        double later = tiny ? t : Math.sin(t * arc) / Math.sin(arc);
        double before = tiny ? 1 - t : Math.sin((1 - t) * arc) / Math.sin(arc);
        // A quaternion and its negative are one rotation. The nearer of the two gives the short way round.
        double side = dot < 0 ? -1 : 1;
        for (int i = 0; i < 4; i++) {
            values[at + i] = later * values[at + i] + side * before * field.scaled(earlier[from + i]);
        }
    }
}
