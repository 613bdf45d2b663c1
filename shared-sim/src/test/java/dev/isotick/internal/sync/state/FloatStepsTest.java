package dev.isotick.internal.sync.state;

import static org.assertj.core.api.Assertions.assertThat;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Numbers;
import dev.isotick.math.Dice;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FloatStepsTest {
    @Property
    void aRoundedFloatOfAnySizeIsWithinHalfAStepAndSurvivesTheWire(@ForAll int seed) {
        Dice dice = Dice.seeded(seed);
        boolean angle = dice.chance(1, 3);
        FieldInfo field = new Layout().field("f", angle ? FieldInfo.Kind.RADIANS : FieldInfo.Kind.FLOAT, 1);
        field.roundedBits = dice.between(0, angle ? 13 : 24);
        CellPlan plan = new CellPlan(0, field, false, 0);
        int cell = anyCell(field, dice);
        int rounded = plan.round(cell);
        int predicted = plan.extrapolate(anyCell(field, dice), anyCell(field, dice), 3, 2);

        assertThat(field.distance(cell, rounded))
                .isLessThanOrEqualTo(((1 << field.roundedBits) >> 1) + (angle ? 0.01 : 0));
        assertThat(plan.fromSteps(plan.toSteps(rounded))).isEqualTo(rounded);
        assertThat(plan.fromSteps(plan.toSteps(predicted) + plan.stepsBetween(predicted, rounded)))
                .isEqualTo(rounded);
        assertThat(Numbers.toFloat(plan.fromSteps(dice.bits())))
                .as("whatever a peer sends")
                .isFinite();
    }

    private static int anyCell(FieldInfo field, Dice dice) {
        return field.cellOf(
                Math.scalb(dice.between(-1f, 1f), dice.chance(1, 4) ? dice.between(-140, 127) : dice.between(-4, 24)));
    }
}
