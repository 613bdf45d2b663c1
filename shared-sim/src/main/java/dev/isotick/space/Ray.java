package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Angle;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** One ray being cast, and the nearest circle it has met so far. Ties go to the lower slot. */
final class Ray {
    /** Says where an entity is to be taken as being. */
    interface Places {
        double coordinate(int entity, int axis);
    }

    private final Numbers numbers;
    private final double x;
    private final double y;
    private final double cos;
    private final double sin;
    private final double length;

    private int nearest = World.NONE;
    private double distance;

    private Ray(Numbers numbers, double x, double y, double cos, double sin, double length) {
        this.numbers = numbers;
        this.x = x;
        this.y = y;
        this.cos = cos;
        this.sin = sin;
        this.length = length;
    }

    static Ray fixed(int x, int y, int angle, int length) {
        return new Ray(Numbers.FIXED, x, y, Angle.cos(angle), Angle.sin(angle), length);
    }

    static Ray floating(Float2 from, float radians, float length) {
        return new Ray(
                Numbers.FLOAT,
                from.x(),
                from.y(),
                Maths.cos((double) radians),
                Maths.sin((double) radians),
                Math.min(length, Float.MAX_VALUE));
    }

    /** Casts it at entities that are where they are now, or else up to {@code shift} from there, at their places. */
    Ray cast(World world, Index index, IntPredicate accept, double shift, @Nullable Places places) {
        Grid grid = index.in(numbers).grid(world);
        double stride = Math.max(8 * numbers.one, length / 64);
        try (Hits hits = Hits.open(WorldAccess.store(world))) {
            // A stretch at a time, so that a long ray that hits early looks at little.
            for (double from = 0, to = -1; to < length && length >= 0 && !settledBy(to); from = to) {
                to = Math.min(length, from + stride);
                hits.found.clear();
                gather(grid, from, to, shift, hits.found);
                for (int i = 0; i < hits.found.size(); i++) {
                    int slot = hits.found.get(i);
                    int entity = WorldAccess.store(world).idAt(slot);
                    consider(
                            entity,
                            (places == null ? grid.x(slot) : places.coordinate(entity, 0)) - x,
                            (places == null ? grid.y(slot) : places.coordinate(entity, 1)) - y,
                            grid.radius(slot),
                            accept);
                }
            }
        }
        return this;
    }

    @Nullable
    RayHit fixedHit() {
        return nearest == World.NONE ? null : new RayHit(nearest, (int) distance);
    }

    @Nullable
    FloatRayHit floatHit() {
        return nearest == World.NONE ? null : new FloatRayHit(nearest, (float) distance);
    }

    /** Adds the slots that might be met between two distances. */
    private void gather(Grid grid, double from, double to, double shift, IntList found) {
        double x1 = x + numbers.product(cos, from);
        double y1 = y + numbers.product(sin, from);
        double x2 = x + numbers.product(cos, to);
        double y2 = y + numbers.product(sin, to);
        // The margin covers the rounding of the direction, which grows with distance.
        double reach = grid.largestRadius() + shift + numbers.one / 2 + to / 4096;
        grid.inBox(Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2), reach, found);
    }

    /** Takes a circle's centre from the ray's origin. */
    void consider(int entity, double dx, double dy, double radius, IntPredicate accept) {
        if (numbers.length(dx, dy, 0) >= numbers.sum(length + radius, numbers.one)) {
            return;
        }
        double along = numbers.product(dx, cos) + numbers.product(dy, sin);
        double aside = Math.abs(numbers.product(dx, sin) - numbers.product(dy, cos));
        if (aside > radius) {
            return;
        }
        double halfChord = numbers.product(numbers.sqrt(radius - aside), numbers.sqrt(numbers.sum(radius, aside)));
        double entry = Math.max(0, along - halfChord);
        boolean nearer = nearest == World.NONE
                || entry < distance
                || (entry == distance && Layout.slot(entity) < Layout.slot(nearest));
        if (along >= -halfChord && entry <= length && nearer && accept.test(entity)) {
            nearest = entity;
            distance = entry;
        }
    }

    /** Returns whether nothing beyond a distance could be nearer than what was found. */
    private boolean settledBy(double searched) {
        return nearest != World.NONE && distance < searched;
    }
}
