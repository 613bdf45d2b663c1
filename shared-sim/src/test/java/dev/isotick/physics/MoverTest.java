package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MoverTest {
    private final Lab lab = new Lab();
    private Prefab prefab;
    private Mover mover;
    private int runner;
    private float speed;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itWalksOverAHillAtItsSpeedWithoutLeavingTheGround(boolean round) {
        lab.physics.walls(Shape.chain(-5, 0, 2, 0, 6, -3, 8, -3, 12, 0, 40, 0));
        start(round, 0);
        speed = 6;
        lab.run(3, () -> assertThat(onGround()).as("at %s", lab.x(runner)).isTrue());
        assertThat(lab.x(runner)).isCloseTo(16, within(0.5));
        assertThat(feet()).isCloseTo(0, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStandsStillOnASlope(boolean round) {
        lab.physics.walls(Lab.FLOOR.turned(0.7f));
        start(round, -4);
        assertThat(lab.x(runner)).isCloseTo(0, within(0.02));
        lab.run(10);
        assertThat(lab.x(runner)).isCloseTo(0, within(0.03));
        assertThat(onGround()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itCannotClimbASlopeThatIsTooSteep(boolean round) {
        lab.physics.walls(Shape.chain(-5, 0, 2, 0, 5, -5));
        start(round, 0);
        speed = 8;
        lab.run(3, () -> assertThat(feet()).isGreaterThan(-0.05));
    }

    @ParameterizedTest
    @CsvSource({"false, 1", "false, 7", "true, 1", "true, 7"})
    void itWalksUpAndDownStepsAndIsStoppedByAHighOne(boolean round, float pace) {
        lab.physics.walls(
                Shape.chain(-9, 0, 1, 0, 1, -0.2f, 2, -0.2f, 2, -0.65f, 9, -0.65f),
                Shape.box(4, 0.3f).at(5, -0.8f),
                Shape.box(2, 0.6f).at(6, -1.25f));
        start(round, 0);
        speed = pace;
        lab.run(
                7.0 / pace,
                () -> assertThat(onGround()).as("at %s", lab.x(runner)).isTrue());
        assertThat(lab.x(runner)).isCloseTo(4.6, within(0.01));
        assertThat(feet()).isCloseTo(-0.95, within(0.01));
        speed = -pace;
        lab.run(
                6.0 / pace,
                () -> assertThat(onGround()).as("at %s", lab.x(runner)).isTrue());
        assertThat(feet()).isCloseTo(0, within(0.01));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itRunsOffALedgeAtFullSpeed(boolean round) {
        lab.physics.walls(Shape.box(4, 9).at(0, 4.5f));
        start(round, 0);
        speed = 6;
        lab.run(1, () -> assertThat(lab.vx(runner)).isGreaterThan(5.9));
        assertThat(onGround()).isFalse();
    }

    @Test
    void itRidesAPlatformThatTurnsBack() {
        Prefab platform = lab.kind(Body.kinematic(Shape.box(3, 1)));
        declare(true);
        int lift = lab.spawn(platform, 0, 0.5);
        drop(0);
        lab.always = w -> {
            float way = w.tick() / 40 % 2 == 0 ? 1 : -1;
            lab.physics.velocity.set(w, lift, 3 * way, 4 * way);
            mover.walk(w, runner, 0);
        };
        lab.run(6, () -> {
            assertThat(mover.ground(lab.world(), runner)).isEqualTo(lift);
            assertThat(feet()).isCloseTo(lab.y(lift) - 0.5, within(0.02));
        });
        assertThat(lab.x(runner)).isCloseTo(lab.x(lift), within(0.05));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itJumpsUpThroughALedgeAndDropsDownThroughIt(boolean round) {
        lab.physics.walls(Lab.FLOOR, Shape.chain(-3, -2.5f, 3, -2.5f).oneWay());
        start(round, 0);
        lab.edit(w -> mover.jump(w, runner, 14));
        double[] peak = {0};
        lab.run(1.5, () -> peak[0] = Math.min(peak[0], feet()));
        assertThat(peak[0]).isCloseTo(-14 * 14 / 60.0, within(0.05));
        assertThat(feet()).isCloseTo(-2.5, within(0.01));
        assertThat(onGround()).isTrue();
        lab.edit(w -> mover.drop(w, runner));
        lab.run(1);
        assertThat(feet()).isCloseTo(0, within(0.01));
    }

    @Test
    void aBlowThrowsItOffTheGround() {
        lab.physics.walls(Lab.FLOOR);
        start(true, 0);
        lab.launch(runner, 0, -6);
        lab.run(0.2);
        assertThat(feet()).isCloseTo(-0.6, within(0.03));
    }

    @Test
    void itPushesACrateAndTipsASeesaw() {
        lab.physics.walls(Lab.FLOOR);
        Prefab crate = lab.kind(Shape.box(1.2f, 1.2f).friction(0.2f));
        Prefab plank = lab.kind(Shape.box(6, 0.2f));
        Joint pivot = lab.physics.hingeJoint(lab.kind()).collides();
        declare(true);
        int seesaw = lab.spawn(plank, 5, -0.8, -0.22);
        lab.join(pivot, World.GLOBAL, seesaw, 5, -0.8);
        int pushed = lab.spawn(crate, -2, -0.6);
        drop(0);
        speed = 3;
        lab.run(3.5);
        assertThat(lab.x(runner)).isGreaterThan(9);
        assertThat(lab.angle(seesaw)).isPositive();
        lab.edit(w -> lab.pos.set(w, runner, 0, -0.9f));
        speed = -3;
        lab.run(2);
        assertThat(lab.x(pushed)).isLessThan(-5);
    }

    @Test
    void withGravityTheOtherWayUpItStillWalksTowardPlusX() {
        lab.physics.walls(Shape.chain(-5, 0, 1, 0, 1, 0.3f, 3, 0.3f, 9, 3));
        declare(true);
        lab.physics.gravity(0, -30);
        drop(3);
        speed = 4;
        lab.run(2, () -> assertThat(onGround()).isTrue());
        assertThat(lab.y(runner)).isGreaterThan(3);
    }

    private void declare(boolean round) {
        lab.physics.gravity(0, 30);
        prefab = lab.kind();
        mover = lab.physics.mover(prefab, round ? Shape.capsule(0.8f, 1.8f) : Shape.box(0.8f, 1.8f));
    }

    private void drop(double feet) {

        runner = lab.spawn(prefab, 0, feet - 0.9);
        lab.always = w -> mover.walk(w, runner, speed);
        lab.run(1);
    }

    private void start(boolean round, double feet) {
        declare(round);
        drop(feet);
    }

    private boolean onGround() {
        return mover.onGround(lab.world(), runner);
    }

    private double feet() {
        return lab.y(runner) + 0.9;
    }
}
