package dev.isotick.physics;

import static dev.isotick.physics.Lab.G;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.isotick.math.Float2;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JointsTest {
    private final Lab lab = new Lab();
    private final Physics physics = lab.physics;
    private final Prefab box = lab.kind(Shape.box(1, 1));
    private final Prefab plank = lab.kind(Shape.box(4, 0.25f));

    @Test
    void aSpringSwingsAtItsFrequencyAndSagsAsItShould() {
        Joint spring = physics.distanceJoint(lab.kind()).spring(1, 0);
        int e = lab.spawn(box, 0, 3);
        lab.edit(w -> spring.join(w, World.GLOBAL, Float2.ZERO, e, new Float2(0, 3)));
        double sag = G / (4 * Math.PI * Math.PI);
        lab.run(0.5);
        assertThat(lab.y(e) - 3).isCloseTo(2 * sag, withinPercentage(3));
        lab.run(0.25);
        assertThat(lab.y(e) - 3).isCloseTo(sag, withinPercentage(5));
    }

    @Test
    void aRopeIsSlackUntilItsLimitAndThenBearsTheWeight() {
        Joint rope = physics.distanceJoint(lab.kind()).limits(0, 5);
        int e = lab.spawn(box, 0, 1);
        int joint = lab.get(w -> rope.join(w, World.GLOBAL, Float2.ZERO, e, new Float2(0, 1)));
        lab.run(0.5);
        assertThat(lab.vy(e)).isCloseTo(G / 2, within(1e-3));
        assertThat(rope.force(lab.world(), joint)).isZero();
        lab.run(1, () -> assertThat(lab.y(e)).isLessThan(5.005));
        assertThat(rope.force(lab.world(), joint)).isCloseTo(G, withinPercentage(1));
    }

    @Test
    void aWinchHaulsAtItsSpeed() {
        Joint winch = physics.distanceJoint(lab.kind()).limits(1, 9).motor(-2, 50);
        int e = lab.spawn(box, 0, 8);
        lab.edit(w -> winch.join(w, World.GLOBAL, Float2.ZERO, e, new Float2(0, 8)));
        lab.run(2);
        assertThat(lab.y(e)).isCloseTo(4, within(0.05));
        lab.run(3);
        assertThat(lab.y(e)).isCloseTo(1, within(0.01));
    }

    @Test
    void aHingeStopsAtItsLimitsWhichCountFromHowItWasMade() {
        Joint hinge = physics.hingeJoint(lab.kind()).limits(-0.25f, 0.5f);
        int e = lab.spawn(plank, 2, 0, Math.PI);
        int joint = lab.join(hinge, World.GLOBAL, e, 0, 0);
        lab.run(2);
        assertThat(lab.angle(e)).isCloseTo(0.5 - Math.PI, within(0.005));
        assertThat(Math.hypot(lab.x(e), lab.y(e))).isCloseTo(2, within(0.005));
        lab.edit(w -> hinge.drive(w, joint, -1, 100));
        lab.run(0.5);
        assertThat(lab.spin(e)).isCloseTo(-1, within(0.01));
        lab.run(1);
        assertThat(lab.angle(e)).isCloseTo(Math.PI - 0.25, within(0.005));
    }

    @ParameterizedTest
    @CsvSource({"19, true", "21, false"})
    void aMotorHoldsNoMoreThanItsTorque(float torque, boolean sinks) {
        Joint hinge = physics.hingeJoint(lab.kind()).motor(0, torque);
        int e = lab.spawn(plank, 2, 0);
        lab.join(hinge, World.GLOBAL, e, 0, 0);
        lab.run(1.5);
        assertThat(lab.angle(e) > 0.1).as("at %s", lab.angle(e)).isEqualTo(sinks);
    }

    @Test
    void aSliderKeepsToItsAxisAndItsAngle() {
        Joint rail = physics.sliderJoint(lab.kind(), 0.5f).limits(-1, 6);
        int e = lab.spawn(plank, 1, 0);
        lab.join(rail, World.GLOBAL, e, 0, 0);
        lab.run(1);
        assertThat(Math.hypot(lab.vx(e), lab.vy(e))).isCloseTo(G * Math.sin(0.5), withinPercentage(1));
        lab.run(2);
        assertThat(lab.x(e)).isCloseTo(1 + 6 * Math.cos(0.5), within(0.01));
        assertThat(lab.y(e)).isCloseTo(6 * Math.sin(0.5), within(0.01));
        assertThat(lab.angle(e)).isCloseTo(0, within(0.005));
    }

    @Test
    void aWeldHoldsABeamOutAndASprungOneLetsItBend() {
        Joint rigid = physics.weldJoint(lab.kind());
        Joint springy = physics.weldJoint(lab.kind()).spring(2, 1);
        int held = lab.spawn(plank, 2, 0);
        int bent = lab.spawn(plank, 2, 10);
        int joint = lab.join(rigid, World.GLOBAL, held, 0, 0);
        lab.join(springy, World.GLOBAL, bent, 0, 10);
        lab.run(4);
        assertThat(lab.angle(held)).isCloseTo(0, within(0.002));
        assertThat(rigid.force(lab.world(), joint)).isCloseTo(G, withinPercentage(2));
        assertThat(lab.angle(bent)).isCloseTo(2 * G / (16.0625 / 12 * 16 * Math.PI * Math.PI), withinPercentage(5));
    }

    @Test
    void aCarRidesOnItsSpringsAndDrivesAtItsWheelsSpeed() {
        physics.walls(Shape.chain(-10, 0, 100, 0));
        Prefab tyre = lab.kind(Shape.circle(0.5f).friction(2));
        Joint axle = physics.wheelJoint(lab.kind()).motor(10, 10);
        int car = lab.spawn(plank, 0, -0.8);
        for (double x : new double[] {-1.5, 1.5}) {
            lab.join(axle, car, lab.spawn(tyre, x, -0.5), x, -0.5);
        }
        lab.run(5);
        assertThat(lab.vx(car)).isCloseTo(5, withinPercentage(1));
        assertThat(lab.y(car)).isBetween(-0.79, -0.7);
        assertThat(lab.angle(car)).isCloseTo(0, within(0.01));
    }

    @Test
    void aLongChainSwingsWithoutComingApart() {
        Prefab link = lab.kind(Shape.capsule(0.6f, 0.2f));
        Joint pin = physics.hingeJoint(lab.kind());
        List<Integer> links = new ArrayList<>(List.of(World.GLOBAL));
        for (int i = 0; i < 20; i++) {
            links.add(lab.spawn(link, 0.25 + i / 2.0, 0));
            lab.join(pin, links.get(i), links.get(i + 1), i / 2.0, 0);
        }
        lab.run(
                10,
                () -> assertThat(Math.hypot(lab.x(links.get(20)), lab.y(links.get(20))))
                        .isLessThan(9.75 * 1.02));
    }

    @Test
    void joinedBodiesCollideOnlyIfTold() {
        physics.gravity(0, 0);
        Joint passes = physics.distanceJoint(lab.kind()).limits(0, 9);
        Joint collides = physics.distanceJoint(lab.kind()).limits(0, 9).collides();
        int through = lab.launch(lab.spawn(box, -2, 0), 2, 0);
        int stopped = lab.launch(lab.spawn(box, -2, 20), 2, 0);
        lab.join(passes, through, lab.spawn(box, 0, 0), 0, 0);
        lab.join(collides, stopped, lab.spawn(box, 0, 20), 0, 20);
        lab.run(1.5);
        assertThat(lab.vx(through)).isEqualTo(2);
        assertThat(lab.vx(stopped)).isCloseTo(1, within(0.01));
    }

    @Test
    void aJointGoesWithEitherOfItsBodies() {
        Joint pin = physics.hingeJoint(lab.kind());
        int a = lab.spawn(box, 0, 0);
        int b = lab.spawn(box, 2, 0);
        int joint = lab.join(pin, a, b, 1, 0);
        lab.tick();
        assertThat(physics.anchorB.get(lab.world(), joint)).isEqualTo(new Float2(-1, 0));
        lab.edit(w -> w.despawn(b));
        lab.tick();
        assertThat(lab.world().exists(joint)).isFalse();
        assertThat(lab.join(pin, a, b, 1, 0)).isEqualTo(World.NONE);
    }
}
