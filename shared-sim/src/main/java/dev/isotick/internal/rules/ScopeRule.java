package dev.isotick.internal.rules;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowShape;
import dev.isotick.math.Fix;
import dev.isotick.world.Player;
import dev.isotick.world.Sight;
import dev.isotick.world.World;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a client is sent in {@code state} mode, and how well.
 *
 * @param position the field that distance is measured by; with none, distance does not matter
 * @param bands nearest first. The last one's reach is the scope's radius.
 * @param step reaches and distances count steps of this value, so that they are ints for both kinds of number
 */
public record ScopeRule(
        @Nullable FieldInfo position, @Nullable Sight sight, List<Band> bands, double step) {
    public static final int MAX_BANDS = 7;
    public static final ScopeRule EVERYTHING = new ScopeRule(null, null, Arrays.asList(new Band(Fix.MAX, 60, 0)), 1);

    /** Out to a distance: how often, and how many more low bits are rounded off the fields that have a precision. */
    public record Band(int reach, int perSecond, int coarserBits) {
        /** Returns how many sends apart it is updated. */
        public int everySends(int sendsPerSecond) {
            return Math.max(1, (sendsPerSecond + perSecond / 2) / perSecond);
        }
    }

    /** Something that is inside an edge must go a tenth further to be outside it, so nothing flickers there. */
    public static int withMargin(int reach) {
        return reach > Fix.MAX - reach / 10 ? Fix.MAX : reach + reach / 10;
    }

    public int radius() {
        return bands.get(bands.size() - 1).reach;
    }

    /** Returns the kind of number that positions and viewpoints are. */
    public Numbers numbers() {
        return position == null ? Numbers.FIXED : position.numbers;
    }

    public double inUnits(int steps) {
        return steps * step / numbers().one;
    }

    /** Returns how far a row or payload is from a viewpoint; 0 if it has no position. */
    public int distance(RowShape shape, int[] cells, int row, Viewpoint from) {
        if (position == null || !position.isIn(shape)) {
            return 0;
        }
        int at = row + position.offsetIn(shape);
        return distance(cells[at], cells[at + 1], position.lanes == 3 ? cells[at + 2] : 0, from);
    }

    /** Returns how far the cells of a position are from a viewpoint. In the plane, z is ignored. */
    int distance(int x, int y, int z, Viewpoint from) {
        Numbers numbers = numbers();
        double up = position != null && position.lanes == 3 ? numbers.value(z) - from.z : 0;
        return steps(numbers.length(numbers.value(x) - from.x, numbers.value(y) - from.y, up));
    }

    int steps(double distance) {
        return (int) (distance / step);
    }

    /** Returns whether a player sees a live entity, which they may or may not have been seeing. */
    public boolean sees(Player viewer, int entity, int distance, boolean seenBefore) {
        World world = viewer.world();
        boolean own = viewer.seat() >= 0 && world.owner(entity) == viewer;
        if (own && WorldAccess.store(world).layout.shapeOf(Layout.slot(entity)).role == RowShape.Role.PLAYER_PREFAB) {
            return true;
        }
        return distance <= (seenBefore ? withMargin(radius()) : radius())
                && (own || sight == null || sight.sees(world, viewer, entity));
    }

    /** Returns a distance by which a viewpoint can move, and leave something that is in a band still in it. */
    public int slack(int distance, int band) {
        int outwards = withMargin(bands.get(band - 1).reach) - distance;
        // Both the distance now and the one then are rounded down.
        return (band == 1 ? outwards : Math.min(outwards, distance - bands.get(band - 2).reach)) - 2;
    }

    /** Returns the band, counted from 1, for something that was in {@code before}, or in none. */
    public int band(int distance, int before) {
        for (int band = 1; band < bands.size(); band++) {
            int reach = bands.get(band - 1).reach;
            if (distance <= (band == before ? withMargin(reach) : reach)) {
                return band;
            }
        }
        return bands.size();
    }
}
