package dev.isotick.internal.exact;

import org.teavm.interop.NoSideEffects;

/**
 * Stand-ins for the floating-point operators, which {@link OperationWriter} writes out where they are called. Left to
 * itself, TeaVM computes a float as a double, and drops the parentheses of {@code a + (b + c)}.
 */
@NoSideEffects
final class Operations {
    private Operations() {}

    static native float add(float a, float b);

    static native double add(double a, double b);

    static native float subtract(float a, float b);

    static native double subtract(double a, double b);

    static native float multiply(float a, float b);

    static native double multiply(double a, double b);

    static native float divide(float a, float b);

    static native double divide(double a, double b);

    static native float modulo(float a, float b);

    static native double modulo(double a, double b);

    static native float toFloat(int value);

    static native float toFloat(double value);
}
