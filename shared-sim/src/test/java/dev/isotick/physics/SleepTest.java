package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.internal.bits.IntList;
import dev.isotick.math.Float2;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SleepTest {
    private final Lab lab = new Lab();
    private final Prefab box = lab.kind(Shape.box(1, 1));
    private final Prefab shelf = lab.kind(Body.fixed(Shape.box(6, 1)));
    private final Joint rope = lab.physics.distanceJoint(lab.kind());
    private int support;
    private int bottom;
    private int top;

    @BeforeEach
    void stack() {
        support = lab.spawn(shelf, 0, 0.5);
        bottom = lab.spawn(box, 0, -0.5);
        lab.spawn(box, 0, -1.5);
        top = lab.spawn(box, 0, -2.5);
        lab.run(2);
        assertThat(lab.asleep(top)).isTrue();
    }

    @Test
    void aSleeperWritesNothing() {
        lab.tick();
        IntList changed = lab.simulation().history().newest();
        assertThat(changed.size()).isEqualTo(1 + lab.rulebook().layout.world.width);
    }

    @Test
    void aStackFallsWhenItsSupportIsRemoved() {
        lab.edit(w -> w.despawn(support));
        assertTheTopFallsAtOnce();
    }

    @Test
    void aStackFallsWhenItsSupportIsMoved() {
        lab.edit(w -> lab.pos.set(w, support, 50, 0));
        assertTheTopFallsAtOnce();
    }

    @Test
    void aStackFallsWhenOneOfItIsMoved() {
        lab.edit(w -> lab.pos.set(w, bottom, 2, -0.5f));
        assertTheTopFallsAtOnce();
    }

    @Test
    void aBodyFallsWhenItsJointBreaks() {
        top = lab.spawn(box, 20, 3);
        int joint = lab.get(w -> rope.join(w, World.GLOBAL, new Float2(20, 0), top, new Float2(20, 3)));
        lab.run(2);
        assertThat(lab.asleep(top)).isTrue();
        lab.edit(w -> w.despawn(joint));
        assertTheTopFallsAtOnce();
    }

    @Test
    void aTouchOrAForceWakesAWholeIslandAndNoOther() {
        int apart = lab.spawn(box, 2, -0.5);
        lab.run(1);
        lab.spawn(box, 0, -3.7);
        lab.run(0.3);
        assertThat(lab.asleep(bottom)).isFalse();
        assertThat(lab.asleep(apart)).isTrue();
        lab.run(2);
        lab.edit(w -> lab.physics.applyForce(w, apart, 1, 0));
        lab.tick();
        assertThat(lab.asleep(bottom)).isTrue();
        assertThat(lab.asleep(apart)).isFalse();
    }

    @Test
    void whatPassesCloseByWakesNothing() {
        lab.launch(lab.spawn(box, -1.6, -5), 0, 3);
        lab.run(0.55, () -> assertThat(lab.asleep(top)).isTrue());
    }

    private void assertTheTopFallsAtOnce() {
        lab.run(0.2);
        assertThat(lab.vy(top)).isCloseTo(2, within(0.05));
    }
}
