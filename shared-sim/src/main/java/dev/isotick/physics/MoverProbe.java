package dev.isotick.physics;

import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Proximity;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Feels around a character with its own shape, less a thin skin. So it starts clear of all that the character rests or
 * leans on. Its fields hold what the last cast met.
 */
final class MoverProbe {
    final double skin;
    /** Null for nothing. */
    @Nullable
    Collider met;
    /** How far the probe went, whether or not it met something. */
    double distance;
    /** How far the character itself could go. */
    double gap;

    double x;
    double y;
    double normalX;
    double normalY;
    /** Of the faces that meet at that point, the normal of the one that looks most upward. */
    double faceX;

    double faceY;

    private final BodyIndex index;
    private final Proximity proximity = new Proximity();
    private final Convex shape = new Convex();
    private final Box box = new Box();
    private final List<Collider> found = new ArrayList<>();

    MoverProbe(BodyIndex index, Tuning tuning) {
        this.index = index;
        skin = tuning.margin;
    }

    /**
     * Casts from an offset, along a unit direction, and returns whether it met anything.
     *
     * @param up 1 or -1: the way along y that is up
     */
    boolean cast(Collider own, double offsetX, double offsetY, double wayX, double wayY, double length, double up) {
        shape.shift(own.shape, offsetX, offsetY).inset(Math.min(skin, own.shape.innerRadius / 2));
        index.find(box.around(shape, 0), wayX * length, wayY * length, found);
        met = null;
        distance = length;
        for (int i = 0; i < found.size(); i++) {
            Collider other = found.get(i);
            double share = own.canMeet(other) && !other.part.sensor
                    ? proximity.cast(other.shape, shape, wayX * length, wayY * length)
                    : Proximity.MISS;
            boolean opposes = proximity.normalX * wayX + proximity.normalY * wayY < 0;
            if (share <= 1 && opposes && (!other.part.oneWay || stops(other, own, share))) {
                consider(other, share * length, up);
            }
        }
        if (met != null) {
            double clearance = own.shape.reach(-normalX, -normalY)
                    - offsetX * normalX
                    - offsetY * normalY
                    - shape.reach(-normalX, -normalY);
            gap = distance + clearance / (normalX * wayX + normalY * wayY);
        }
        return met != null;
    }

    private boolean stops(Collider edge, Collider own, double share) {
        return !own.body.dropping && share > 0 && edge.isInFront(proximity.normalX, proximity.normalY);
    }

    /** Where two edges share a corner both are met at once, and the one to stand on wins. */
    private void consider(Collider other, double travelled, double up) {
        double bestX = proximity.normalX;
        double bestY = proximity.normalY;
        Convex hit = other.shape;
        for (int face = 0; !hit.isRound() && face < hit.end; face += Convex.STRIDE) {
            boolean holdsPoint = Math.abs(hit.heightOver(face, proximity.x, proximity.y) - hit.radius) < skin / 100;
            double outX = hit.corners[face + Convex.NORMAL_X];
            double outY = hit.corners[face + Convex.NORMAL_Y];
            boolean facesProbe = outX * proximity.normalX + outY * proximity.normalY > -0.01;
            if (holdsPoint && facesProbe && outY * up > bestY * up) {
                bestX = outX;
                bestY = outY;
            }
        }
        boolean tied = Math.abs(travelled - distance) < skin / 100;
        if (met == null || (tied ? bestY * up > faceY * up : travelled < distance)) {
            met = other;
            distance = travelled;
            x = proximity.x;
            y = proximity.y;
            normalX = proximity.normalX;
            normalY = proximity.normalY;
            faceX = bestX;
            faceY = bestY;
        }
    }
}
