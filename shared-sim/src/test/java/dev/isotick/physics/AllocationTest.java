package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.timeline.Simulation;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

class AllocationTest {
    @Test
    void aWarmStepAllocatesNothing() {
        Lab lab = new Lab();
        lab.physics.walls(Shape.loop(-12, 0, 12, 0, 12, -12, -12, -12));
        Prefab box = lab.kind(Body.dynamic(Shape.box(1, 1)).neverSleeps());
        Prefab ball = lab.kind(Body.dynamic(Shape.circle(0.3f).bounce(1)).fast());
        Prefab zone = lab.kind(Body.fixed(Shape.circle(4).sensor()));
        Joint pin = lab.physics.hingeJoint(lab.kind()).motor(3, 1000);
        Prefab runner = lab.kind();
        Mover mover = lab.physics.mover(runner, Shape.capsule(1, 2));
        int[] heard = {0};
        lab.physics.onHit(ball, (w, c) -> heard[0]++).onEnd(zone, (w, c) -> heard[0]++);
        lab.pyramid(box, 6);
        lab.spawn(zone, 0, -6);
        lab.join(pin, World.GLOBAL, lab.spawn(box, 6, -6), 5, -6);
        int shot = lab.launch(lab.spawn(ball, 0, -8), 50, 9);
        int walker = lab.spawn(runner, 5, -1);
        lab.always = w -> {
            mover.walk(w, walker, w.tick() / 100 % 2 == 0 ? 5 : -5);
            lab.physics.applyImpulse(w, shot, w.tick() % 40 == 0 ? 9 : 0, w.tick() % 50 == 0 ? -9 : 0);
        };
        Simulation simulation = lab.simulation();
        int[] start = simulation.store.cells.clone();
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        // A list grows when it first needs to, so the same ticks are played until none does.
        for (int round = 0; round < 4; round++) {
            simulation.store.load(start);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int tick = 0; tick < 1000; tick++) {
                lab.tick();
            }
            allocated = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(heard[0]).isGreaterThan(100);
        assertThat(allocated).isZero();
    }
}
