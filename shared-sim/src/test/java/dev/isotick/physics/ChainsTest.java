package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Maths;
import dev.isotick.world.Prefab;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChainsTest {
    private static final Map<String, Shape> SHAPES = Map.of(
            "ball",
            Shape.circle(0.5f),
            "box",
            Shape.box(1, 1),
            "lying",
            Shape.capsule(2, 1),
            "upright",
            Shape.capsule(0.6f, 1));

    private final Lab lab = new Lab();

    @ParameterizedTest
    @CsvSource({
        "ball, 3",
        "ball, 40",
        "box, 0.5",
        "box, 3",
        "box, -7",
        "box, 40",
        "lying, 3",
        "lying, -40",
        "upright, 5"
    })
    void nothingSnagsAtAJoin(String shape, double speed) {
        float[] points = new float[2 * 601];
        for (int i = 0; i <= 600; i++) {
            points[2 * i] = (i - 300) * 0.37f;
        }
        lab.physics.gravity(0, 40).walls(Shape.chain(points));
        int e = lab.launch(
                lab.spawn(lab.kind(Body.dynamic(SHAPES.get(shape).friction(0)).fixedRotation()), 0, -0.5), speed, 0);
        lab.run(2, () -> assertThat(lab.y(e)).isCloseTo(-0.5, within(0.005)));
        assertThat(lab.vx(e)).isCloseTo(speed, within(0.01));
        assertThat(lab.x(e)).isCloseTo(2 * speed, within(0.02));
    }

    @Test
    void aBoxThatIsPressedToABlockSlidesPastItsCorners() {
        lab.physics.gravity(40, 0).walls(Shape.loop(0, 0, 5, 0, 5, 6, 0, 6, 0, 3));
        int box = lab.launch(
                lab.spawn(lab.kind(Body.dynamic(Shape.box(1, 1).friction(0)).fixedRotation()), -0.5, 5.4), 0, -3);
        lab.run(1.9);
        assertThat(lab.vy(box)).isCloseTo(-3, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(strings = {"ball", "box", "lying"})
    void aBodyKeepsMostOfItsHeightAcrossASmoothBowl(String shape) {
        float[] points = new float[2 * 121];
        for (int i = 0; i <= 120; i++) {
            points[2 * i] = 10 * Maths.sin((i - 60) / 50f);
            points[2 * i + 1] = 10 * Maths.cos((i - 60) / 50f);
        }
        lab.physics.walls(Shape.chain(points));
        int e = lab.spawn(lab.kind(SHAPES.get(shape).friction(0)), -9.47 * Math.sin(0.9), 9.47 * Math.cos(0.9), 0.9);
        double[] furthest = {0};
        lab.run(4, () -> furthest[0] = Math.max(furthest[0], lab.x(e)));
        assertThat(furthest[0]).isBetween(0.95 * 9.5 * Math.sin(0.9), 9.5 * Math.sin(0.9));
    }

    @Test
    void aChainIsSolidFromBothSidesAndAtItsCorners() {
        lab.physics.walls(Shape.chain(10, 0, 0, 0), Shape.chain(20, 0, 30, 0), Shape.chain(39, 3, 40, 0, 41, 3));
        Prefab box = lab.kind(Shape.box(2, 1));
        List<Integer> boxes = List.of(lab.spawn(box, 5, -2), lab.spawn(box, 25, -2), lab.spawn(box, 40, -2));
        lab.run(1);
        assertThat(boxes).allSatisfy(e -> assertThat(lab.y(e)).isCloseTo(-0.5, within(0.01)));
    }

    @ParameterizedTest
    @CsvSource({"ball, 9", "box, 9", "box, 30", "lying, 60"})
    void whatComesUpThroughAOneWayEdgeLandsOnIt(String shape, double speed) {
        lab.physics.walls(Shape.chain(-5, 0, 0, 0, 5, 0).oneWay());
        int e = lab.launch(lab.spawn(lab.kind(SHAPES.get(shape)), 0, 2), 0, -speed);
        lab.run(0.8);
        assertThat(lab.vy(e)).isCloseTo(8 - speed, within(0.01));
        lab.run(speed / 5 + 1);
        assertThat(lab.y(e)).isCloseTo(-0.5, within(0.01));
        assertThat(lab.asleep(e)).isTrue();
    }

    @Test
    void whatGetsOnlyPartOfTheWayThroughFallsBack() {
        lab.physics.walls(Shape.chain(-5, 0, 5, 0).oneWay());
        int e = lab.launch(lab.spawn(lab.kind(Shape.box(1, 1)), 0, 2), 0, -6.4);
        lab.run(2);
        assertThat(lab.y(e)).isGreaterThan(5);
    }
}
