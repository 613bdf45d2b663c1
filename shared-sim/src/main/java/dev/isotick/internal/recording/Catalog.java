package dev.isotick.internal.recording;

import dev.isotick.internal.bits.BitReader;
import dev.isotick.internal.bits.BitWriter;
import dev.isotick.internal.bits.Malformed;
import dev.isotick.internal.rules.Handler;
import dev.isotick.internal.rules.Rulebook;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.LayoutCodec;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.timeline.Frame;
import java.util.ArrayList;
import java.util.List;

/**
 * All that it takes to read keyframes and ticks: the schema, the fields that are a seat's input, and the actions.
 *
 * <pre>
 * the schema, as LayoutCodec writes it
 * count(inputs), then each one's number among the fields
 * count(actions), then each one's number among the shapes
 * </pre>
 */
public record Catalog(Layout layout, List<FieldInfo> inputs, List<RowShape> actions) {
    public static Catalog of(Rulebook rules) {
        Catalog catalog = new Catalog(rules.layout, new ArrayList<>(), new ArrayList<>());
        for (int i = 0; i < rules.inputs.count(); i++) {
            catalog.inputs.add(rules.inputs.lane(i).field());
        }
        for (Handler action : rules.actions) {
            catalog.actions.add(action.shape);
        }
        return catalog;
    }

    /** Returns a frame in which each input is as near to 0 as its range allows. */
    public Frame blankFrame() {
        int[] values = new int[layout.seats * inputs.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = inputs.get(i % inputs.size()).clamp(0);
        }
        return new Frame(values);
    }

    void write(BitWriter out) {
        LayoutCodec.write(out, layout);
        out.count(inputs.size());
        for (FieldInfo input : inputs) {
            out.count(layout.fields.indexOf(input));
        }
        out.count(actions.size());
        for (RowShape action : actions) {
            out.count(action.index);
        }
    }

    static Catalog read(BitReader in) {
        Layout layout = LayoutCodec.read(in);
        Catalog catalog = new Catalog(layout, new ArrayList<>(), new ArrayList<>());
        for (int left = in.count(layout.fields.size(), "the number of inputs"); left > 0; left--) {
            catalog.inputs.add(layout.fields.get(in.count(layout.fields.size() - 1, "an input's field")));
        }
        for (int left = in.count(layout.shapes.size(), "the number of actions"); left > 0; left--) {
            RowShape shape = layout.shapes.get(in.count(layout.shapes.size() - 1, "an action's shape"));
            if (shape.role != RowShape.Role.PAYLOAD) {
                throw new Malformed("'" + shape.name + "' is not an action");
            }
            catalog.actions.add(shape);
        }
        return catalog;
    }
}
