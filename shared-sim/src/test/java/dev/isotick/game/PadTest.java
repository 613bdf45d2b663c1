package dev.isotick.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.world.Data;
import dev.isotick.world.Player;
import dev.isotick.world.Sampler;
import dev.isotick.world.Workbench;
import java.util.List;
import org.junit.jupiter.api.Test;

class PadTest {
    private final Workbench bench = new Workbench(1);
    private final Sampler g = bench.game;
    private final Pad pad = new Pad(g.rulebook());
    private final Player me = bench.world.player(0);

    @Test
    void aTapBetweenSamplesIsOnePressOnce() {
        pad.set(g.fire, true);
        pad.set(g.fire, false);
        assertThat(List.of(button(), button())).containsExactly("pressed", "up");
    }

    @Test
    void aHeldButtonIsPressedOnlyOnItsFirstTick() {
        pad.set(g.fire, true);
        assertThat(button()).isEqualTo("pressed");
        pad.set(g.fire, true);
        assertThat(button()).isEqualTo("held");
        pad.set(g.fire, false);
        pad.set(g.fire, true);
        assertThat(button()).isEqualTo("pressed");
        pad.release();
        assertThat(button()).isEqualTo("up");
    }

    @Test
    void aFlickOfTheStickCountsForOneTick() {
        pad.set(g.move, 1, 0);
        pad.set(g.move, 0, 0);
        sample();
        assertThat(g.move.x(me)).isEqualTo(Fix.ONE);
        sample();
        assertThat(g.move.held(me)).isFalse();
    }

    @Test
    void noStickPositionIsLongerThanOne() {
        int longest = 0;
        for (int x = -130; x <= 130; x++) {
            for (int y = -130; y <= 130; y++) {
                pad.set(g.move, x / 127.0, y / 127.0);
                sample();
                longest = Math.max(longest, Vec2.length(g.move.x(me), g.move.y(me)));
            }
        }
        assertThat(longest).isEqualTo(Fix.ONE);
        assertThat(g.move.angle(me)).isEqualTo(Angle.degrees(45));
    }

    @Test
    void wildValuesAreClampedAndAPointerOutlastsARelease() {
        pad.set(g.move, Double.NaN, Double.NEGATIVE_INFINITY);
        pad.set(g.gear, 99);
        pad.set(g.aim, 2.5, -1e30);
        sample();
        assertThat(List.of(g.move.x(me), g.move.y(me), g.gear.get(me))).containsExactly(0, -Fix.ONE, 5);
        pad.release();
        sample();
        assertThat(List.of(g.gear.get(me), g.aim.x(me), g.aim.y(me))).containsExactly(1, Fix.ratio(5, 2), Fix.MIN);
    }

    @Test
    void actionsAreCopiedAndBounded() {
        Data order = g.order.create();
        for (int i = 0; i < Pad.MAX_WAITING_ACTIONS; i++) {
            assertThat(pad.act(order.set(g.health, i))).isTrue();
        }
        assertThat(pad.act(order)).isFalse();
        assertThat(pad.nextAction().get(g.health)).isZero();
        assertThatThrownBy(() -> pad.act(g.reset.create())).hasMessageContaining("only the host may send 'reset'");
        assertThatThrownBy(() -> pad.press(new Sampler().fire)).hasMessageContaining("another Game object");
    }

    private void sample() {
        pad.sample(bench.frame.inputs, 0);
        bench.tick(w -> {});
    }

    private String button() {
        sample();
        return g.fire.pressed(me) ? "pressed" : g.fire.held(me) ? "held" : "up";
    }
}
