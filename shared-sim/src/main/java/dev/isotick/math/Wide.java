package dev.isotick.math;

/** A number of about 32 digits, as the sum of two doubles. Products hold for magnitudes between 2^-900 and 2^900. */
record Wide(double high, double low) {
    /** Multiplying by this splits a double into halves whose products are exact. */
    private static final double SPLIT = 0x1p27 + 1;

    static Wide of(double value) {
        return new Wide(value, 0);
    }

    /** Returns the exact sum. */
    static Wide sum(double a, double b) {
        double sum = a + b;
        double fromB = sum - a;
        return new Wide(sum, (a - (sum - fromB)) + (b - fromB));
    }

    /** Returns the exact product. */
    static Wide product(double a, double b) {
        double a1 = upperHalf(a);
        double b1 = upperHalf(b);
        double a2 = a - a1;
        double b2 = b - b1;
        return new Wide(a * b, a1 * b1 - a * b + a1 * b2 + a2 * b1 + a2 * b2);
    }

    Wide plus(double other) {
        Wide sum = sum(high, other);
        return sum(sum.high, sum.low + low);
    }

    Wide plus(Wide other) {
        return plus(other.high).plus(other.low);
    }

    Wide minus(Wide other) {
        return plus(-other.high).plus(-other.low);
    }

    Wide times(Wide other) {
        Wide product = product(high, other.high);
        return sum(product.high, product.low + (high * other.low + low * other.high));
    }

    Wide dividedBy(Wide other) {
        double quotient = high / other.high;
        return sum(quotient, minus(other.times(of(quotient))).high / other.high);
    }

    Wide sqrt() {
        double root = Math.sqrt(high);
        return root == 0 ? this : sum(root, minus(product(root, root)).high / (2 * root));
    }

    private static double upperHalf(double value) {
        double stretched = SPLIT * value;
        return stretched - (stretched - value);
    }
}
