package dev.isotick.internal.geometry;

/**
 * An upright box, rounded outward to a fine grid. Its sides are small ints, which a browser keeps in the object itself: a
 * double would be one more object to fetch, and a step looks at many boxes.
 */
public final class Box {
    private static final double STEPS_PER_UNIT = 256;
    /** Past this, all places are one. */
    private static final double LAST_STEP = 1 << 29;

    private int minX;
    private int minY;
    private int maxX;
    private int maxY;

    /** Makes it hold all that is within a margin of a shape. */
    public Box around(Convex shape, double margin) {
        double[] corners = shape.corners;
        double left = corners[0];
        double top = corners[1];
        double right = left;
        double bottom = top;
        for (int at = Convex.STRIDE; at < shape.end; at += Convex.STRIDE) {
            double x = corners[at];
            double y = corners[at + 1];
            left = x < left ? x : left;
            right = x > right ? x : right;
            top = y < top ? y : top;
            bottom = y > bottom ? y : bottom;
        }
        double reach = shape.radius + margin;
        minX = steps(left - reach) - 1;
        minY = steps(top - reach) - 1;
        maxX = steps(right + reach) + 1;
        maxY = steps(bottom + reach) + 1;
        return this;
    }

    void around(Box a, Box b) {
        minX = Math.min(a.minX, b.minX);
        minY = Math.min(a.minY, b.minY);
        maxX = Math.max(a.maxX, b.maxX);
        maxY = Math.max(a.maxY, b.maxY);
    }

    public boolean holds(Box inner) {
        return minX <= inner.minX && minY <= inner.minY && maxX >= inner.maxX && maxY >= inner.maxY;
    }

    public boolean overlaps(Box other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    /** Returns whether a moving box touches it on the way. Rounding included, that then holds for any box around it. */
    public boolean isSweptBy(Box moving, double dx, double dy) {
        double left = (minX - moving.maxX) / STEPS_PER_UNIT;
        double right = (maxX - moving.minX) / STEPS_PER_UNIT;
        double top = (minY - moving.maxY) / STEPS_PER_UNIT;
        double bottom = (maxY - moving.minY) / STEPS_PER_UNIT;
        if ((dx == 0 && (left > 0 || right < 0)) || (dy == 0 && (top > 0 || bottom < 0))) {
            return false;
        }
        double enters = 0;
        double leaves = 1;
        if (dx != 0) {
            enters = Math.max(enters, (dx > 0 ? left : right) / dx);
            leaves = Math.min(leaves, (dx > 0 ? right : left) / dx);
        }
        if (dy != 0) {
            enters = Math.max(enters, (dy > 0 ? top : bottom) / dy);
            leaves = Math.min(leaves, (dy > 0 ? bottom : top) / dy);
        }
        return enters <= leaves;
    }

    /** Returns the width plus the height of the box around it and another. */
    double spanWith(Box other) {
        double width = Math.max(maxX, other.maxX) - Math.min(minX, other.minX);
        return width + Math.max(maxY, other.maxY) - Math.min(minY, other.minY);
    }

    private static int steps(double place) {
        double steps = place * STEPS_PER_UNIT;
        return (int) (steps > LAST_STEP ? LAST_STEP : steps < -LAST_STEP ? -LAST_STEP : steps);
    }
}
