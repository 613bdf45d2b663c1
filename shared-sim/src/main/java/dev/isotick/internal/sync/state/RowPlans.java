package dev.isotick.internal.sync.state;

import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.rules.ScopeRule;
import dev.isotick.internal.store.RowShape;
import org.jspecify.annotations.Nullable;

/** The {@link RowPlan} for each shape, band and kind of viewer, made when first needed. */
public final class RowPlans {
    private static final int BANDS = ScopeRule.MAX_BANDS + 1;

    private final Rulebook rules;
    private final @Nullable RowPlan[] plans;

    public RowPlans(Rulebook rules) {
        this.rules = rules;
        plans = new RowPlan[rules.layout.shapes.size() * BANDS * 2];
    }

    public RowPlan of(RowShape shape, int band, boolean toOwner) {
        int index = (shape.index * BANDS + band) * 2 + (toOwner ? 1 : 0);
        RowPlan plan = plans[index];
        if (plan == null) {
            plan = new RowPlan(
                    shape,
                    toOwner,
                    band == 0,
                    band == 0 ? 0 : rules.scope.bands().get(band - 1).coarserBits());
            plans[index] = plan;
        }
        return plan;
    }
}
