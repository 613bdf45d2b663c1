package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec2;
import dev.isotick.world.FixField;
import dev.isotick.world.Query;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.World;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * An index of entities as circles in the plane. It follows the world by itself, through writes and rewinds, and costs
 * nothing for entities that lie still. An entity with no radius is a point. Touching counts as a hit.
 */
public final class Space {
    final Query members;
    final Vec2Field position;
    final @Nullable FixField radius;

    private final Function<Store, Grid> key = this::newGrid;
    private int cellSize = Fix.of(2);

    /** Indexes entities as circles. Declare it once, as a field of the game. */
    public Space(Query members, Vec2Field position, @Nullable FixField radius) {
        this.members = members;
        this.position = position;
        this.radius = radius;
    }

    /** Indexes entities as points. Declare it once, as a field of the game. */
    public Space(Query members, Vec2Field position) {
        this(members, position, null);
    }

    /** Tunes speed, never results. The default, 2 units, is best when it is about the size of a usual query. */
    public Space cellSize(@Fixed int size) {
        position.info().layout.requireOpen();
        cellSize = size;
        return this;
    }

    /** Returns the entities that touch a circle. */
    public Hits circle(World world, @Fixed int x, @Fixed int y, @Fixed int circleRadius) {
        Hits hits = Hits.open(world.store());
        grid(world).touching(x, y, 0, circleRadius, hits.found);
        return hits.finish();
    }

    /** Returns the entities that touch a circle. */
    public Hits circle(World world, Vec2 centre, @Fixed int circleRadius) {
        return circle(world, centre.x(), centre.y(), circleRadius);
    }

    /**
     * Returns the entity whose centre is nearest to a point, among those that touch a circle about it and pass a test;
     * or {@link World#NONE}. Of two that are as near, it is the one that {@link #circle} lists first.
     *
     * @param accept must only read: it is not asked about every entity
     */
    public int nearest(World world, @Fixed int x, @Fixed int y, @Fixed int range, IntPredicate accept) {
        try (Hits hits = circle(world, x, y, range)) {
            return hits.least(e -> Vec2.distance(x, y, position.x(world, e), position.y(world, e)), accept);
        }
    }

    /** Returns the entity that is {@linkplain #nearest(World, int, int, int, IntPredicate) nearest} to a point. */
    public int nearest(World world, Vec2 point, @Fixed int range, IntPredicate accept) {
        return nearest(world, point.x(), point.y(), range, accept);
    }

    /** Returns the entities that touch an upright box. */
    public Hits box(World world, @Fixed int minX, @Fixed int minY, @Fixed int maxX, @Fixed int maxY) {
        Hits hits = Hits.open(world.store());
        if (minX > maxX || minY > maxY) {
            return hits;
        }
        Grid grid = grid(world);
        IntList found = hits.found;
        grid.inBox(minX, minY, maxX, maxY, grid.largestRadius(), found);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            int at = 4 * found.get(i);
            int x = grid.bodies[at];
            int y = grid.bodies[at + 1];
            if (Vec2.distance(x, y, Fix.clamp(x, minX, maxX), Fix.clamp(y, minY, maxY)) <= grid.bodies[at + 3]) {
                found.set(kept++, found.get(i));
            }
        }
        found.truncate(kept);
        return hits.finish();
    }

    /**
     * Returns the first entity along a ray that passes a test, or null. One that contains the origin is hit at 0.
     *
     * @param accept must only read: which entities it is asked about is not fixed
     */
    public @Nullable RayHit ray(
            World world, @Fixed int x, @Fixed int y, @Fixed int angle, @Fixed int length, IntPredicate accept) {
        return ray(world, new Ray(x, y, angle, length), accept, 0, null);
    }

    /** Casts a ray at entities that may be up to {@code shift} from where they are now, and where {@code place} says. */
    @Nullable
    RayHit ray(World world, Ray ray, IntPredicate accept, int shift, @Nullable IntFunction<Vec2> place) {
        Grid grid = grid(world);
        int stride = Math.max(Fix.of(8), ray.length >> 6);
        try (Hits hits = Hits.open(world.store())) {
            // A stretch at a time, so that a long ray that hits early looks at little.
            for (int from = 0, to = -1; to < ray.length && !ray.settledBy(to); from = to) {
                to = Math.min(ray.length, Grid.sum(from, stride));
                hits.found.clear();
                ray.gather(grid, from, to, shift, hits.found);
                for (int i = 0; i < hits.found.size(); i++) {
                    int entity = world.store().idAt(hits.found.get(i));
                    int at = 4 * hits.found.get(i);
                    Vec2 centre = place == null ? null : place.apply(entity);
                    ray.consider(
                            entity,
                            centre == null ? grid.bodies[at] : centre.x(),
                            centre == null ? grid.bodies[at + 1] : centre.y(),
                            grid.bodies[at + 3],
                            accept);
                }
            }
        }
        return ray.hit();
    }

    Grid grid(World world) {
        Grid grid = world.store().attachment(key);
        grid.refresh();
        return grid;
    }

    private Grid newGrid(Store store) {
        return new Grid(store, members.shapes(), position.info(), radius == null ? null : radius.info(), cellSize);
    }
}
