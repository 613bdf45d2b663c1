package dev.isotick.math;

import dev.isotick.internal.bits.Hash;

/**
 * Random numbers that come out the same everywhere. Rules get theirs from the world; {@link #seeded} serves computer
 * players and tests.
 */
public abstract class Dice {
    /** For subclasses, which supply the bits. */
    protected Dice() {}

    /** Returns a generator of its own. It is not part of any world, so rules must not keep one. */
    public static Dice seeded(int seed) {
        return new Dice() {
            private int draws;

            @Override
            public int bits() {
                return Hash.finish(Hash.add(Hash.add(0, seed), draws++));
            }
        };
    }

    /** Returns 32 random bits. */
    public abstract int bits();

    /** Returns one of {@code 0} to {@code bound - 1}, each as likely as the next. */
    public final int below(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("the bound of a random number must be positive, not " + bound);
        }
        while (true) {
            int draw = bits() >>> 1;
            int value = draw % bound;
            // The last, incomplete run of values overflows here, and would favour the small ones.
            if (draw - value + (bound - 1) >= 0) {
                return value;
            }
        }
    }

    /** Returns a number from {@code min} to {@code max}, both included. Works for whole and fixed-point numbers. */
    public final int between(int min, int max) {
        if (min > max) {
            throw new IllegalArgumentException("a random range must not end before it starts: " + min + " to " + max);
        }
        int count = max - min + 1;
        if (count > 0) {
            return min + below(count);
        }
        while (true) {
            int draw = bits();
            if (draw >= min && draw <= max) {
                return draw;
            }
        }
    }
    /** Returns a float from {@code min} to {@code max}, evenly spread. */
    public final float between(float min, float max) {
        if (!(min <= max)) {
            throw new IllegalArgumentException("a random range must not end before it starts");
        }
        return Maths.lerp(min, max, (bits() >>> 8) * 0x1p-24f);
    }

    /** Returns true {@code times} in every {@code outOf}. */
    public final boolean chance(int times, int outOf) {
        return below(outOf) < times;
    }

    /** Returns a fixed-point number in {@code [0, 1)}. */
    public final int fraction() {
        return bits() >>> 16;
    }

    /** Returns an {@link Angle}. */
    public final int angle() {
        return fraction();
    }
}
