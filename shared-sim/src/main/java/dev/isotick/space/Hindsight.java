package dev.isotick.space;

import dev.isotick.internal.Internal;
import dev.isotick.internal.grid.Grid;
import dev.isotick.internal.rules.Poses;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.math.Fix;
import dev.isotick.math.Fixed;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;
import dev.isotick.world.Player;
import dev.isotick.world.ScalarField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.Vec3Field;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The world as a player saw it, for judging a shot fairly.
 *
 * <p>In {@code state} mode a client shows others a little in the past, and its input says how far. An entity in a
 * slower band is shown further back, which is counted too. In other modes, for
 * a player's own entities, and on a client, the answer is the present. So ask from a host-only system.
 */
public final class Hindsight {
    private final Poses poses;
    private int maxTravel = Fix.of(8);

    @Internal
    public Hindsight(Poses poses) {
        this.poses = poses;
    }

    /** Sets the furthest that anything moves in the time remembered; 8 units unless told. Queries look no further. */
    public Hindsight maxTravel(@Fixed int distance) {
        if (distance < 0) {
            throw new IllegalArgumentException("the furthest travel cannot be negative: " + distance);
        }
        poses.requireOpen();
        maxTravel = distance;
        return this;
    }

    /** Returns a number or an angle as a player saw it. */
    public int get(Player viewer, int entity, ScalarField<?> field) {
        return poses.seen(viewer, entity, field.info(), 0);
    }

    /** Returns a vector as a player saw it. */
    public Vec2 get(Player viewer, int entity, Vec2Field field) {
        return new Vec2(poses.seen(viewer, entity, field.info(), 0), poses.seen(viewer, entity, field.info(), 1));
    }

    /** Returns a vector as a player saw it. */
    public Vec3 get(Player viewer, int entity, Vec3Field field) {
        FieldInfo info = field.info();
        return new Vec3(
                poses.seen(viewer, entity, info, 0),
                poses.seen(viewer, entity, info, 1),
                poses.seen(viewer, entity, info, 2));
    }

    /** Casts {@linkplain Space#ray a ray} among the entities of a space, where a player saw them. */
    public @Nullable RayHit ray(
            Player viewer, Space space, Vec2 from, @Fixed int angle, @Fixed int length, IntPredicate accept) {
        Ray ray = new Ray(from.x(), from.y(), angle, length);
        return space.ray(viewer.world(), ray, accept, maxTravel, entity -> place(viewer, space, entity));
    }

    /** Returns the entities of a space that touched a circle, where a player saw them. */
    public Hits circle(Player viewer, Space space, Vec2 centre, @Fixed int radius) {
        Hits hits = space.circle(viewer.world(), centre.x(), centre.y(), Grid.sum(radius, maxTravel));
        int[] bodies = space.grid(viewer.world()).bodies;
        int kept = 0;
        for (int i = 0; i < hits.size(); i++) {
            int entity = hits.get(i);
            if (centre.distance(place(viewer, space, entity))
                    <= Grid.sum(radius, bodies[4 * Layout.slot(entity) + 3])) {
                hits.found.set(kept++, entity);
            }
        }
        hits.found.truncate(kept);
        return hits;
    }

    /** One that outran the limit counts as where it is now. Otherwise, finding it would depend on the index's cells. */
    private Vec2 place(Player viewer, Space space, int entity) {
        Vec2 now = space.position.get(viewer.world(), entity);
        Vec2 then = get(viewer, entity, space.position);
        return then.distance(now) <= maxTravel ? then : now;
    }
}
