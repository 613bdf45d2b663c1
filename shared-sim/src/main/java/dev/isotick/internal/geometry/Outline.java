package dev.isotick.internal.geometry;

import dev.isotick.math.Float2;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The corners of a polygon as an author gave them, checked and put in order. They are taken round and round. */
public final class Outline {
    /** The sine of a turn that is too slight to be a corner. */
    private static final double STRAIGHT = 1e-6;

    private final List<Float2> corners;

    private Outline(List<Float2> corners) {
        this.corners = corners;
    }

    /** Takes the corners either way round, and drops those that make no turn. It refuses what is no polygon. */
    public static Outline of(List<Float2> points) {
        List<Float2> corners = new ArrayList<>(points);
        Outline outline = new Outline(corners);
        for (int i = corners.size() - 1; i >= 0; i--) {
            if (Math.abs(outline.turn(i)) < STRAIGHT) {
                corners.remove(i);
                i = corners.size();
            }
        }
        if (corners.size() < 3) {
            throw new IllegalArgumentException("a polygon needs at least three corners that are not in a line");
        }
        outline.requireNoCrossing();
        double area = 0;
        for (int i = 0; i < corners.size(); i++) {
            area += side(outline.at(0), outline.at(i), outline.at(i + 1));
        }
        if (area < 0) {
            Collections.reverse(corners);
        }
        return outline;
    }

    /** Writes a point for an error. */
    public static String text(Float2 point) {
        return "(" + point.x() + ", " + point.y() + ")";
    }

    /** Returns a corner that points inward, or null if it is convex. */
    public @Nullable Float2 dent() {
        for (int i = 0; i < corners.size(); i++) {
            if (turn(i) < -STRAIGHT) {
                return at(i);
            }
        }
        return null;
    }

    public int size() {
        return corners.size();
    }

    public Convex toConvex() {
        double[] points = new double[2 * corners.size()];
        for (int i = 0; i < corners.size(); i++) {
            points[2 * i] = at(i).x();
            points[2 * i + 1] = at(i).y();
        }
        return Convex.of(0, points);
    }

    /** Cuts it into triangles, and joins those again wherever the result is convex (Hertel and Mehlhorn, 1983). */
    public List<Outline> convexParts(int maxCorners) {
        List<Outline> parts = new ArrayList<>();
        Outline rest = new Outline(new ArrayList<>(corners));
        while (rest.size() >= 3) {
            int ear = rest.shortestEar();
            Outline part = new Outline(List.of(rest.at(ear - 1), rest.at(ear), rest.at(ear + 1)));
            rest.corners.remove(ear);
            if (part.turn(1) < STRAIGHT) {
                continue;
            }
            for (int i = parts.size() - 1; i >= 0; i--) {
                Outline both = part.joinedTo(parts.get(i));
                if (both != null && both.size() <= maxCorners && both.dent() == null) {
                    parts.remove(i);
                    part = both;
                }
            }
            parts.add(part);
        }
        parts.replaceAll(part -> of(part.corners));
        return parts;
    }

    /** An ear is a corner that can be cut off along a line that lies inside. Short cuts make fat parts. */
    private int shortestEar() {
        int best = 0;
        double shortest = Double.MAX_VALUE;
        for (int i = 0; i < corners.size(); i++) {
            double cut = at(i - 1).distance(at(i + 1));
            if (cut < shortest && turn(i) > 0 && isEmptyTriangle(i)) {
                best = i;
                shortest = cut;
            }
        }
        return best;
    }

    private boolean isEmptyTriangle(int tip) {
        for (int i = tip + 2; i < tip - 1 + corners.size(); i++) {
            if (side(at(tip - 1), at(tip), at(i)) >= 0
                    && side(at(tip), at(tip + 1), at(i)) >= 0
                    && side(at(tip + 1), at(tip - 1), at(i)) >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the two as one, or null if they share no side. */
    private @Nullable Outline joinedTo(Outline other) {
        for (int i = 0; i < corners.size(); i++) {
            int there = other.corners.indexOf(at(i));
            if (there >= 0 && other.at(there - 1).equals(at(i + 1))) {
                List<Float2> both = new ArrayList<>();
                for (int step = 1; step < size(); step++) {
                    both.add(at(i + step));
                }
                for (int step = 0; step < other.size() - 1; step++) {
                    both.add(other.at(there + step));
                }
                return new Outline(both);
            }
        }
        return null;
    }

    private void requireNoCrossing() {
        for (int i = 0; i < size(); i++) {
            for (int j = i + 2; j < size() - (i == 0 ? 1 : 0); j++) {
                if (meet(at(i), at(i + 1), at(j), at(j + 1))) {
                    throw new IllegalArgumentException("an outline cannot cross itself, and the side between "
                            + text(at(i)) + " and " + text(at(i + 1)) + " meets the one between " + text(at(j))
                            + " and " + text(at(j + 1)));
                }
            }
        }
    }

    /** Two sides in one line are left out: where they overlap, one of them meets the other's neighbour. */
    private static boolean meet(Float2 a, Float2 b, Float2 c, Float2 d) {
        return Math.signum(side(a, b, c)) != Math.signum(side(a, b, d))
                && Math.signum(side(c, d, a)) != Math.signum(side(c, d, b));
    }

    /** Returns the sine of the turn at a corner; 0 if it lies on a neighbour. */
    private double turn(int corner) {
        double lengths =
                (double) at(corner - 1).distance(at(corner)) * at(corner).distance(at(corner + 1));
        return lengths == 0 ? 0 : side(at(corner - 1), at(corner), at(corner + 1)) / lengths;
    }

    /** Returns twice a triangle's area, which is positive if it goes the way that angles grow. */
    private static double side(Float2 a, Float2 b, Float2 c) {
        return ((double) b.x() - a.x()) * ((double) c.y() - a.y())
                - ((double) b.y() - a.y()) * ((double) c.x() - a.x());
    }

    private Float2 at(int corner) {
        return corners.get(Math.floorMod(corner, corners.size()));
    }
}
