package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.geometry.Area;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Prefab;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.collision.continuous.ConservativeAdvancement;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.collision.narrowphase.Gjk;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.collision.narrowphase.Sat;
import org.dyn4j.collision.narrowphase.Separation;
import org.dyn4j.geometry.Capsule;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.junit.jupiter.api.Test;

/** The queries against dyn4j, on random shapes. */
class GeometryTest {
    private static final int SEED = Integer.getInteger("seed", 1);
    private static final int SHAPES = 60;
    private static final int ROUNDS = 5000;

    /** One shape in each library, at a place. */
    private record Twin(int index, Shape ours, Convex theirs, Float2 at, float radians) {
        Transform transform(double x, double y) {
            Transform transform = new Transform();
            transform.rotate(radians);
            transform.translate(at.x() + x, at.y() + y);
            return transform;
        }
    }

    private final Random random = new Random(SEED);
    private final Lab lab = new Lab();
    private final List<Twin> twins =
            IntStream.range(0, SHAPES).mapToObj(this::newTwin).toList();
    private final Prefab thing = lab.kind(
            Body.dynamic(twins.stream().map(Twin::ours).toArray(Shape[]::new)).chosenBy(lab.variety));
    private final int entity = lab.spawn(thing, 0, 0);
    private final Gjk gjk = new Gjk();

    @Test
    void massesAndMomentsAgree() {
        for (Twin twin : twins) {
            Area area = Area.of(twin.ours.parts[0].convex);
            assertThat(area.size()).isCloseTo(twin.theirs.createMass(1).getMass(), within(1e-5));
            assertThat(area.centreX()).isCloseTo(twin.theirs.getCenter().x, within(1e-5));
            assertThat(area.moment()).isCloseTo(momentBySampling(twin.theirs), within(0.01 * area.moment()));
        }
    }

    @Test
    void overlapsAndDistancesAgree() {
        int second = lab.spawn(thing, 0, 0);
        int overlaps = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Twin a = place(entity);
            Twin b = place(second);
            Separation apart = new Separation();
            Penetration depth = new Penetration();
            boolean overlap = new Sat().detect(a.theirs, a.transform(0, 0), b.theirs, b.transform(0, 0), depth);
            gjk.distance(a.theirs, a.transform(0, 0), b.theirs, b.transform(0, 0), apart);
            assertThat((double) lab.physics.distance(lab.world(), entity, second))
                    .as("seed %d, round %d", SEED, round)
                    .isCloseTo(overlap ? -depth.getDepth() : apart.getDistance(), within(1e-4));
            assertThat(lab.physics.overlapping(lab.world(), b.ours, b.radians, b.at))
                    .containsExactly(overlap ? new int[] {entity, second} : new int[] {second});
            overlaps += overlap ? 1 : 0;
        }
        assertThat(overlaps).isBetween(ROUNDS / 10, ROUNDS / 2);
    }

    @Test
    void raysAgree() {
        int hits = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Twin a = place(entity);
            Float2 from = Float2.polar(random.nextFloat() * Maths.TAU, 8);
            Float2 to = somewhere();
            CastHit ours = lab.physics.ray(lab.world(), from, to, any -> true);
            Raycast theirs = new Raycast();
            Ray ray = new Ray(vector(from), vector(to).difference(vector(from)).getNormalized());
            boolean hit = gjk.raycast(ray, from.distance(to), a.theirs, a.transform(0, 0), theirs);
            assertThat(ours != null).as("seed %d, round %d", SEED, round).isEqualTo(hit);
            if (hit) {
                hits++;
                assertThat(vector(ours.point()).distance(theirs.getPoint()))
                        .as("round %d", round)
                        .isLessThan(2e-3);
                assertThat(vector(ours.normal()).distance(theirs.getNormal()))
                        .as("round %d", round)
                        .isLessThan(0.05);
                assertThat((double) ours.fraction() * from.distance(to)).isCloseTo(theirs.getDistance(), within(2e-3));
            }
        }
        assertThat(hits).isBetween(ROUNDS / 10, ROUNDS / 2);
    }

    @Test
    void castsAgree() {
        ConservativeAdvancement advancement = new ConservativeAdvancement(gjk);
        advancement.setMaxIterations(200);
        advancement.setDistanceEpsilon(1e-6);
        int hits = 0;
        for (int round = 0; round < ROUNDS; round++) {
            Twin a = place(entity);
            Twin b = pick(Float2.polar(random.nextFloat() * Maths.TAU, 10));
            Float2 to = somewhere();
            CastHit ours = lab.physics.cast(lab.world(), b.ours, b.radians, b.at, to, any -> true);
            TimeOfImpact theirs = new TimeOfImpact();
            boolean hit = advancement.getTimeOfImpact(
                    a.theirs,
                    a.transform(0, 0),
                    new Vector2(),
                    0,
                    b.theirs,
                    b.transform(0, 0),
                    vector(to).difference(vector(b.at)),
                    0,
                    theirs);
            assertThat(ours != null).as("seed %d, round %d", SEED, round).isEqualTo(hit);
            if (hit) {
                hits++;
                assertThat((double) ours.fraction())
                        .as("seed %d, round %d", SEED, round)
                        .isCloseTo(theirs.getTime(), within(1e-3));
            }
        }
        assertThat(hits).isBetween(ROUNDS / 10, 3 * ROUNDS / 4);
    }

    @Test
    void amongManyThatMoveARayFindsWhatTryingEachWould() {
        List<Integer> all = new ArrayList<>(List.of(entity));
        IntStream.range(0, 100).forEach(i -> all.add(lab.spawn(thing, 5 * (i % 10), 5 * (i / 10))));
        for (int round = 0; round < 300; round++) {
            int moved = all.get(random.nextInt(all.size()));
            lab.edit(w -> lab.pos.set(w, moved, somewhere().times(9)));
            Float2 from = somewhere().times(12);
            Float2 to = somewhere().times(12);
            List<Integer> asked = new ArrayList<>();
            lab.physics.ray(lab.world(), from, to, e -> !asked.add(e));
            Ray ray = new Ray(vector(from), vector(to).difference(vector(from)).getNormalized());
            assertThat(asked)
                    .containsExactlyInAnyOrderElementsOf(all.stream()
                            .filter(e -> {
                                Transform at = new Transform();
                                at.translate(lab.x(e), lab.y(e));
                                Convex shape = twins.get(0).theirs;
                                return shape.contains(ray.getStart(), at)
                                        || gjk.raycast(ray, from.distance(to), shape, at, new Raycast());
                            })
                            .toList());
        }
    }

    @Test
    void aConcaveOutlineIsCutIntoConvexPartsThatCoverItExactly() {
        for (int round = 0; round < 300; round++) {
            int count = 4 + random.nextInt(40);
            float[] corners = new float[2 * count];
            java.awt.geom.Path2D.Float outline = new java.awt.geom.Path2D.Float();
            for (int i = 0; i < count; i++) {
                Float2 corner =
                        Float2.polar((round % 2 == 0 ? i : -i) * Maths.TAU / count, 20 + 20 * random.nextInt(4));
                corners[2 * i] = Math.round(corner.x());
                corners[2 * i + 1] = Math.round(corner.y());
                if (i == 0) {
                    outline.moveTo(corners[0], corners[1]);
                }
                outline.lineTo(corners[2 * i], corners[2 * i + 1]);
            }
            Part[] parts = Shape.concave(corners).parts;
            assertThat(parts.length).isLessThanOrEqualTo(count - 2);
            for (int sample = 0; sample < 200; sample++) {
                double x = 160 * random.nextDouble() - 80;
                double y = 160 * random.nextDouble() - 80;
                long holders = Stream.of(parts)
                        .filter(part -> IntStream.range(0, part.convex.end / 4)
                                .allMatch(i -> part.convex.heightOver(4 * i, x, y) < 0))
                        .count();
                assertThat(holders).as("seed %d, round %d", SEED, round).isEqualTo(outline.contains(x, y) ? 1 : 0);
            }
        }
        assertThat(Shape.concave(0, 0, 1, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2, 0, 0).parts)
                .hasSize(2);
    }

    private Twin newTwin(int index) {
        float size = 0.3f + random.nextFloat();
        if (index % 4 == 1) {
            return new Twin(index, Shape.circle(size), new Circle(size), Float2.ZERO, 0);
        }
        if (index % 4 == 2) {
            float length = 1.5f + 2 * random.nextFloat();
            return new Twin(index, Shape.capsule(length, size), new Capsule(length, size), Float2.ZERO, 0);
        }
        Vector2[] corners = new Vector2[3 + random.nextInt(8)];
        float[] numbers = new float[2 * corners.length];
        for (int i = 0; i < corners.length; i++) {
            float angle = (i + 0.7f * random.nextFloat()) * Maths.TAU / corners.length;
            numbers[2 * i] = 1.5f * Maths.cos(angle);
            numbers[2 * i + 1] = size * Maths.sin(angle);
            corners[i] = new Vector2(numbers[2 * i], numbers[2 * i + 1]);
        }
        return new Twin(index, Shape.polygon(numbers), new Polygon(corners), Float2.ZERO, 0);
    }

    private Twin pick(Float2 at) {
        Twin twin = twins.get(random.nextInt(SHAPES));
        return new Twin(twin.index, twin.ours, twin.theirs, at, 6 * random.nextFloat() - 3);
    }

    private Twin place(int e) {
        Twin twin = pick(somewhere());
        lab.edit(w -> {
            lab.variety.set(w, e, twin.index);
            lab.pos.set(w, e, twin.at);
            lab.heading.set(w, e, twin.radians);
        });
        return twin;
    }

    private Float2 somewhere() {
        return new Float2(6 * random.nextFloat() - 3, 6 * random.nextFloat() - 3);
    }

    /** For a capsule, dyn4j's own moment takes each cap to be centred on its flat side. */
    private static double momentBySampling(Convex shape) {
        double sum = 0;
        for (double x = -2.0025; x < 2; x += 0.01) {
            for (double y = -2.0025; y < 2; y += 0.01) {
                sum += shape.contains(new Vector2(x, y)) ? shape.getCenter().distanceSquared(x, y) / 10_000 : 0;
            }
        }
        return sum;
    }

    private static Vector2 vector(Float2 point) {
        return new Vector2(point.x(), point.y());
    }
}
