package dev.isotick.space;

import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float2;
import dev.isotick.math.Vec2;
import dev.isotick.world.FixField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Query;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An index of entities as circles in the plane. It follows the world by itself, through writes and rewinds, and costs
 * nothing for entities that lie still. An entity with no radius is a point. Touching counts as a hit.
 *
 * <p>Ask a space of floats in floats, and one of fixed-point fields in fixed point.
 */
public final class Space {
    private static final int CELL_UNITS = 2;

    final Index index;

    /** Indexes entities as circles. Declare it once, as a field of the game. */
    public Space(Query members, Float2Field position, @Nullable FloatField radius) {
        index = new Index(members, position, radius, CELL_UNITS);
    }

    /** Indexes entities as points. Declare it once, as a field of the game. */
    public Space(Query members, Float2Field position) {
        this(members, position, null);
    }

    /** Indexes entities as circles, in fixed point. */
    public Space(Query members, Vec2Field position, @Nullable FixField radius) {
        index = new Index(members, position, radius, CELL_UNITS);
    }

    /** Indexes entities as points, in fixed point. */
    public Space(Query members, Vec2Field position) {
        this(members, position, null);
    }

    /**
     * Tunes the speed of a fixed-point space, never its results. The default, 2 units, is best when it is about the size
     * of a usual query. A space of floats tunes itself.
     */
    public Space cellSize(@Fixed int size) {
        index.in(Numbers.FIXED).setCellSize(size);
        return this;
    }

    /** Returns the entities that touch a circle. */
    public Hits circle(World world, Float2 centre, float radius) {
        return circle(world, centre.x(), centre.y(), radius);
    }

    /** Returns the entities that touch a circle. */
    public Hits circle(World world, float x, float y, float radius) {
        return index.in(Numbers.FLOAT).touching(world, x, y, 0, radius);
    }

    /** Returns the entities that touch a circle, in fixed point. */
    public Hits circle(World world, @Fixed int x, @Fixed int y, @Fixed int radius) {
        return index.in(Numbers.FIXED).touching(world, x, y, 0, radius);
    }

    /** Returns the entities that touch a circle, in fixed point. */
    public Hits circle(World world, Vec2 centre, @Fixed int radius) {
        return circle(world, centre.x(), centre.y(), radius);
    }

    /**
     * Returns the entity whose centre is nearest to a point, among those that touch a circle about it and pass a test;
     * or {@link World#NONE}. Of two that are as near, it is the one that {@link #circle} lists first.
     *
     * @param accept must only read: it is not asked about every entity
     */
    public int nearest(World world, Float2 point, float range, IntPredicate accept) {
        return index.in(Numbers.FLOAT).nearest(world, point.x(), point.y(), 0, range, accept);
    }

    /** Returns the {@linkplain #nearest(World, Float2, float, IntPredicate) nearest} entity, in fixed point. */
    public int nearest(World world, @Fixed int x, @Fixed int y, @Fixed int range, IntPredicate accept) {
        return index.in(Numbers.FIXED).nearest(world, x, y, 0, range, accept);
    }

    /** Returns the {@linkplain #nearest(World, Float2, float, IntPredicate) nearest} entity, in fixed point. */
    public int nearest(World world, Vec2 point, @Fixed int range, IntPredicate accept) {
        return nearest(world, point.x(), point.y(), range, accept);
    }

    /** Returns the entities that touch an upright box. */
    public Hits box(World world, float minX, float minY, float maxX, float maxY) {
        return index.in(Numbers.FLOAT).box(world, minX, minY, maxX, maxY);
    }

    /** Returns the entities that touch an upright box, in fixed point. */
    public Hits box(World world, @Fixed int minX, @Fixed int minY, @Fixed int maxX, @Fixed int maxY) {
        return index.in(Numbers.FIXED).box(world, minX, minY, maxX, maxY);
    }

    /**
     * Returns the first entity along a ray that passes a test, or null. One that contains the origin is hit at 0.
     *
     * @param accept must only read: which entities it is asked about is not fixed
     */
    public @Nullable FloatRayHit ray(World world, Float2 from, float radians, float length, IntPredicate accept) {
        return Ray.floating(from, radians, length)
                .cast(world, index, accept, 0, null)
                .floatHit();
    }

    /** Casts {@linkplain #ray(World, Float2, float, float, IntPredicate) a ray} in fixed point. */
    public @Nullable RayHit ray(
            World world, @Fixed int x, @Fixed int y, @Fixed int angle, @Fixed int length, IntPredicate accept) {
        return Ray.fixed(x, y, angle, length)
                .cast(world, index, accept, 0, null)
                .fixedHit();
    }
}
