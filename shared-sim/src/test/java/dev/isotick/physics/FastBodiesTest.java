package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Dice;
import dev.isotick.math.Float2;
import dev.isotick.math.Maths;
import dev.isotick.world.Prefab;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FastBodiesTest {
    private static final Map<String, Shape> SHAPES = Map.of(
            "ball", Shape.circle(0.25f),
            "box", Shape.box(0.5f, 0.5f),
            "rod", Shape.capsule(2, 0.2f),
            "hammer", Shape.of(Shape.box(1.5f, 0.2f), Shape.box(0.3f, 0.6f).at(0.8f, 0)));

    private final Lab lab = new Lab();

    @ParameterizedTest
    @CsvSource({"ball, true", "ball, false", "box, true", "box, false", "rod, true", "rod, false", "hammer, true"})
    void at200UnitsASecondNothingLeavesAThinWalledRoom(String shape, boolean chain) {
        Shape across = Shape.box(10, 0.02f).at(0, 5);
        lab.physics.walls(
                chain
                        ? Shape.loop(-5, -5, 5, -5, 5, 2, 2, 5, -5, 5)
                        : Shape.of(
                                across,
                                across.turned(Maths.PI / 2),
                                across.turned(Maths.PI),
                                across.turned(-Maths.PI / 2)));
        int e = lab.spawn(lab.kind(SHAPES.get(shape).bounce(1).friction(0.1f)), 0, 0);
        Dice dice = Dice.seeded(7);
        lab.always = w -> {
            Float2 way =
                    w.tick() % 30 == 1 ? Float2.polar(dice.between(0f, Maths.TAU), 1) : lab.physics.velocity.get(w, e);
            lab.physics.velocity.set(w, e, way.normalised().times(200));
        };
        double[] last = {0, 0, 0};
        lab.run(200, () -> {
            assertThat(Math.max(Math.abs(lab.x(e)), Math.abs(lab.y(e))))
                    .as("tick %d", lab.world().tick())
                    .isLessThan(5.5);
            last[2] += Math.hypot(lab.x(e) - last[0], lab.y(e) - last[1]);
            last[0] = lab.x(e);
            last[1] = lab.y(e);
        });
        assertThat(last[2] / 200).as("the mean speed").isGreaterThan(50);
    }

    @Test
    void aFastBodyHitsADynamicOneThatAnOrdinaryOneWouldMiss() {
        lab.physics.gravity(0, 0);
        Prefab ordinary = lab.kind(Shape.circle(0.1f));
        Prefab bullet = lab.kind(Body.dynamic(Shape.circle(0.1f)).fast());
        Prefab pane = lab.kind(Shape.box(0.1f, 2));
        int missed = lab.spawn(pane, 12, 0);
        int hit = lab.spawn(pane, 12, 10);
        lab.launch(lab.spawn(ordinary, 0, 0), 300, 0);
        lab.launch(lab.spawn(bullet, 0, 10), 300, 0);
        lab.run(0.1);
        assertThat(lab.vx(missed)).isZero();
        assertThat(lab.vx(hit)).isCloseTo(300 * Math.PI / (Math.PI + 20), within(0.5));
    }

    @Test
    void twoFastBodiesMeetHeadOn() {
        lab.physics.gravity(0, 0);
        Prefab bullet = lab.kind(Body.dynamic(Shape.circle(0.1f).bounce(1)).fast());
        int left = lab.launch(lab.spawn(bullet, -10.5, 0), 200, 0);
        lab.launch(lab.spawn(bullet, 10.5, 0), -200, 0);
        lab.run(0.2);
        assertThat(lab.vx(left)).isCloseTo(-200, within(0.1));
    }

    @Test
    void aFastPaddleDoesNotPassThroughABallAtRest() {
        lab.physics.gravity(0, 0);
        Prefab paddle = lab.kind(Body.kinematic(Shape.box(0.1f, 3)));
        int ball = lab.spawn(lab.kind(Shape.circle(0.1f)), 10.3, 0);
        lab.run(1);
        int e = lab.launch(lab.spawn(paddle, 0, 0), 100, 0);
        lab.run(0.5, () -> assertThat(lab.x(ball)).isGreaterThan(lab.x(e)));
    }

    @Test
    void aGreatWeightDoesNotPressABallThroughAChain() {
        lab.physics.walls(Shape.chain(-0.3f, -9, -0.3f, 0, 0.3f, 0, 0.3f, -9));
        Prefab weight = lab.kind(Shape.box(0.58f, 2).density(5000));
        int ball = lab.spawn(lab.kind(Shape.circle(0.25f)), 0, -0.25);
        lab.spawn(weight, 0, -6);
        lab.run(4, () -> assertThat(lab.y(ball)).isNegative());
    }
}
