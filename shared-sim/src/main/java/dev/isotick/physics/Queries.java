package dev.isotick.physics;

import dev.isotick.internal.bits.IntList;
import dev.isotick.internal.geometry.Box;
import dev.isotick.internal.geometry.Convex;
import dev.isotick.internal.geometry.Proximity;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Questions about where the solid shapes are. An author's test may itself ask one, so these keep no scratch. */
final class Queries {
    private Queries() {}

    /** The test is asked about each hit in turn, nearest first. */
    static @Nullable CastHit cast(
            BodyIndex index, Part[] parts, Float2 from, float radians, Float2 to, IntPredicate accept) {
        double dx = (double) to.x() - from.x();
        double dy = (double) to.y() - from.y();
        Proximity proximity = new Proximity();
        List<CastHit> hits = new ArrayList<>();
        for (Part part : parts) {
            Convex shape = placed(part, from, radians);
            for (Collider other : solidsNear(index, part, shape, dx, dy)) {
                double share = proximity.cast(other.shape, shape, dx, dy);
                if (share <= 1 && (!other.part.oneWay || other.isInFront(proximity.normalX, proximity.normalY))) {
                    hits.add(new CastHit(
                            other.body.id,
                            other.part.tag,
                            new Float2((float) proximity.x, (float) proximity.y),
                            new Float2((float) proximity.normalX, (float) proximity.normalY),
                            (float) share));
                }
            }
        }
        hits.sort((a, b) -> Float.compare(a.fraction(), b.fraction()));
        for (CastHit hit : hits) {
            if (accept.test(hit.entity())) {
                return hit;
            }
        }
        return null;
    }

    static int[] overlapping(BodyIndex index, Part[] parts, Float2 at, float radians) {
        Proximity proximity = new Proximity();
        List<Collider> touched = new ArrayList<>();
        for (Part part : parts) {
            Convex shape = placed(part, at, radians);
            for (Collider other : solidsNear(index, part, shape, 0, 0)) {
                if (proximity.measure(other.shape, shape) <= 0) {
                    other.insertInto(touched);
                }
            }
        }
        IntList ids = new IntList();
        for (Collider each : touched) {
            if (ids.size() == 0 || ids.get(ids.size() - 1) != each.body.id) {
                ids.add(each.body.id);
            }
        }
        return Arrays.copyOf(ids.buffer(), ids.size());
    }

    static double distance(RigidBody a, RigidBody b) {
        Proximity proximity = new Proximity();
        double least = Float.MAX_VALUE;
        for (Collider own : a.colliders) {
            for (Collider other : b.colliders) {
                if (own.inTree && other.inTree && !own.part.sensor && !other.part.sensor) {
                    least = Math.min(least, proximity.measure(own.shape, other.shape));
                }
            }
        }
        return least;
    }

    private static Convex placed(Part part, Float2 at, float radians) {
        return new Convex().place(part.convex, at.x(), at.y(), Maths.cos(radians), Maths.sin(radians), 1);
    }

    private static List<Collider> solidsNear(BodyIndex index, Part part, Convex shape, double dx, double dy) {
        List<Collider> found = new ArrayList<>();
        index.refresh();
        index.find(new Box().around(shape, 0), dx, dy, found);
        found.removeIf(other -> other.part.sensor || !part.meets(other.part));
        return found;
    }
}
