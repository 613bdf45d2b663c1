package dev.isotick.physics;

import static dev.isotick.physics.Lab.FLOOR;
import static dev.isotick.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The step against the textbook. */
class MechanicsTest {
    private Lab lab = new Lab();

    @ParameterizedTest
    @ValueSource(ints = {20, 60, 120})
    void aProjectileKeepsWithinAFifthOfAPercentOfItsParabola(int ticksPerSecond) {
        lab = new Lab(ticksPerSecond);
        int ball = lab.launch(lab.spawn(lab.kind(Shape.circle(0.5f)), 0, 0), 15, -15);
        lab.run(3, () -> {
            double t = lab.world().tick() / (double) ticksPerSecond;
            assertThat(Math.hypot(lab.x(ball) - 15 * t, lab.y(ball) - (G * t * t / 2 - 15 * t)))
                    .isLessThan(0.002 * 15 * t);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPendulumHasItsPeriodWithinHalfAPercent(boolean hinged) {
        Prefab bob = lab.kind(Shape.circle(0.1f));
        Joint joint = hinged ? lab.physics.hingeJoint(lab.kind()) : lab.physics.distanceJoint(lab.kind());
        double swing = 0.2;
        int e = lab.spawn(bob, 3 * Math.sin(swing), 3 * Math.cos(swing));
        lab.edit(w -> joint.join(w, World.GLOBAL, Float2.ZERO, e, hinged ? Float2.ZERO : lab.pos.get(w, e)));
        List<Integer> crossings = new ArrayList<>();
        lab.run(30, () -> {
            if (lab.x(e) < 0 == (crossings.size() % 2 == 0)) {
                crossings.add(lab.world().tick());
            }
        });
        assertThat((crossings.get(16) - crossings.get(0)) / 8.0 / 60)
                .isCloseTo(2 * Math.PI * Math.sqrt(3 / G) * (1 + swing * swing / 16), withinPercentage(0.5));
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 0.5f, 1})
    void aCollisionKeepsMomentumAndPartsAtItsShareOfTheSpeed(float bounce) {
        lab.physics.gravity(0, 0);
        Prefab light = lab.kind(Shape.circle(0.5f).bounce(bounce));
        Prefab heavy = lab.kind(Shape.box(1, 1).density(5));
        int a = lab.launch(lab.spawn(light, 0, 0), 6, 0);
        int b = lab.launch(lab.spawn(heavy, 4, 0), -1, 0);
        lab.run(2);
        assertThat(Math.PI / 4 * lab.vx(a) + 5 * lab.vx(b)).isCloseTo(Math.PI / 4 * 6 - 5, within(1e-5));
        assertThat(lab.vx(b) - lab.vx(a)).isCloseTo(7 * bounce, within(0.01));
    }

    @Test
    void aGlancingCollisionKeepsAngularMomentumWithinOnePercent() {
        lab.physics.gravity(0, 0);
        Prefab plank = lab.kind(Shape.box(0.5f, 4));
        Prefab ball = lab.kind(Shape.circle(0.5f).bounce(0.5f));
        int a = lab.spawn(plank, 0, 0);
        int b = lab.launch(lab.spawn(ball, -3, 1.5), 5, 0);
        lab.run(1);
        double mass = Math.PI / 4;
        double ofPlank = 2 * (lab.x(a) * lab.vy(a) - lab.y(a) * lab.vx(a)) + 2 * (0.25 + 16) / 12 * lab.spin(a);
        double ofBall = mass * (lab.x(b) * lab.vy(b) - lab.y(b) * lab.vx(b)) + mass / 8 * lab.spin(b);
        assertThat(lab.spin(a)).isLessThan(-1);
        assertThat(ofPlank + ofBall).isCloseTo(-mass * 1.5 * 5, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(floats = {0.2f, 0.5f, 0.9f})
    void aBoxStartsToSlideWithinHalfADegreeOfTheAngleOfFriction(float friction) {
        double limit = Math.atan(friction);
        assertThat(slideIn3Seconds(friction, limit - Math.toRadians(0.5))).isLessThan(0.005);
        double steeper = limit + Math.toRadians(0.5);
        assertThat(slideIn3Seconds(friction, steeper))
                .isCloseTo(G * (Math.sin(steeper) - friction * Math.cos(steeper)) * 4.5, withinPercentage(10));
    }

    @ParameterizedTest
    @CsvSource({"0.5, 2", "0.8, 5", "0.9, 10", "1, 3"})
    void aBounceReachesItsHeightWithinFourPercent(float bounce, double height) {
        lab.physics.walls(FLOOR);
        int ball = lab.spawn(lab.kind(Shape.circle(0.5f).bounce(bounce)), 0, -0.5 - height);
        lab.run(Math.sqrt(2 * height / G) + 0.1);
        double[] peak = {0};
        lab.run(1.5, () -> peak[0] = Math.max(peak[0], -0.5 - lab.y(ball)));
        assertThat(peak[0]).isCloseTo(bounce * bounce * height, withinPercentage(4));
        assertThat(peak[0]).isLessThanOrEqualTo(height);
    }

    @Test
    void aBoxThatLandsFlatBouncesWithoutTurning() {
        lab.physics.walls(FLOOR);
        int box = lab.spawn(lab.kind(Shape.box(1, 1).bounce(0.6f)), 0, -4);
        lab.run(1.2);
        assertThat(lab.y(box)).isLessThan(-1.4);
        assertThat(lab.spin(box)).isCloseTo(0, within(0.01));
    }

    @Test
    void aDiscRollsDownASlopeAtTwoThirdsOfTheAcceleration() {
        lab.physics.walls(FLOOR.turned(0.3f));
        int disc = lab.spawn(lab.kind(Shape.circle(0.5f)), 0.5 * Math.sin(0.3), -0.5 * Math.cos(0.3));
        lab.run(3);
        double speed = Math.hypot(lab.vx(disc), lab.vy(disc));
        assertThat(speed).isCloseTo(2.0 / 3 * G * Math.sin(0.3) * 3, withinPercentage(1));
        assertThat(lab.spin(disc)).isCloseTo(speed / 0.5, withinPercentage(1));
    }

    @Test
    void aPyramidOf210BoxesStandsForTenMinutesAndSleeps() {
        lab.physics.walls(FLOOR);
        List<Integer> boxes = lab.pyramid(lab.kind(Shape.box(1, 1).friction(0.5f)), 20);
        lab.run(5);
        assertThat(boxes).hasSize(210).allMatch(lab::asleep);
        lab.run(595);
        assertThat(boxes).allMatch(lab::asleep);
        assertThat(lab.x(boxes.get(209))).isCloseTo(-0.025, within(0.02));
        assertThat(lab.y(boxes.get(209))).isCloseTo(-19.5, within(0.05));
    }

    @Test
    void aPyramidThatIsKeptAwakeDoesNotCreep() {
        lab.physics.walls(FLOOR);
        List<Integer> boxes = lab.pyramid(lab.kind(Body.dynamic(Shape.box(1, 1)).neverSleeps()), 20);
        lab.run(5);
        double[] before = boxes.stream().mapToDouble(lab::x).toArray();
        lab.run(30);
        assertThat(boxes).noneMatch(lab::asleep);
        assertThat(boxes.stream().mapToDouble(lab::x).toArray()).containsExactly(before, within(0.002));
    }

    @Test
    void aBoxAHundredTimesHeavierRestsOnALightOne() {
        lab.physics.walls(FLOOR);
        Prefab heavy = lab.kind(Shape.box(1, 1).density(100));
        int below = lab.spawn(lab.kind(Shape.box(1, 1)), 0, -0.5);
        int above = lab.spawn(heavy, 0.1, -1.55);
        lab.run(10);
        assertThat(lab.asleep(above)).isTrue();
        assertThat(lab.y(above)).isCloseTo(-1.5, within(0.03));
        assertThat(lab.x(above)).isCloseTo(0.1, within(0.03));
        assertThat(lab.x(below)).isCloseTo(0, within(0.03));
    }

    @Test
    void aForceActsThroughItsTickAndAnImpulseAtOnce() {
        lab.physics.gravity(0, 0);
        int box = lab.spawn(lab.kind(Shape.box(2, 1).density(2)), 5, 5);
        lab.edit(w -> lab.physics.applyImpulse(w, box, new Float2(0, 8), new Float2(6, 5)));
        double inertia = 4 * 5 / 12.0;
        assertThat(lab.vy(box)).isEqualTo(2);
        assertThat(lab.spin(box)).isCloseTo(8 / inertia, within(1e-5));
        lab.always = w -> {
            lab.physics.applyForce(w, box, 12, 0);
            lab.physics.applyTorque(w, box, -8);
        };
        lab.run(1);
        lab.always = w -> {};
        lab.run(1);
        assertThat(lab.vx(box)).isCloseTo(3, within(1e-4));
        assertThat(lab.spin(box)).isCloseTo(0, within(1e-4));
    }

    @Test
    void aForceThatFrictionCanHoldMovesNothing() {
        lab.physics.walls(FLOOR);
        int box = lab.spawn(lab.kind(Shape.box(2, 0.5f)), 0, -0.25);
        lab.run(1);
        lab.always = w -> lab.physics.applyForce(w, box, 0.5f * G, 0);
        lab.run(10);
        assertThat(lab.x(box)).isCloseTo(0, within(0.002));
    }

    @Test
    void dampingGravityScaleAndFixedRotationDoAsTheySay() {
        Prefab damped = lab.kind(Body.dynamic(Shape.circle(1)).gravityScale(0).damping(1, 2));
        Prefab balloon =
                lab.kind(Body.dynamic(Shape.box(1, 1)).gravityScale(-0.5f).fixedRotation());
        int a = lab.launch(lab.spawn(damped, 0, 0), 10, 0);
        int b = lab.spawn(balloon, 0, -10);
        lab.edit(w -> {
            lab.physics.spin.set(w, a, 10);
            lab.physics.applyTorque(w, b, 50);
        });
        lab.run(1);
        assertThat(lab.vx(a)).isCloseTo(10 / Math.E, withinPercentage(1));
        assertThat(lab.spin(a)).isCloseTo(10 / Math.E / Math.E, withinPercentage(1));
        assertThat(lab.vy(b)).isCloseTo(-G / 2, within(1e-4));
        assertThat(lab.angle(b)).isZero();
    }

    @Test
    void aBodyOfSeveralShapesTurnsAboutItsCentreOfMass() {
        lab.physics.gravity(0, 0);
        int e = lab.spawn(
                lab.kind(Body.dynamic(Shape.box(1, 1), Shape.box(1, 1).at(4, 0).density(3))), 0, 0);
        lab.edit(w -> lab.physics.spin.set(w, e, Maths.PI));
        lab.run(1);
        assertThat(lab.physics.mass(lab.world(), e)).isEqualTo(4);
        assertThat(lab.x(e)).isCloseTo(6, within(1e-3));
        assertThat(lab.y(e)).isCloseTo(0, within(1e-3));
    }

    @Test
    void fieldsChooseAndScaleAnEntitysShape() {
        lab.physics.walls(FLOOR);
        Body body = Body.dynamic(Shape.circle(0.25f), Shape.box(1, 1))
                .chosenBy(lab.variety)
                .scaledBy(lab.size);
        int e = lab.spawn(lab.kind(body), 0, -1);
        lab.run(2);
        assertThat(lab.y(e)).isCloseTo(-0.25, within(0.005));
        lab.edit(w -> {
            lab.variety.set(w, e, 1);
            lab.size.set(w, e, 2);
        });
        lab.run(2);
        assertThat(lab.y(e)).isCloseTo(-1, within(0.005));
        assertThat(lab.physics.mass(lab.world(), e)).isEqualTo(4);
    }

    @Test
    void layersPassThroughOneAnotherIfEitherSaysSo() {
        lab.physics.walls(FLOOR.at(0, 10), Shape.box(20, 1).at(0, 0.5f).layer(3).ignoring(31));
        Prefab ghost = lab.kind(Shape.circle(0.5f).ignoring(3));
        Prefab shunned = lab.kind(Shape.circle(0.5f).layer(31));
        Prefab plain = lab.kind(Shape.circle(0.5f).layer(2));
        List<Integer> balls = List.of(lab.spawn(ghost, -3, -1), lab.spawn(shunned, 0, -1), lab.spawn(plain, 3, -1));
        lab.run(3);
        assertThat(balls.stream().mapToDouble(lab::y).toArray())
                .containsExactly(new double[] {9.5, 9.5, -0.5}, within(0.01));
    }

    @Test
    void aKinematicBodyKeepsItsCourseAndCarriesWhatLiesOnIt() {
        Prefab crate = lab.kind(Shape.box(1, 1).density(50));
        int lift = lab.spawn(lab.kind(Body.kinematic(Shape.box(4, 1))), 0, 0.5);
        int cargo = lab.spawn(crate, 0, -0.5);
        lab.run(1);
        lab.always = w -> lab.physics.moveTo(w, lift, (w.tick() - 60) / 60f, 0.5f - (w.tick() - 60) / 120f);
        lab.run(4);
        assertThat(lab.x(lift)).isCloseTo(4, within(1e-4));
        assertThat(lab.x(cargo)).isCloseTo(4, within(0.15));
        assertThat(lab.y(cargo)).isCloseTo(-2.5, within(0.01));
    }

    @Test
    void aWorldInPixelsBehavesAsOneInMetres() {
        Lab pixels = new Lab();
        pixels.physics.metre(32).gravity(0, 32 * G).walls(Shape.chain(-3200, 0, 3200, 0));
        lab.physics.walls(Shape.chain(-100, 0, 100, 0));
        int large = pixels.launch(pixels.spawn(pixels.kind(Shape.box(32, 16).bounce(0.3f)), 0, -96, 0.4), 64, 0);
        int small = lab.launch(lab.spawn(lab.kind(Shape.box(1, 0.5f).bounce(0.3f)), 0, -3, 0.4), 2, 0);
        pixels.run(4);
        lab.run(4);
        assertThat(pixels.asleep(large)).isTrue();
        assertThat(pixels.x(large) / 32).isCloseTo(lab.x(small), within(1e-3));
    }

    private static double slideIn3Seconds(float friction, double slope) {
        Lab lab = new Lab();
        lab.physics.walls(FLOOR.friction(friction).turned((float) slope));
        int box = lab.spawn(
                lab.kind(Shape.box(2, 0.5f).friction(friction)), Math.sin(slope) / 4, -Math.cos(slope) / 4, slope);
        lab.run(3);
        return lab.x(box) * Math.cos(slope) + lab.y(box) * Math.sin(slope);
    }
}
