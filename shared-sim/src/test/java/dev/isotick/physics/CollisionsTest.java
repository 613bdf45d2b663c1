package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Float2;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CollisionsTest {
    private record Heard(
            String kind,
            int entity,
            int other,
            int otherTag,
            boolean sensor,
            Float2 point,
            Float2 normal,
            float speed) {}

    private final Lab lab = new Lab();
    private final Physics physics = lab.physics;
    private final List<Heard> heard = new ArrayList<>();

    @Test
    void aBounceIsABeginAHitAndAnEnd() {
        physics.walls(Lab.FLOOR.tag(7));
        Prefab ball = listenTo(lab.kind(Shape.circle(0.5f).bounce(0.5f)));
        int e = lab.spawn(ball, 3, -5.5);
        lab.run(1.3);
        assertThat(heard).extracting(Heard::kind).containsExactly("begin", "hit", "end");
        assertThat(heard).allSatisfy(each -> {
            assertThat(List.of(each.entity, each.other, each.otherTag)).containsExactly(e, World.GLOBAL, 7);
            assertThat(each.point.distance(new Float2(3, 0))).isLessThan(0.01f);
            assertThat(each.normal.distance(new Float2(0, -1))).isLessThan(1e-5f);
        });
        assertThat(heard.get(0).speed).isEqualTo(heard.get(1).speed).isCloseTo(10, within(0.2f));
        assertThat(heard.get(2).speed).isCloseTo(-5, within(0.3f));
    }

    @Test
    void rollingOverJoinsAndFallingAsleepAreNoNews() {
        physics.walls(Shape.chain(-1, 0, 1, 0, 2, 0, 3, 0, 4, 0, 9, 0));
        int e = lab.launch(
                lab.spawn(listenTo(lab.kind(Body.dynamic(Shape.circle(0.5f)).damping(1, 1))), 0, -0.5), 7, 0);
        lab.run(9);
        assertThat(lab.x(e)).isGreaterThan(4);
        assertThat(lab.asleep(e)).isTrue();
        assertThat(heard).extracting(Heard::kind).containsExactly("begin");
    }

    @Test
    void aSecondWallOfOneChainIsAHitButNoBegin() {
        physics.walls(Shape.chain(-1, 0, 3, 0, 3, -3));
        lab.launch(lab.spawn(listenTo(lab.kind(Shape.box(1, 1).friction(0))), 0, -0.5), 4, 0);
        lab.run(2);
        assertThat(heard).extracting(Heard::kind).containsExactly("begin", "hit");
        assertThat(heard.get(1).normal.x()).isEqualTo(-1);
    }

    @ParameterizedTest
    @ValueSource(doubles = {3, 250})
    void aSensorReportsWhatPassesAndStopsNothing(double speed) {
        physics.gravity(0, 0);
        Prefab line = listenTo(lab.kind(Body.fixed(Shape.box(0.1f, 4).sensor())));
        Prefab ball = listenTo(lab.kind(Shape.circle(0.2f)));
        int gate = lab.spawn(line, 6, 0);
        int e = lab.launch(lab.spawn(ball, 0, 0), speed, 0);
        lab.run(3);
        assertThat(lab.vx(e)).isEqualTo(speed);
        assertThat(heard)
                .extracting(each -> each.kind + each.entity)
                .containsExactly("begin" + gate, "begin" + e, "end" + gate, "end" + e);
        assertThat(heard).allMatch(Heard::sensor);
        assertThat(heard.get(1).normal.x()).isEqualTo(-1);
        assertThat(heard.get(1).speed).isEqualTo((float) speed);
    }

    @Test
    void aSensorFindsASleeperAndMissesItWhenItIsGone() {
        physics.walls(Lab.FLOOR);
        Prefab zone = listenTo(lab.kind(Body.fixed(Shape.circle(2).sensor())));
        int e = lab.spawn(lab.kind(Shape.box(1, 1)), 0, -0.5);
        lab.run(1);
        lab.spawn(zone, 1, -1);
        lab.run(1, () -> assertThat(lab.asleep(e)).isTrue());
        lab.edit(w -> w.despawn(e));
        lab.run(1);
        assertThat(heard).extracting(each -> each.kind + each.other).containsExactly("begin" + e, "end" + e);
    }

    @Test
    void aBodysSensorAndItsSolidAreHeardApart() {
        physics.walls(Lab.FLOOR);
        lab.spawn(
                listenTo(lab.kind(
                        Body.dynamic(Shape.circle(0.5f), Shape.circle(2).sensor()))),
                0,
                -3);
        lab.run(2);
        assertThat(heard)
                .extracting(each -> each.kind + each.sensor)
                .containsExactly("begintrue", "beginfalse", "hitfalse");
    }

    @Test
    void ofTwoWhoReachACoinOnlyTheFirstGetsIt() {
        physics.gravity(0, 0);
        Prefab coin = lab.kind(Body.fixed(Shape.circle(1).sensor()));
        Prefab runner = lab.kind(Shape.circle(0.2f));
        Prefab stone = lab.kind(Body.fixed(Shape.circle(0.1f)));
        List<Integer> takers = new ArrayList<>();
        physics.onBegin(runner, coin, (w, c) -> {
            takers.add(c.entity());
            w.despawn(c.other());
        });
        lab.spawn(coin, 0, 0);
        lab.spawn(stone, 0.8, 0);
        int first = lab.spawn(runner, 0.5, 0);
        lab.spawn(runner, -0.5, 0);
        lab.run(1);
        assertThat(takers).containsExactly(first);
    }

    @Test
    void pastItsRoomABodyHearsOfMoreAsOthersLeaveAndNeverOfAnEndAlone() {
        physics.gravity(0, 0);
        Prefab zone = listenTo(lab.kind(Body.fixed(Shape.box(50, 2).sensor())));
        Prefab ball = lab.kind(Shape.circle(0.2f));
        lab.spawn(zone, 0, 0);
        List<Integer> balls =
                IntStream.range(0, 20).mapToObj(i -> lab.spawn(ball, i, 0)).toList();
        lab.run(1);
        assertThat(heard).hasSize(16);
        for (int e : balls) {
            lab.edit(w -> w.despawn(e));
            lab.tick();
        }
        for (String kind : List.of("begin", "end")) {
            assertThat(heard)
                    .filteredOn(each -> each.kind.equals(kind))
                    .extracting(Heard::other)
                    .isEqualTo(balls);
        }
    }

    private Prefab listenTo(Prefab prefab) {
        physics.onBegin(prefab, as("begin")).onEnd(prefab, as("end")).onHit(prefab, as("hit"));
        return prefab;
    }

    private CollisionRule as(String kind) {
        return (w, c) -> heard.add(
                new Heard(kind, c.entity(), c.other(), c.otherTag(), c.sensor(), c.point(), c.normal(), c.speed()));
    }
}
