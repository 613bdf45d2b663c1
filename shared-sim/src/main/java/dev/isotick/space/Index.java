package dev.isotick.space;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.Store;
import dev.isotick.math.Fix;
import dev.isotick.world.Field;
import dev.isotick.world.Query;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** What {@link Space} and {@link Space3} are, in any number of dimensions and either kind of number. */
final class Index {
    final FieldInfo position;
    final @Nullable FieldInfo radius;
    final Numbers numbers;

    private final Query members;
    private final Function<Store, Grid> key = this::newGrid;
    private double cellSize;

    /** Fixed point has a usual cell size, in units. Floats may measure anything, so their grid finds its own. */
    Index(Query members, Field<?> position, @Nullable Field<?> radius, int usualCellSize) {
        this.members = members;
        this.position = WorldAccess.info(position);
        this.radius = radius == null ? null : WorldAccess.info(radius);
        numbers = this.position.numbers;
        cellSize = numbers.floating ? 0 : Fix.of(usualCellSize);
    }

    /** Returns this, for a caller whose arguments are of a kind of number; which must be its own. */
    Index in(Numbers given) {
        if (given != numbers) {
            throw numbers.mismatch("the space of '" + position.name + "'");
        }
        return this;
    }

    void setCellSize(double size) {
        position.layout.requireOpen();
        cellSize = size;
    }

    Hits touching(World world, double x, double y, double z, double reach) {
        Hits hits = Hits.open(WorldAccess.store(world));
        grid(world).touching(x, y, z, reach, hits.found);
        return hits.finish();
    }

    int nearest(World world, double x, double y, double z, double range, IntPredicate accept) {
        Grid grid = grid(world);
        try (Hits hits = touching(world, x, y, z, range)) {
            return hits.least(entity -> grid.distance(Layout.slot(entity), x, y, z), accept);
        }
    }

    Hits box(World world, double minX, double minY, double maxX, double maxY) {
        Hits hits = Hits.open(WorldAccess.store(world));
        if (minX > maxX || minY > maxY) {
            return hits;
        }
        Grid grid = grid(world);
        IntList found = hits.found;
        grid.inBox(minX, minY, maxX, maxY, grid.largestRadius(), found);
        int kept = 0;
        for (int i = 0; i < found.size(); i++) {
            int slot = found.get(i);
            double x = Math.max(minX, Math.min(maxX, grid.x(slot)));
            double y = Math.max(minY, Math.min(maxY, grid.y(slot)));
            if (grid.distance(slot, x, y, 0) <= grid.radius(slot)) {
                found.set(kept++, slot);
            }
        }
        found.truncate(kept);
        return hits.finish();
    }

    Grid grid(World world) {
        Grid grid = WorldAccess.store(world).attachment(key);
        grid.refresh();
        return grid;
    }

    private Grid newGrid(Store store) {
        return new Grid(store, WorldAccess.shapes(members), position, radius, cellSize);
    }
}
