package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Proximity;

/** Finds where two colliders touch, or are about to: at two points at most. Its fields hold the last answer. */
final class Manifold {
    /** The gap of a point that it does not have. */
    static final double ABSENT = Double.MAX_VALUE;

    /** From the first collider toward the second. */
    double normalX;

    double normalY;
    // The two points are in order along the surface, so each keeps its place from step to step.
    final double[] x = new double[2];
    final double[] y = new double[2];
    final double[] gap = new double[2];

    private final Proximity proximity = new Proximity();
    private final Tuning tuning;

    Manifold(Tuning tuning) {
        this.tuning = tuning;
    }

    /** Returns whether they come within a margin. The first must {@linkplain Collider#leads lead}. */
    boolean find(Collider first, Collider second, double margin) {
        Convex a = first.shape;
        Convex b = second.shape;
        if (!proximity.separate(a, b, margin, tuning.slop / 10)) {
            return false;
        }
        if (a.radius + b.radius > 0) {
            proximity.refine(a, b, tuning.slop / 5);
        }
        if (proximity.distance > margin || (first.part.isEdge() && !ChainJoins.admit(first, b, proximity))) {
            return false;
        }
        normalX = proximity.normalX;
        normalY = proximity.normalY;
        gap[0] = ABSENT;
        gap[1] = ABSENT;
        if (proximity.face == Proximity.NO_FACE || a.isRound() || b.isRound()) {
            gap[0] = proximity.distance;
            x[0] = proximity.x + normalX * proximity.distance / 2;
            y[0] = proximity.y + normalY * proximity.distance / 2;
        } else if (proximity.faceIsOfB) {
            clip(b, a, 1, margin);
        } else {
            clip(a, b, 0, margin);
        }
        return leastGap() != ABSENT && (!first.part.oneWay || landsOn(first, second));
    }

    /** Returns whether two colliders are near enough to be in contact at rest. */
    boolean areNear(Collider a, Collider b) {
        return a.box.overlaps(b.box) && proximity.separate(a.shape, b.shape, tuning.margin, 0);
    }

    double leastGap() {
        return gap[0] < gap[1] ? gap[0] : gap[1];
    }

    /** Cuts the face of one shape that looks most toward the parting face of the other down to that one's length. */
    private void clip(Convex owner, Convex other, int firstPoint, double margin) {
        int face = proximity.face;
        double[] corners = other.corners;
        double fromX = owner.corners[face];
        double fromY = owner.corners[face + 1];
        double outX = owner.corners[face + Convex.NORMAL_X];
        double outY = owner.corners[face + Convex.NORMAL_Y];
        int high = 0;
        double least = Double.MAX_VALUE;
        for (int at = 0; at < other.end; at += Convex.STRIDE) {
            double facing = corners[at + Convex.NORMAL_X] * outX + corners[at + Convex.NORMAL_Y] * outY;
            if (facing < least) {
                least = facing;
                high = at;
            }
        }
        int low = other.next(high);
        int end = owner.next(face);
        double length = (owner.corners[end + 1] - fromY) * outX - (owner.corners[end] - fromX) * outY;
        double lowAlong = (corners[low + 1] - fromY) * outX - (corners[low] - fromX) * outY;
        double highAlong = (corners[high + 1] - fromY) * outX - (corners[high] - fromX) * outY;
        if (highAlong < 0 || lowAlong > length) {
            return;
        }
        double lowHeight = owner.heightOver(face, corners[low], corners[low + 1]);
        double highHeight = owner.heightOver(face, corners[high], corners[high + 1]);
        double slope = highAlong > lowAlong ? (highHeight - lowHeight) / (highAlong - lowAlong) : 0;
        for (int i = 0; i < 2; i++) {
            double along = i == 0 ? lowAlong : highAlong;
            double clipped = along < 0 ? 0 : along > length ? length : along;
            double height = (i == 0 ? lowHeight : highHeight) + slope * (clipped - along);
            double between = height - owner.radius - other.radius;
            if (between <= margin) {
                double midway = owner.radius + between / 2;
                gap[i ^ firstPoint] = between;
                x[i ^ firstPoint] = fromX - outY * clipped + outX * midway;
                y[i ^ firstPoint] = fromY + outX * clipped + outY * midway;
            }
        }
    }

    /** What is far into a one-way edge, or is rising out of it, is passing through. That needs no memory. */
    private boolean landsOn(Collider edge, Collider other) {

        int point = gap[0] < gap[1] ? 0 : 1;
        double rising = other.body.speedAt(x[point], y[point], normalX, normalY)
                - edge.body.speedAt(x[point], y[point], normalX, normalY);
        double allowed = rising > tuning.hitSpeed / 10 ? tuning.margin : other.shape.innerRadius / 2;
        return !other.body.dropping && edge.isInFront(normalX, normalY) && -gap[point] < allowed;
    }
}
