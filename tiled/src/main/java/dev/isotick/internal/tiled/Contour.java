package dev.isotick.internal.tiled;

import dev.isotick.internal.assets.CompactMap;
import dev.isotick.level.MapObject;
import java.awt.geom.AffineTransform;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * The edge of an object or of a collision shape, as x and y of each point in turn.
 *
 * @param round whether it began as a circle
 */
record Contour(double[] points, boolean closed, boolean round) {
    private static final int ROUND_POINTS = 32;

    static MapObject.Kind kindOf(Piece object) {
        return object.has("gid")
                ? MapObject.Kind.TILE
                : object.has("text")
                        ? MapObject.Kind.TEXT
                        : object.has("polygon")
                                ? MapObject.Kind.POLYGON
                                : object.has("polyline")
                                        ? MapObject.Kind.POLYLINE
                                        : object.flag("ellipse", false)
                                                ? MapObject.Kind.ELLIPSE
                                                : object.flag("capsule", false)
                                                        ? MapObject.Kind.CAPSULE
                                                        : object.flag("point", false)
                                                                ? MapObject.Kind.POINT
                                                                : MapObject.Kind.RECTANGLE;
    }

    /** Returns a shape's, in pixels from its own position, before it is turned. */
    static Contour of(Piece object) {
        MapObject.Kind kind = kindOf(object);
        double width = object.number("width", 0);
        double height = object.number("height", 0);
        if (kind == MapObject.Kind.POLYGON || kind == MapObject.Kind.POLYLINE) {
            boolean closed = kind == MapObject.Kind.POLYGON;
            return new Contour(
                    object.list(closed ? "polygon" : "polyline").stream()
                            .flatMapToDouble(point -> DoubleStream.of(point.number("x", 0), point.number("y", 0)))
                            .toArray(),
                    closed,
                    false);
        } else if (kind != MapObject.Kind.ELLIPSE && kind != MapObject.Kind.CAPSULE) {
            return box(0, 0, width, height);
        }
        double radiusX = (kind == MapObject.Kind.ELLIPSE ? width : Math.min(width, height)) / 2;
        double radiusY = (kind == MapObject.Kind.ELLIPSE ? height : Math.min(width, height)) / 2;
        // Each quarter has both its ends, which on a capsule are the ends of its straight sides.
        double[] points = new double[2 * (ROUND_POINTS + 4)];
        for (int quarter = 0, at = 0; quarter < 4; quarter++) {
            for (int step = 0; step <= ROUND_POINTS / 4; step++) {
                double angle = Math.PI / 2 * (quarter + step * 4.0 / ROUND_POINTS);
                points[at++] =
                        (quarter == 0 || quarter == 3 ? width - radiusX : radiusX) + radiusX * StrictMath.cos(angle);
                points[at++] = (quarter < 2 ? height - radiusY : radiusY) + radiusY * StrictMath.sin(angle);
            }
        }
        return new Contour(points, true, width == height);
    }

    static Contour box(double left, double top, double width, double height) {
        return new Contour(
                new double[] {left, top, left + width, top, left + width, top + height, left, top + height},
                true,
                false);
    }

    /** Returns a clockwise turn. It is exact for quarters, and the same on every machine. */
    static AffineTransform turn(double degrees) {
        return degrees % 90 == 0
                ? AffineTransform.getQuadrantRotateInstance((int) (degrees / 90 % 4))
                : AffineTransform.getRotateInstance(
                        StrictMath.cos(Math.toRadians(degrees)), StrictMath.sin(Math.toRadians(degrees)));
    }

    Contour moved(AffineTransform how) {
        double[] moved = new double[points.length];
        how.transform(points, 0, moved, 0, points.length / 2);
        boolean even = Math.abs(StrictMath.hypot(how.getScaleX(), how.getShearY())
                                - StrictMath.hypot(how.getShearX(), how.getScaleY()))
                        < 1e-9
                && Math.abs(how.getScaleX() * how.getShearX() + how.getShearY() * how.getScaleY()) < 1e-9;
        return new Contour(moved, closed, round && even);
    }

    /** Returns the least x and y, and then the greatest. */
    double[] bounds() {
        double[] bounds =
                points.length == 0 ? new double[4] : new double[] {points[0], points[1], points[0], points[1]};
        for (int i = 0; i < points.length; i++) {
            bounds[i % 2] = Math.min(bounds[i % 2], points[i]);
            bounds[2 + i % 2] = Math.max(bounds[2 + i % 2], points[i]);
        }
        return bounds;
    }

    /** Writes those of some outlines that are more than a point, rounded to a step and then multiplied by it. Closed ones go clockwise. */
    static void write(List<Contour> outlines, int step, CompactMap.Writer out) {
        List<Contour> kept = outlines.stream()
                .map(outline -> outline.rounded(step))
                .filter(outline -> outline.closed ? outline.area() != 0 : outline.points.length > 2)
                .toList();
        out.whole(kept.size());
        for (Contour outline : kept) {
            double[] at = outline.points;
            if (outline.round) {
                int across = at.length / 4 * 2;
                out.flag(true)
                        .whole(3)
                        .whole((int) Math.round((at[0] + at[across]) / 2))
                        .whole((int) Math.round((at[1] + at[across + 1]) / 2))
                        .whole((int) Math.ceil(StrictMath.hypot(at[0] - at[across], at[1] - at[across + 1]) / 2));
                continue;
            }
            boolean backward = outline.closed && outline.area() < 0;
            out.flag(outline.closed).whole(at.length);
            for (int i = 0; i < at.length; i += 2) {
                out.whole((int) at[backward ? at.length - 2 - i : i])
                        .whole((int) at[backward ? at.length - 1 - i : i + 1]);
            }
        }
    }

    private Contour rounded(int step) {
        if (round) {
            return this;
        }
        double[] kept = new double[points.length];
        int size = 0;
        for (int i = 0; i < points.length; i += 2) {
            kept[size] = step * Math.rint(points[i] / step);
            kept[size + 1] = step * Math.rint(points[i + 1] / step);
            size += size > 0 && kept[size] == kept[size - 2] && kept[size + 1] == kept[size - 1] ? 0 : 2;
        }
        return new Contour(Arrays.copyOf(kept, size), closed, false);
    }

    private double area() {
        double twice = 0;
        for (int i = 0; i < points.length; i += 2) {
            int next = (i + 2) % points.length;
            twice += (points[i] - points[0]) * (points[next + 1] - points[1])
                    - (points[next] - points[0]) * (points[i + 1] - points[1]);
        }
        return twice / 2;
    }
}
