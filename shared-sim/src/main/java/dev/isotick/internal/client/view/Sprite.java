package dev.isotick.internal.client.view;

import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Party;
import dev.isotick.internal.store.RowShape;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import dev.isotick.world.Prefab;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A stored row as it is drawn: its blended values, plus what is left of past corrections. */
final class Sprite extends Row implements EntityView, PlayerView {
    private static final String[] COLORS = {
        "#38d9ff", "#ff5c7a", "#ffd23f", "#5cf29a", "#c58bff", "#ff9442", "#6f8dff", "#ff8ce0"
    };

    final int id;

    /** The last frame that showed it. */
    int frame;

    double tick;
    int band;

    private final Party mine;
    private final View view;
    private final double[] errors;
    private final double[] noted;
    private boolean hasErrors;

    Sprite(RowShape shape, int id, Party mine, View view) {
        super(shape);
        this.view = view;
        this.id = id;
        this.mine = mine;
        errors = new double[shape.width];
        noted = new double[shape.width];
    }

    /** Shows the moment {@code t} of the way between two rows, and keeps a share of each error. */
    void show(int[] earlier, int from, int[] later, int to, double t, double errorKept) {
        if (later[to + RowShape.JUMPS] != values[RowShape.JUMPS]) {
            forgetErrors();
        }
        copy(later, to);
        boolean travelled = (earlier != later || from != to) && continues(earlier, from, later, to);
        for (int i = 0; travelled && i < shape.fields.length; i++) {
            FieldInfo field = shape.fields[i];
            if (field.blended) {
                int at = field.offsetIn(shape);
                Blending.blend(field, earlier, from + at, t, values, at);
            }
        }
        boolean left = false;
        for (int i = 0; hasErrors && i < errors.length; i++) {
            errors[i] = Math.abs(errors[i]) < 1 ? 0 : errors[i] * errorKept;
            values[i] += errors[i];
            left |= errors[i] != 0;
        }
        hasErrors = left;
    }

    /** Carries on from what it last showed, now that the same moment is known to lie between these two rows. */
    void rebase(int[] earlier, int[] later, double t) {
        System.arraycopy(values, 0, noted, 0, noted.length);
        forgetErrors();
        show(earlier, 0, later, 0, t, 0);
        absorb(values);
    }

    /** Notes the row before a correction. */
    void note(int[] cells, int at) {
        shape.scale(cells, at, noted);
    }

    /** Takes the row as it should have been when noted, and makes up the difference so that nothing jumps. */
    void absorb(double[] row) {
        if (noted[RowShape.ID] != row[RowShape.ID] || noted[RowShape.JUMPS] != row[RowShape.JUMPS]) {
            return;
        }
        for (FieldInfo field : shape.fields) {
            int at = field.offsetIn(shape);
            int side = field.isRotation() && opposed(row, at) ? -1 : 1;
            for (int i = at; field.blended && i < at + field.lanes; i++) {
                errors[i] = side * errors[i] + field.difference(row[i], side * noted[i]);
                hasErrors |= errors[i] != 0;
            }
        }
    }

    void forgetErrors() {
        Arrays.fill(errors, 0);
        hasErrors = false;
    }

    boolean present() {
        return whole(shape.layout.present) != 0;
    }

    @Override
    public int id() {
        return id;
    }

    @Override
    public boolean is(Prefab prefab) {
        return WorldAccess.shape(prefab) == shape;
    }

    @Override
    public double tick() {
        return tick;
    }

    @Override
    public @Nullable PlayerView owner() {
        return view.player(ownerSeat());
    }

    @Override
    public int ownerSeat() {
        return shape.isPrefab() ? (int) values[RowShape.OWNER] - 1 : seat();
    }

    @Override
    public String ownerColor() {
        return ownerSeat() < 0 ? "#9aa4b8" : COLORS[ownerSeat() % COLORS.length];
    }

    @Override
    public boolean mine() {
        return mine.has(ownerSeat());
    }

    @Override
    public int seat() {
        return Layout.seatOf(id);
    }

    @Override
    public String name() {
        return text(shape.layout.name);
    }

    @Override
    public boolean computer() {
        return whole(shape.layout.computer) != 0;
    }

    @Override
    public String color() {
        return ownerColor();
    }

    private boolean opposed(double[] row, int at) {
        double dot = 0;
        for (int i = at; i < at + 4; i++) {
            dot += noted[i] * row[i];
        }
        return dot < 0;
    }

    private static boolean continues(int[] earlier, int from, int[] later, int to) {
        return earlier[from + RowShape.ID] == later[to + RowShape.ID]
                && earlier[from + RowShape.JUMPS] == later[to + RowShape.JUMPS];
    }
}
