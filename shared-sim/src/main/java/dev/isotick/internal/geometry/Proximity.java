package dev.isotick.internal.geometry;

/** Works out how two convex shapes, A and B, lie to one another. Its fields hold the last answer. */
public final class Proximity {
    /** What {@link #cast} gives for no hit. */
    public static final double MISS = 2;

    public static final int NO_FACE = -1;

    /** Lengths that differ by less are the same. */
    private static final double TINY = 1e-7;

    private static final int MAX_ADVANCES = 40;

    /** Between their surfaces. If they overlap, it is minus how far they must move to part. */
    public double distance;
    /** From A toward B. */
    public double normalX;

    public double normalY;
    /** The point of A's surface that is nearest to B. */
    public double x;

    public double y;
    /** The face that the normal is of, or none if it runs between two corners. */
    public int face;

    public boolean faceIsOfB;

    private final Convex moved = new Convex();
    private int widestFace;
    private double nearestSquare;
    private double towardX;
    private double towardY;

    /**
     * Finds the face that parts them best, and returns whether that leaves them within a limit. The distance is exact if
     * their cores overlap, and may otherwise be too short. It sets no point.
     *
     * @param favour by how much a face of B must be better than one of A, so that the choice does not flicker
     */
    public boolean separate(Convex a, Convex b, double limit, double favour) {
        double radii = a.radius + b.radius;
        distance = widestGap(a, b) - radii;
        face = widestFace;
        if (distance > limit) {
            return false;
        }
        double fromB = widestGap(b, a) - radii;
        faceIsOfB = fromB > distance + favour;
        if (faceIsOfB) {
            distance = fromB;
            face = widestFace;
        }
        double[] corners = faceIsOfB ? b.corners : a.corners;
        double sign = faceIsOfB ? -1 : 1;
        normalX = face == NO_FACE ? 0 : sign * corners[face + Convex.NORMAL_X];
        normalY = face == NO_FACE ? 1 : sign * corners[face + Convex.NORMAL_Y];
        return distance <= limit;
    }

    /**
     * Follows {@link #separate}, and sets the point.
     *
     * @param tolerance by how much the true distance may exceed the face's, and the face still stand
     */
    public void refine(Convex a, Convex b, double tolerance) {
        double radii = a.radius + b.radius;
        if (face != NO_FACE && distance + radii < -TINY) {
            takeDeepestCorner(a, b);
            return;
        }
        nearestSquare = Double.MAX_VALUE;
        findNearest(a, b, true);
        findNearest(b, a, false);
        double apart = Math.sqrt(nearestSquare);
        if (apart > TINY && apart - radii > distance + tolerance) {
            face = NO_FACE;
            normalX = towardX / apart;
            normalY = towardY / apart;
        }
        distance = apart - radii;
        x += normalX * a.radius;
        y += normalY * a.radius;
    }

    /** Sets every field exactly, and returns the distance. */
    public double measure(Convex a, Convex b) {
        separate(a, b, Double.MAX_VALUE, 0);
        refine(a, b, TINY / 100);
        return distance;
    }

    /**
     * Returns what share of a move B makes before it touches A: 0 if it does already, and {@link #MISS} if it never does.
     * Each advance is as far as the nearest points could close, so none goes too far.
     */
    public double cast(Convex a, Convex b, double dx, double dy) {
        double share = 0;
        for (int i = 0; i < MAX_ADVANCES && measure(a, moved.shift(b, share * dx, share * dy)) > 4 * TINY; i++) {
            double closing = -(dx * normalX + dy * normalY);
            // It stops just short, where the normal still tells an edge's sides apart.
            share += (distance - 2 * TINY) / closing;
            if (closing <= 0 || share > 1) {
                return MISS;
            }
        }
        return share;
    }

    /** Returns the most by which all of one core lies outside a face of another. */
    private double widestGap(Convex owner, Convex other) {
        double[] faces = owner.corners;
        double[] corners = other.corners;
        double widest = -Double.MAX_VALUE;
        int best = NO_FACE;
        for (int at = 0, end = owner.isRound() ? 0 : owner.end; at < end; at += Convex.STRIDE) {
            double fromX = faces[at];
            double fromY = faces[at + 1];
            double outX = faces[at + Convex.NORMAL_X];
            double outY = faces[at + Convex.NORMAL_Y];
            double gap = Double.MAX_VALUE;
            for (int corner = 0; corner < other.end && gap > widest; corner += Convex.STRIDE) {
                double height = (corners[corner] - fromX) * outX + (corners[corner + 1] - fromY) * outY;
                gap = height < gap ? height : gap;
            }
            if (gap > widest) {
                widest = gap;
                best = at;
            }
        }
        widestFace = best;
        return widest;
    }

    /** Tries each corner of one core against each face of another, and keeps the nearest pair. */
    private void findNearest(Convex owner, Convex other, boolean ownerIsA) {
        double[] faces = owner.corners;
        for (int at = 0; at < owner.end; at += Convex.STRIDE) {
            double alongX = faces[owner.next(at)] - faces[at];
            double alongY = faces[owner.next(at) + 1] - faces[at + 1];
            double inverse = owner.isRound() ? 0 : 1 / (alongX * alongX + alongY * alongY);
            for (int corner = 0; corner < other.end; corner += Convex.STRIDE) {
                double dx = other.corners[corner] - faces[at];
                double dy = other.corners[corner + 1] - faces[at + 1];
                double share = Math.max(0, Math.min(1, (dx * alongX + dy * alongY) * inverse));
                dx -= share * alongX;
                dy -= share * alongY;
                if (dx * dx + dy * dy < nearestSquare) {
                    nearestSquare = dx * dx + dy * dy;
                    towardX = ownerIsA ? dx : -dx;
                    towardY = ownerIsA ? dy : -dy;
                    x = other.corners[corner] - (ownerIsA ? dx : 0);
                    y = other.corners[corner + 1] - (ownerIsA ? dy : 0);
                }
            }
        }
    }

    private void takeDeepestCorner(Convex a, Convex b) {
        Convex owner = faceIsOfB ? b : a;
        double[] corners = faceIsOfB ? a.corners : b.corners;
        int deepest = 0;
        for (int at = Convex.STRIDE; at < (faceIsOfB ? a.end : b.end); at += Convex.STRIDE) {
            if (owner.heightOver(face, corners[at], corners[at + 1])
                    < owner.heightOver(face, corners[deepest], corners[deepest + 1])) {
                deepest = at;
            }
        }
        double toSurface = faceIsOfB ? a.radius : -distance - b.radius;
        x = corners[deepest] + normalX * toSurface;
        y = corners[deepest + 1] + normalY * toSurface;
    }
}
