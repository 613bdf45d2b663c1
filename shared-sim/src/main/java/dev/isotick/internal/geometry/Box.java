package dev.isotick.internal.geometry;

/** An upright box. */
public final class Box {
    public double minX;
    public double minY;
    public double maxX;
    public double maxY;

    /** Makes it the smallest box that holds a shape. */
    public Box around(Convex shape) {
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
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
        return around(this, shape.radius);
    }

    public Box around(Box inner, double margin) {
        minX = inner.minX - margin;
        minY = inner.minY - margin;
        maxX = inner.maxX + margin;
        maxY = inner.maxY + margin;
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
        double left = minX - moving.maxX;
        double right = maxX - moving.minX;
        double top = minY - moving.maxY;
        double bottom = maxY - moving.minY;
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
        return Math.max(maxX, other.maxX)
                - Math.min(minX, other.minX)
                + Math.max(maxY, other.maxY)
                - Math.min(minY, other.minY);
    }
}
