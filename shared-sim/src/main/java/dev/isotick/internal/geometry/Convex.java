package dev.isotick.internal.geometry;

/**
 * All that is within a radius of a convex core. A core of one corner makes a circle; of two, a capsule or a bare edge; of
 * more, a polygon. So one routine serves every pair of shapes.
 *
 * <p>Corners go the way that angles grow. A corner is named by its place in {@link #corners}, and so is the face after it.
 */
public final class Convex {
    /** A corner's x and y are followed by those of its face's outward normal. */
    public static final int STRIDE = 4;

    public static final int NORMAL_X = 2;
    public static final int NORMAL_Y = 3;

    public double[] corners = new double[STRIDE];
    /** The place after the last corner. */
    public int end = STRIDE;

    public double radius;
    public double centreX;
    public double centreY;
    /** The radius of the largest circle about its centre that it holds. */
    public double innerRadius;

    /** Takes x and y of each corner in turn. They must be apart, and in order. */
    public static Convex of(double radius, double... points) {
        Convex shape = new Convex();
        shape.end = 2 * points.length;
        shape.corners = new double[shape.end];
        shape.radius = radius;
        for (int i = 0; i < points.length; i += 2) {
            double dx = points[(i + 2) % points.length] - points[i];
            double dy = points[(i + 3) % points.length] - points[i + 1];
            double length = shape.isRound() ? 1 : Math.sqrt(dx * dx + dy * dy);
            shape.corners[2 * i] = points[i];
            shape.corners[2 * i + 1] = points[i + 1];
            shape.corners[2 * i + NORMAL_X] = dy / length;
            shape.corners[2 * i + NORMAL_Y] = -dx / length;
        }
        Area area = Area.of(shape);
        shape.centreX = area.centreX();
        shape.centreY = area.centreY();
        double nearest = Double.MAX_VALUE;
        for (int face = 0; face < shape.end; face += STRIDE) {
            nearest = Math.min(nearest, Math.abs(shape.heightOver(face, shape.centreX, shape.centreY)));
        }
        shape.innerRadius = radius + (shape.isPolygon() ? nearest : 0);
        return shape;
    }

    /** Returns whether its core is a point. */
    public boolean isRound() {
        return end == STRIDE;
    }

    public boolean isPolygon() {
        return end > 2 * STRIDE;
    }

    public int next(int corner) {
        return corner + STRIDE == end ? 0 : corner + STRIDE;
    }

    /** Returns how far outside the line of one of the core's faces a point is. */
    public double heightOver(int face, double x, double y) {
        return (x - corners[face]) * corners[face + NORMAL_X] + (y - corners[face + 1]) * corners[face + NORMAL_Y];
    }

    /** Returns how far it reaches in a direction, from the origin. */
    public double reach(double x, double y) {
        double furthest = -Double.MAX_VALUE;
        for (int at = 0; at < end; at += STRIDE) {
            furthest = Math.max(furthest, corners[at] * x + corners[at + 1] * y);
        }
        return furthest + radius;
    }

    /** Makes it a copy of a shape that is scaled, turned and then moved. */
    public Convex place(Convex shape, double x, double y, double cos, double sin, double scale) {
        end = shape.end;
        if (corners.length < end) {
            corners = new double[end];
        }
        double[] from = shape.corners;
        double[] to = corners;
        for (int at = 0; at < end; at += STRIDE) {
            to[at] = x + scale * (cos * from[at] - sin * from[at + 1]);
            to[at + 1] = y + scale * (sin * from[at] + cos * from[at + 1]);
            to[at + NORMAL_X] = cos * from[at + NORMAL_X] - sin * from[at + NORMAL_Y];
            to[at + NORMAL_Y] = sin * from[at + NORMAL_X] + cos * from[at + NORMAL_Y];
        }
        centreX = x + scale * (cos * shape.centreX - sin * shape.centreY);
        centreY = y + scale * (sin * shape.centreX + cos * shape.centreY);
        radius = scale * shape.radius;
        innerRadius = scale * shape.innerRadius;
        return this;
    }

    public Convex shift(Convex shape, double dx, double dy) {
        return place(shape, dx, dy, 1, 0, 1);
    }

    public Convex point(double x, double y) {
        end = STRIDE;
        corners[0] = x;
        corners[1] = y;
        centreX = x;
        centreY = y;
        radius = 0;
        innerRadius = 0;
        return this;
    }

    /** Takes a layer off its surface, which must be thinner than its inner radius. */
    public Convex inset(double depth) {
        double intoCore = Math.max(0, depth - radius);
        radius -= depth - intoCore;
        innerRadius -= depth;
        for (int at = 0, before = end - STRIDE; at < end && intoCore > 0; before = at, at += STRIDE) {
            double x = corners[before + NORMAL_X] + corners[at + NORMAL_X];
            double y = corners[before + NORMAL_Y] + corners[at + NORMAL_Y];
            double mitre = 2 * intoCore / (x * x + y * y);
            corners[at] -= mitre * x;
            corners[at + 1] -= mitre * y;
        }
        return this;
    }
}
