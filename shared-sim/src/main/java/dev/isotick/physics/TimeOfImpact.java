package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Proximity;
import dev.isotick.math.Maths;

/**
 * Finds when a collider that moves and turns through a step would go too far into another, which only moves. Each advance is
 * as far as the gap could close, so none goes too far (Mirtich, 1996).
 */
final class TimeOfImpact {
    private static final int MAX_ADVANCES = 16;

    private final Motion motion;
    private final Tuning tuning;
    private final Proximity proximity = new Proximity();
    private final Convex moved = new Convex();

    /** The other's own travel is taken off. */
    private double dx;

    private double dy;
    private double turn;

    TimeOfImpact(Motion motion, Tuning tuning) {
        this.motion = motion;
        this.tuning = tuning;
    }

    /**
     * Returns the share of the step after which it must stop, or 1 or more. A shallow overlap does not count, so one that
     * slides along a surface is never held up by it.
     */
    double of(Collider own, Collider other) {
        double[] cells = motion.cells;
        dx = cells[own.body.at + Motion.DX] - cells[other.body.at + Motion.DX];
        dy = cells[own.body.at + Motion.DY] - cells[other.body.at + Motion.DY];
        turn = cells[own.body.at + Motion.TURN];
        double inner = own.shape.innerRadius;
        double gap = proximity.measure(other.shape, own.shape);
        if (other.part.oneWay && (own.body.dropping || gap < -inner / 2)) {
            return Proximity.MISS;
        }
        if (gap < -0.75 * inner) {
            // Its centre is all but through, so it may only back out.
            return dx * proximity.normalX + dy * proximity.normalY < 0 ? 0 : Proximity.MISS;
        }
        double touch = advance(own, other, 0, 0, tuning.slop);
        if (touch > 1 || (other.part.oneWay && !other.isInFront(proximity.normalX, proximity.normalY))) {
            return Proximity.MISS;
        }
        double deepest = Math.min(0, gap) - inner / 4;
        double deep = advance(own, other, touch, deepest, inner / 16);
        return deep <= 1 && touch > 0 ? touch : deep;
    }

    /** Goes on from a share, which was the last one measured, until the gap is within a tolerance of a floor. */
    private double advance(Collider own, Collider other, double from, double floor, double tolerance) {
        RigidBody body = own.body;
        double share = from;
        for (int i = 0; i < MAX_ADVANCES && proximity.distance > floor + tolerance; i++) {
            double closing = body.travel(0, 0, turn) - (dx * proximity.normalX + dy * proximity.normalY);
            share += (proximity.distance - floor - tolerance / 2) / closing;
            if (closing <= 0 || share > 1) {
                return Proximity.MISS;
            }
            double cos = Maths.cos((float) (share * turn));
            double sin = Maths.sin((float) (share * turn));
            double x = body.centreX + share * dx - (cos * body.centreX - sin * body.centreY);
            double y = body.centreY + share * dy - (sin * body.centreX + cos * body.centreY);
            proximity.measure(other.shape, moved.place(own.shape, x, y, cos, sin, 1));
        }
        return share;
    }
}
