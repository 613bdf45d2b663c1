package dev.isotick.internal.upgrade;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.FieldJson;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Sequences;
import dev.isotick.world.Upgrade;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;

/** One field of one row of a saved world. Ids in it are given as they are in the new world. */
record SavedValue(SavedWorld saved, UpgradePlan plan, IntUnaryOperator newId, int slot, FieldInfo field)
        implements Upgrade.Value {
    @Override
    public double number() {
        return number(0);
    }

    @Override
    public double number(int index) {
        int cell = cell(Objects.checkIndex(index, size()) + (field.isSequence() ? 1 : 0));
        if (field.isContinuous()) {
            return field.numbers.floating ? Numbers.toFloat(cell) : cell / field.scale();
        }
        return field.kind == FieldInfo.Kind.ENTITY ? newId.applyAsInt(cell) : cell;
    }

    @Override
    public int size() {
        return field.isSequence() ? cell(0) : field.lanes;
    }

    @Override
    public String text() {
        if (field.kind == FieldInfo.Kind.TEXT) {
            return Sequences.text(saved.cells(), at());
        }
        String choice = saved.choice(field, cell(0));
        return choice != null ? choice : FieldJson.of(field, saved.cells(), at());
    }

    @Override
    public Upgrade.Value other(String name) {
        FieldInfo other = Stream.of(shape().fields)
                .filter(each -> plan.namesOf(shape().name, each.name).contains(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("'" + shape().name + "' had no field '" + name + "'"));
        return new SavedValue(saved, plan, newId, slot, other);
    }

    RowShape shape() {
        return saved.layout().shapeOf(slot);
    }

    int cell(int lane) {
        return saved.cells()[at() + lane];
    }

    private int at() {
        return saved.layout().row(slot) + field.offsetIn(shape());
    }
}
