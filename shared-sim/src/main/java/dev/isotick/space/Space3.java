package dev.isotick.space;

import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float3;
import dev.isotick.math.Vec3;
import dev.isotick.world.FixField;
import dev.isotick.world.Float3Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.Query;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.World;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An index of entities as spheres, as {@link Space} is of circles. An entity with no radius is a point. */
public final class Space3 {
    private static final int CELL_UNITS = 4;

    private final Index index;

    /** Indexes entities. Declare it once, as a field of the game. */
    public Space3(Query members, Float3Field position, @Nullable FloatField radius) {
        index = new Index(members, position, radius, CELL_UNITS);
    }

    /** Indexes entities in fixed point. */
    public Space3(Query members, Vec3Field position, @Nullable FixField radius) {
        index = new Index(members, position, radius, CELL_UNITS);
    }

    /** Tunes a fixed-point space, as {@link Space#cellSize} does. The default is 4 units. */
    public Space3 cellSize(@Fixed int size) {
        index.in(Numbers.FIXED).setCellSize(size);
        return this;
    }

    /** Returns the entities that touch a sphere. */
    public Hits sphere(World world, Float3 centre, float radius) {
        return index.in(Numbers.FLOAT).touching(world, centre.x(), centre.y(), centre.z(), radius);
    }

    /** Returns the entities that touch a sphere, in fixed point. */
    public Hits sphere(World world, Vec3 centre, @Fixed int radius) {
        return index.in(Numbers.FIXED).touching(world, centre.x(), centre.y(), centre.z(), radius);
    }

    /** Returns the nearest entity that touches a sphere and passes a test, as {@link Space#nearest} does for a circle. */
    public int nearest(World world, Float3 centre, float range, IntPredicate accept) {
        return index.in(Numbers.FLOAT).nearest(world, centre.x(), centre.y(), centre.z(), range, accept);
    }

    /** Returns the nearest entity, in fixed point. */
    public int nearest(World world, Vec3 centre, @Fixed int range, IntPredicate accept) {
        return index.in(Numbers.FIXED).nearest(world, centre.x(), centre.y(), centre.z(), range, accept);
    }
}
