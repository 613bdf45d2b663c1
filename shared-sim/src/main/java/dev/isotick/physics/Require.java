package dev.isotick.physics;

import dev.isotick.math.Float2;

/** Checks on the numbers that an author gives. Each error says what the number is for. */
final class Require {
    private Require() {}

    static float finite(String what, float value) {
        return that(Float.isFinite(value), what, "a finite number", value);
    }

    static Float2 finite(String what, Float2 value) {
        finite(what, value.x());
        finite(what, value.y());
        return value;
    }

    static float positive(String what, float value) {
        return that(finite(what, value) > 0, what, "above 0", value);
    }

    static float notNegative(String what, float value) {
        return that(finite(what, value) >= 0, what, "0 or more", value);
    }

    static int within(String what, int value, int max) {
        if (value < 0 || value > max) {
            throw new IllegalArgumentException(what + " must be 0 to " + max + ", not " + value);
        }
        return value;
    }

    static float that(boolean holds, String what, String must, float value) {
        if (!holds) {
            throw new IllegalArgumentException(what + " must be " + must + ", not " + value);
        }
        return value;
    }
}
