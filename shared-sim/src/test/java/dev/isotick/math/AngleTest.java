package dev.isotick.math;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AngleTest {
    private static final double RADIANS = 2 * StrictMath.PI / Angle.TURN;

    @Test
    void everySineAndCosineIsTheNearestNumber() {
        double worst = 0;
        for (int angle = 0; angle < Angle.TURN; angle++) {
            worst = Math.max(worst, Math.abs(Angle.sin(angle) - Fix.ONE * StrictMath.sin(angle * RADIANS)));
            worst = Math.max(worst, Math.abs(Angle.cos(angle) - Fix.ONE * StrictMath.cos(angle * RADIANS)));
        }
        // The series is itself rounded, which can tip a value that lies all but halfway.
        assertThat(worst).isLessThan(0.501);
    }

    @Test
    void everyAngleComesBackFromItsVector() {
        assertThat(IntStream.range(0, Angle.TURN)
                        .filter(angle -> Vec2.polar(angle, Fix.of(100)).angle() != angle))
                .isEmpty();
    }

    @Property
    void anyIntIsAnAngle(@ForAll(supplier = Operands.class) int angle) {
        assertThat(Angle.sin(angle)).isEqualTo(Angle.sin(Math.floorMod(angle, Angle.TURN)));
        assertThat(Angle.cos(angle)).isEqualTo(Angle.cos(Math.floorMod(angle, Angle.TURN)));
    }

    @Property
    void aDirectionMatchesAtan2(@ForAll(supplier = Operands.class) int x, @ForAll(supplier = Operands.class) int y) {
        int angle = Angle.of(x, y);
        assertThat(angle).isBetween(0, Angle.TURN - 1);
        assertThat(StrictMath.IEEEremainder(angle - StrictMath.atan2(y, x) / RADIANS, Angle.TURN))
                .isCloseTo(0, within(0.51));
    }

    @Property
    void degreesAreRoundedToTheNearest(@ForAll(supplier = Operands.class) int degrees) {
        assertThat(Angle.degrees(degrees)).isEqualTo((int) Math.round(Math.floorMod(degrees, 360) * 65536.0 / 360));
    }

    @Test
    void turnsGoTheShortWayRound() {
        assertThat(Angle.between(65_000, 100)).isEqualTo(636);
        assertThat(Angle.between(0, Angle.HALF)).isEqualTo(-Angle.HALF);
        assertThat(Angle.toward(10, 65_000, 20)).isEqualTo(Angle.TURN - 10);
        assertThat(Angle.toward(10, 15, 20)).isEqualTo(15);
    }
}
