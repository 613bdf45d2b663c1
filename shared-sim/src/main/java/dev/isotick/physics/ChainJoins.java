package dev.isotick.physics;

import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Proximity;

/**
 * Keeps shapes from snagging where two edges of a chain meet. Alone, an edge has two sharp ends. In a chain, it may push
 * from an end only in a direction that the corner really faces.
 */
final class ChainJoins {
    /** The sine of an angle that does not count. */
    private static final double SLIGHT = 0.01;

    private ChainJoins() {}

    /** Returns whether the edge has a contact of its own with a shape. It may turn that contact to the edge's face. */
    static boolean admit(Collider edge, Convex shape, Proximity contact) {
        double[] corners = edge.shape.corners;
        int face = edge.shape.heightOver(0, shape.centreX, shape.centreY) >= 0 ? 0 : Convex.STRIDE;
        double side = face == 0 ? 1 : -1;
        double outX = corners[face + Convex.NORMAL_X];
        double outY = corners[face + Convex.NORMAL_Y];
        boolean onFace = contact.face != Proximity.NO_FACE && !contact.faceIsOfB;
        for (int end = 0; end < 2; end++) {
            Part.Bend bend = edge.part.bends[end];
            if (bend == null) {
                continue;
            }
            double endX = corners[end * Convex.STRIDE];
            double endY = corners[end * Convex.STRIDE + 1];
            double onwardX = (end == 0 ? 1 : -1) * corners[Convex.NORMAL_Y];
            double onwardY = (end == 0 ? -1 : 1) * corners[Convex.NORMAL_X];
            double rise = side * bend.rise();
            double lean = contact.normalX * onwardX + contact.normalY * onwardY;
            double lift = contact.normalX * outX + contact.normalY * outY;
            double past = (shape.centreX - endX) * onwardX + (shape.centreY - endY) * onwardY;
            double above = (shape.centreX - endX) * outX + (shape.centreY - endY) * outY;
            boolean hollow = rise > -SLIGHT;
            boolean behindNeighbour = hollow && above * bend.ahead() - past * rise < 0;
            if (onFace) {
                double overlap = shape.reach(-onwardX, -onwardY) + endX * onwardX + endY * onwardY;
                if (behindNeighbour && overlap < shape.innerRadius / 2) {
                    return false;
                }
            } else if (lean > 0 && lean * bend.ahead() + lift * rise > SLIGHT) {
                if (!hollow || behindNeighbour || shape.isRound()) {
                    return false;
                }
                onFace = true;
            }
        }
        if (onFace) {
            contact.face = face;
            contact.faceIsOfB = false;
            contact.normalX = outX;
            contact.normalY = outY;
        }
        return true;
    }
}
