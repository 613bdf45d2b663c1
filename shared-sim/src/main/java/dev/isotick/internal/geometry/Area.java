package dev.isotick.internal.geometry;

import dev.isotick.math.Maths;

/** How large a region is, where its centre lies, and its second moment about that. With weights, it is a mass. */
public record Area(double size, double centreX, double centreY, double moment) {
    public static final Area NONE = new Area(0, 0, 0, 0);

    /** A shape is the triangles of its core, a strip along each face, and a sector at each corner. */
    public static Area of(Convex shape) {
        double[] corners = shape.corners;
        double radius = shape.radius;
        if (shape.isRound()) {
            return sector(corners[0], corners[1], radius, 2 * Math.PI, 0, 0);
        }
        Area sum = new Area(
                0, (corners[0] + corners[Convex.STRIDE]) / 2, (corners[1] + corners[Convex.STRIDE + 1]) / 2, 0);
        for (int at = 0; at < shape.end; at += Convex.STRIDE) {
            int next = shape.next(at);
            sum = sum.plus(triangle(corners, at, next)).plus(strip(corners, at, next, radius));
            double x = corners[at + Convex.NORMAL_X];
            double y = corners[at + Convex.NORMAL_Y];
            double nextX = corners[next + Convex.NORMAL_X];
            double nextY = corners[next + Convex.NORMAL_Y];
            double angle = Maths.atan2(Math.abs(x * nextY - y * nextX), x * nextX + y * nextY);
            sum = sum.plus(sector(corners[next], corners[next + 1], radius, angle, nextY - y, x - nextX));
        }
        return sum;
    }

    public Area times(double weight) {
        return new Area(size * weight, centreX, centreY, moment * weight);
    }

    public Area plus(Area other) {
        if (other.size <= 0) {
            return this;
        }
        double share = other.size / (size + other.size);
        double dx = other.centreX - centreX;
        double dy = other.centreY - centreY;
        return new Area(
                size + other.size,
                centreX + share * dx,
                centreY + share * dy,
                moment + other.moment + size * share * (dx * dx + dy * dy));
    }

    /** Its third corner is the shape's first. */
    private static Area triangle(double[] corners, int from, int to) {
        double ax = corners[from] - corners[0];
        double ay = corners[from + 1] - corners[1];
        double bx = corners[to] - corners[0];
        double by = corners[to + 1] - corners[1];
        double size = (ax * by - ay * bx) / 2;
        double moment = size * (ax * ax + ay * ay + bx * bx + by * by - ax * bx - ay * by) / 18;
        return new Area(size, corners[0] + (ax + bx) / 3, corners[1] + (ay + by) / 3, moment);
    }

    private static Area strip(double[] corners, int from, int to, double width) {
        double length = Maths.hypot(corners[to] - corners[from], corners[to + 1] - corners[from + 1]);
        return new Area(
                length * width,
                (corners[from] + corners[to] + width * corners[from + Convex.NORMAL_X]) / 2,
                (corners[from + 1] + corners[to + 1] + width * corners[from + Convex.NORMAL_Y]) / 2,
                length * width * (length * length + width * width) / 12);
    }

    /** Takes the sum of all its unit directions, which leads to its centre. */
    private static Area sector(double x, double y, double radius, double angle, double towardX, double towardY) {
        double size = angle * radius * radius / 2;
        double dx = 2 * radius * towardX / (3 * angle);
        double dy = 2 * radius * towardY / (3 * angle);
        return new Area(size, x + dx, y + dy, size * (radius * radius / 2 - dx * dx - dy * dy));
    }
}
