package dev.isotick.space;

import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec3;
import dev.isotick.world.FixField;
import dev.isotick.world.Query;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.World;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** An index of entities as spheres, as {@link Space} is of circles. An entity with no radius is a point. */
public final class Space3 {
    private final Query members;
    private final Vec3Field position;
    private final @Nullable FixField radius;
    private final Function<Store, Grid> key = this::newGrid;
    private int cellSize = Fix.of(4);

    /** Indexes entities. Declare it once, as a field of the game. */
    public Space3(Query members, Vec3Field position, @Nullable FixField radius) {
        this.members = members;
        this.position = position;
        this.radius = radius;
    }

    /** Tunes speed, never results. The default, 4 units, is best when it is about the size of a usual query. */
    public Space3 cellSize(@Fixed int size) {
        position.info().layout.requireOpen();
        cellSize = size;
        return this;
    }

    /** Returns the entities that touch a sphere. */
    public Hits sphere(World world, Vec3 centre, @Fixed int sphereRadius) {
        Grid grid = world.store().attachment(key);
        grid.refresh();
        Hits hits = Hits.open(world.store());
        grid.touching(centre.x(), centre.y(), centre.z(), sphereRadius, hits.found);
        return hits.finish();
    }

    /** Returns the nearest entity that touches a sphere and passes a test, as {@link Space#nearest} does for a circle. */
    public int nearest(World world, Vec3 centre, @Fixed int range, IntPredicate accept) {
        try (Hits hits = sphere(world, centre, range)) {
            return hits.least(e -> centre.distance(position.get(world, e)), accept);
        }
    }

    private Grid newGrid(Store store) {
        return new Grid(store, members.shapes(), position.info(), radius == null ? null : radius.info(), cellSize);
    }
}
