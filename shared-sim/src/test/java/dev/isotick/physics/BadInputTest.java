package dev.isotick.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.isotick.math.Float2;
import dev.isotick.world.Prefab;
import dev.isotick.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class BadInputTest {
    private final Lab lab = new Lab();
    private final Physics physics = lab.physics;

    @Test
    void aBadShapeIsNamed() {
        refuses(() -> Shape.polygon(0, 0, 4, 0, 1, 1, 0, 4), "concave at (1.0, 1.0): Shape.concave cuts it");
        refuses(() -> Shape.polygon(0, 0, 1, 1, 2, 2), "three corners that are not in a line");
        refuses(() -> Shape.concave(0, 0, 2, 2, 2, 0, 0, 2), "cannot cross itself");
        refuses(() -> Shape.polygon(0, 0, 1, 0, 1), "was given 5 numbers");
        refuses(() -> Shape.box(0, 1), "a box's width must be above 0, not 0.0");
        refuses(() -> Shape.circle(Float.NaN), "a circle's radius must be a finite number, not NaN");
        refuses(() -> Shape.capsule(1, -2), "a capsule's height must be above 0, not -2.0");
        refuses(() -> Shape.chain(1, 1, 1, 1), "at least two different points");
        refuses(() -> Shape.chain(0, 0, 1, Float.POSITIVE_INFINITY), "each point of a chain must be a finite number");
        refuses(() -> Shape.circle(1).density(-1), "a density must be 0 or more");
        refuses(() -> Shape.circle(1).layer(32), "a layer must be 0 to 31, not 32");
        refuses(() -> Shape.box(1, 1).oneWay(), "only a chain can be one-way");
    }

    @Test
    void aBadDeclarationIsNamed() {
        Prefab ball = lab.kind(Shape.circle(1));
        refuses(() -> lab.kind(Shape.chain(0, 0, 1, 0)), "is dynamic, and a chain has no inside");
        refuses(() -> lab.kind(Shape.circle(1).sensor()), "is dynamic, and has no mass");
        refuses(() -> lab.kind(Body.fixed()), "needs a shape");
        refuses(() -> Body.fixed(Shape.circle(1)).fast(), "fast() is only for a dynamic body");
        refuses(() -> physics.hingeJoint(ball), "'kind0' is already a body or a joint");
        refuses(() -> physics.body(lab.scenery(), Shape.circle(1)), "is scenery, which cannot move");
        refuses(() -> physics.onHit(lab.kind(), (w, c) -> {}), "declare its body first");
        refuses(() -> physics.hingeJoint(lab.kind()).limits(-45, 45), "a hinge's limits are radians");
        refuses(
                () -> physics.sliderJoint(lab.kind(), 0).limits(2, 1),
                "upper limit must be its lower or more, not 1.0");
        refuses(() -> physics.weldJoint(lab.kind()).motor(1, 1), "is a weld, which has no motor");
        lab.tick();
        assertThatThrownBy(() -> physics.gravity(0, 1)).hasMessageContaining("already in use");
    }

    @Test
    void aBadCallInARuleIsNamedAndChangesNothing() {
        Prefab plain = lab.kind();
        Joint pin = physics.hingeJoint(lab.kind());
        int e = lab.spawn(lab.kind(Body.dynamic(Shape.circle(1)).scaledBy(lab.size)), 0, 0);
        int noBody = lab.get(plain::spawn);
        int before = lab.world().checksum();
        refuses(
                () -> lab.edit(w -> physics.applyForce(w, e, 1, Float.NaN)),
                "a force must be a finite number, not NaN");
        refuses(
                () -> lab.edit(w -> physics.applyImpulse(w, e, 1 / 0f, 0)),
                "an impulse must be a finite number, not Infinity");
        refuses(() -> lab.edit(w -> physics.applyTorque(w, noBody, 1)), "a 'kind0' has no body");
        refuses(() -> lab.join(pin, e, e, 0, 0), "cannot join a body to itself");
        refuses(
                () -> physics.ray(lab.world(), Float2.ZERO, new Float2(Float.NaN, 0), any -> true),
                "a ray must be a finite");
        assertThat(lab.world().checksum()).isEqualTo(before);
        lab.edit(w -> lab.size.set(w, e, 0));
        assertThatThrownBy(lab::tick)
                .rootCause()
                .hasMessage("'size' gives a 'kind2' its shape, so it must be above 0, not 0.0");
    }

    @Test
    void whatIsGoneOrCannotMoveIgnoresAPush() {
        int e = lab.spawn(lab.kind(Shape.circle(1)), 0, 0);
        lab.edit(w -> w.despawn(e));
        int before = lab.world().checksum();
        lab.edit(w -> {
            physics.applyImpulse(w, e, 1, 1);
            physics.applyForce(w, World.GLOBAL, 1, 1);
            physics.applyForce(w, World.NONE, 1, 1);
        });
        assertThat(lab.world().checksum()).isEqualTo(before);
    }

    @Test
    void bodiesThatStartInOnePlaceOrAtAnAbsurdSpeedStayFinite() {
        physics.walls(Lab.FLOOR);
        Prefab box = lab.kind(Shape.box(1, 1));
        Prefab ball = lab.kind(Shape.circle(0.5f));
        List<Integer> all = IntStream.range(0, 12)
                .mapToObj(i -> lab.spawn(i % 2 == 0 ? box : ball, 0, -0.5))
                .toList();
        int rocket = lab.launch(lab.spawn(ball, 30, -5), 0, 3e38);
        lab.run(5);
        assertThat(lab.y(rocket)).isCloseTo(-0.5, within(0.01));
        assertThat(all).allSatisfy(e -> assertThat(lab.y(e)).isBetween(-13.0, -0.45));
    }

    private static void refuses(ThrowingCallable call, String words) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(words);
    }
}
