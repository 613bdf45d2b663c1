package dev.isotick.space;

import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.rules.Poses;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.world.Field;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Float3Field;
import dev.isotick.world.FloatScalarField;
import dev.isotick.world.Player;
import dev.isotick.world.ScalarField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.WorldAccess;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The world as a player saw it, for judging a shot fairly.
 *
 * <p>In {@code state} mode a client shows others a little in the past, and its input says how far. An entity in a
 * slower band is shown further back, which is counted too. In other modes, for a player's own entities, and on a
 * client, the answer is the present. So ask from a host-only system.
 *
 * <p>At the default rates a view is 22 ticks old on a round trip of 200 ms. A slower band adds its interval less one
 * send: 27 ticks for 2 updates a second. Leave room for that in the cap and in {@link #maxTravel(float)}.
 *
 * <p>An entity's band is worked out from its own motion, and its distance from the shooter's viewpoint, even if another
 * player at that keyboard is nearer. Near a band's edge the answer can be off by the difference between the two bands'
 * delays, if the entity has just turned or the viewpoint is what moved. A removed entity is not brought back, and
 * nothing is seen across a teleport.
 */
public final class Hindsight {
    private final Poses poses;
    private double maxTravelUnits = 8;

    Hindsight(Poses poses) {
        this.poses = poses;
    }

    /** Sets the furthest that anything moves in the time remembered; 8 units unless told. Queries look no further. */
    public Hindsight maxTravel(float distance) {
        return setMaxTravel(distance);
    }

    /** Sets {@linkplain #maxTravel(float) the furthest travel} in fixed point. */
    public Hindsight maxTravel(@Fixed int distance) {
        return setMaxTravel(Fix.toDouble(distance));
    }

    /** Returns a number or an angle as a player saw it. */
    public float get(Player viewer, int entity, FloatScalarField<?> field) {
        return seen(viewer, entity, field, 0);
    }

    /** Returns a vector as a player saw it. */
    public Float2 get(Player viewer, int entity, Float2Field field) {
        return new Float2(seen(viewer, entity, field, 0), seen(viewer, entity, field, 1));
    }

    /** Returns a vector as a player saw it. */
    public Float3 get(Player viewer, int entity, Float3Field field) {
        return new Float3(
                seen(viewer, entity, field, 0), seen(viewer, entity, field, 1), seen(viewer, entity, field, 2));
    }

    /** Returns a fixed-point number or angle as a player saw it. */
    public int get(Player viewer, int entity, ScalarField<?> field) {
        return poses.seen(viewer, entity, WorldAccess.info(field), 0);
    }

    /** Returns a vector as a player saw it. */
    public Vec2 get(Player viewer, int entity, Vec2Field field) {
        return new Vec2(
                poses.seen(viewer, entity, WorldAccess.info(field), 0),
                poses.seen(viewer, entity, WorldAccess.info(field), 1));
    }

    /** Returns a vector as a player saw it. */
    public Vec3 get(Player viewer, int entity, Vec3Field field) {
        FieldInfo info = WorldAccess.info(field);
        return new Vec3(
                poses.seen(viewer, entity, info, 0),
                poses.seen(viewer, entity, info, 1),
                poses.seen(viewer, entity, info, 2));
    }

    /** Casts {@linkplain Space#ray a ray} among the entities of a space, where a player saw them. */
    public @Nullable FloatRayHit ray(
            Player viewer, Space space, Float2 from, float radians, float length, IntPredicate accept) {
        return cast(viewer, space.index, Ray.floating(from, radians, length), accept)
                .floatHit();
    }

    /** Casts a ray in fixed point. */
    public @Nullable RayHit ray(
            Player viewer, Space space, Vec2 from, @Fixed int angle, @Fixed int length, IntPredicate accept) {
        return cast(viewer, space.index, Ray.fixed(from.x(), from.y(), angle, length), accept)
                .fixedHit();
    }

    /** Returns the entities of a space that touched a circle, where a player saw them. */
    public Hits circle(Player viewer, Space space, Float2 centre, float radius) {
        return circle(viewer, space.index.in(Numbers.FLOAT), centre.x(), centre.y(), radius);
    }

    /** Returns the entities that touched a circle, in fixed point. */
    public Hits circle(Player viewer, Space space, Vec2 centre, @Fixed int radius) {
        return circle(viewer, space.index.in(Numbers.FIXED), centre.x(), centre.y(), radius);
    }

    private Hindsight setMaxTravel(double units) {
        if (!(units >= 0)) {
            throw new IllegalArgumentException("the furthest travel cannot be negative");
        }
        poses.requireOpen();
        maxTravelUnits = units;
        return this;
    }

    private float seen(Player viewer, int entity, Field<?> field, int lane) {
        return Numbers.toFloat(poses.seen(viewer, entity, WorldAccess.info(field), lane));
    }

    private Ray cast(Player viewer, Index index, Ray ray, IntPredicate accept) {
        return ray.cast(
                viewer.world(), index, accept, maxTravel(index), (entity, axis) -> place(viewer, index, entity, axis));
    }

    private Hits circle(Player viewer, Index index, double x, double y, double radius) {
        Numbers numbers = index.numbers;
        Hits hits = index.touching(viewer.world(), x, y, 0, numbers.sum(radius, maxTravel(index)));
        Grid grid = index.grid(viewer.world());
        int kept = 0;
        for (int i = 0; i < hits.size(); i++) {
            int entity = hits.get(i);
            double distance =
                    numbers.length(place(viewer, index, entity, 0) - x, place(viewer, index, entity, 1) - y, 0);
            if (distance <= numbers.sum(radius, grid.radius(Layout.slot(entity)))) {
                hits.found.set(kept++, entity);
            }
        }
        hits.found.truncate(kept);
        return hits;
    }

    /** One that outran the limit counts as where it is now. Otherwise, finding it would depend on the index's cells. */
    private double place(Player viewer, Index index, int entity, int axis) {
        double x = Vectors.value(viewer.world(), entity, index.position, 0);
        double y = Vectors.value(viewer.world(), entity, index.position, 1);
        double dx = index.numbers.value(poses.seen(viewer, entity, index.position, 0)) - x;
        double dy = index.numbers.value(poses.seen(viewer, entity, index.position, 1)) - y;
        boolean near = index.numbers.length(dx, dy, 0) <= maxTravel(index);
        return axis == 0 ? x + (near ? dx : 0) : y + (near ? dy : 0);
    }

    private double maxTravel(Index index) {
        return maxTravelUnits * index.numbers.one;
    }
}
