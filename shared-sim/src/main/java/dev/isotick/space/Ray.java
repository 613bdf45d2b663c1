package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.World;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One ray being cast, and the nearest circle it has met so far. Ties go to the lower slot. */
final class Ray {
    final int length;

    private final int x;
    private final int y;
    private final int cos;
    private final int sin;

    private int nearest = World.NONE;
    private int distance;

    Ray(int x, int y, int angle, int length) {
        this.x = x;
        this.y = y;
        this.cos = Angle.cos(angle);
        this.sin = Angle.sin(angle);
        this.length = length;
    }

    /** Adds the slots that might be met between two distances. */
    void gather(Grid grid, int from, int to, int shift, IntList found) {
        int x1 = Grid.sum(x, Fix.mul(cos, from));
        int y1 = Grid.sum(y, Fix.mul(sin, from));
        int x2 = Grid.sum(x, Fix.mul(cos, to));
        int y2 = Grid.sum(y, Fix.mul(sin, to));
        // The margin covers the rounding of the direction, which grows with distance.
        int reach = Grid.sum(Grid.sum(grid.largestRadius(), shift), Fix.HALF + (to >> 12));
        grid.inBox(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2), reach, found);
    }

    void consider(int entity, int centreX, int centreY, int radius, IntPredicate accept) {
        if (Vec2.distance(x, y, centreX, centreY) >= Grid.sum(Grid.sum(length, radius), Fix.ONE)) {
            return;
        }
        int along = Fix.mul(centreX - x, cos) + Fix.mul(centreY - y, sin);
        int aside = Fix.abs(Fix.mul(centreX - x, sin) - Fix.mul(centreY - y, cos));
        if (aside > radius) {
            return;
        }
        int halfChord = Fix.mul(Fix.sqrt(radius - aside), Fix.sqrt(Grid.sum(radius, aside)));
        int entry = Math.max(0, Grid.sum(along, -halfChord));
        boolean nearer = nearest == World.NONE
                || entry < distance
                || (entry == distance && Layout.slot(entity) < Layout.slot(nearest));
        if (along >= -halfChord && entry <= length && nearer && accept.test(entity)) {
            nearest = entity;
            distance = entry;
        }
    }

    /** Returns whether nothing beyond a distance could be nearer than what was found. */
    boolean settledBy(int searched) {
        return nearest != World.NONE && distance < searched;
    }

    @Nullable
    RayHit hit() {
        return nearest == World.NONE ? null : new RayHit(nearest, distance);
    }
}
