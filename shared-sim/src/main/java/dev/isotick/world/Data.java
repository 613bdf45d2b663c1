package dev.isotick.world;

import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Sequences;
import dev.isotick.math.Fixed;
import dev.isotick.math.Float2;
import dev.isotick.math.Float3;
import dev.isotick.math.Quat;
import dev.isotick.math.Rotation;
import dev.isotick.math.Vec2;
import dev.isotick.math.Vec3;

/** The arguments of one action or event, or what a prefab starts with: a value for each field that it was declared with. */
public final class Data {
    private final RowShape shape;
    private final int[] cells;

    Data(RowShape shape) {
        shape.layout.freeze();
        this.shape = shape;
        this.cells = shape.blank.clone();
    }

    /** Returns a number or an angle. */
    public float get(FloatScalarField<?> field) {
        return part(field, 0);
    }

    /** Returns a vector. */
    public Float2 get(Float2Field field) {
        return new Float2(part(field, 0), part(field, 1));
    }

    /** Returns a vector. */
    public Float3 get(Float3Field field) {
        return new Float3(part(field, 0), part(field, 1), part(field, 2));
    }

    /** Returns a rotation. */
    public Rotation get(RotationField field) {
        return new Rotation(part(field, 0), part(field, 1), part(field, 2), part(field, 3));
    }

    /** Returns a whole number, an entity, or a number or angle in fixed point. */
    public int get(ScalarField<?> field) {
        return cells[at(field)];
    }

    /** Returns a flag. */
    public boolean get(BoolField field) {
        return cells[at(field)] != 0;
    }

    /** Returns an enum's constant. */
    public <E extends Enum<E>> E get(EnumField<E> field) {
        return field.constant(cells[at(field)]);
    }

    /** Returns a vector. */
    public Vec2 get(Vec2Field field) {
        int at = at(field);
        return new Vec2(cells[at], cells[at + 1]);
    }

    /** Returns a vector. */
    public Vec3 get(Vec3Field field) {
        int at = at(field);
        return new Vec3(cells[at], cells[at + 1], cells[at + 2]);
    }

    /** Returns a rotation. */
    public Quat get(QuatField field) {
        int at = at(field);
        return new Quat(cells[at], cells[at + 1], cells[at + 2], cells[at + 3]);
    }

    /** Returns a text. */
    public String get(TextField field) {
        return Sequences.text(cells, at(field));
    }

    /** Returns an element of a list. */
    public int get(ListField field, int index) {
        return cells[Sequences.element(field.info, cells, at(field), index)];
    }

    /** Returns the length of a list. */
    public int size(ListField field) {
        return cells[at(field)];
    }

    /** Sets a number or an angle. */
    public Data set(FloatScalarField<?> field, float value) {
        return putFloat(field, 0, value);
    }

    /** Sets a vector. */
    public Data set(Float2Field field, float x, float y) {
        return putFloat(field, 0, x).putFloat(field, 1, y);
    }

    /** Sets a vector. */
    public Data set(Float2Field field, Float2 value) {
        return set(field, value.x(), value.y());
    }

    /** Sets a vector. */
    public Data set(Float3Field field, Float3 value) {
        return putFloat(field, 0, value.x()).putFloat(field, 1, value.y()).putFloat(field, 2, value.z());
    }

    /** Sets a rotation. */
    public Data set(RotationField field, Rotation value) {
        return putFloat(field, 0, value.x())
                .putFloat(field, 1, value.y())
                .putFloat(field, 2, value.z())
                .putFloat(field, 3, value.w());
    }

    /** Sets a whole number, an entity, or a number or angle in fixed point. */
    public Data set(ScalarField<?> field, int value) {
        return put(field, 0, field.fit(value));
    }

    /** Sets a flag. */
    public Data set(BoolField field, boolean value) {
        return put(field, 0, value ? 1 : 0);
    }

    /** Sets an enum's constant. */
    public <E extends Enum<E>> Data set(EnumField<E> field, E value) {
        return put(field, 0, value.ordinal());
    }

    /** Sets a vector. */
    public Data set(Vec2Field field, @Fixed int x, @Fixed int y) {
        return put(field, 0, x).put(field, 1, y);
    }

    /** Sets a vector. */
    public Data set(Vec2Field field, Vec2 value) {
        return set(field, value.x(), value.y());
    }

    /** Sets a vector. */
    public Data set(Vec3Field field, Vec3 value) {
        return put(field, 0, value.x()).put(field, 1, value.y()).put(field, 2, value.z());
    }

    /** Sets a rotation. */
    public Data set(QuatField field, Quat value) {
        return put(field, 0, value.x())
                .put(field, 1, value.y())
                .put(field, 2, value.z())
                .put(field, 3, value.w());
    }

    /** Sets a text, cut to the field's length. */
    public Data set(TextField field, String text) {
        System.arraycopy(Sequences.cells(field.info, text), 0, cells, at(field), field.info.lanes);
        return this;
    }

    /** Appends to a list, which must not be full. */
    public Data add(ListField field, int value) {
        int at = at(field);
        cells[Sequences.next(field.info, cells, at)] = field.info.clamp(value);
        cells[at]++;
        return this;
    }

    /** Returns a copy that later changes to this one do not reach. */
    public Data copy() {
        Data copy = new Data(shape);
        System.arraycopy(cells, 0, copy.cells, 0, cells.length);
        return copy;
    }

    RowShape shape() {
        return shape;
    }

    int[] cells() {
        return cells;
    }

    private float part(Field<?> field, int lane) {
        return Numbers.toFloat(cells[at(field) + lane]);
    }

    private Data putFloat(Field<?> field, int lane, float value) {
        return put(field, lane, field.info.cellOf(value));
    }

    private Data put(Field<?> field, int lane, int value) {
        cells[at(field) + lane] = field.info.clamp(value);
        return this;
    }

    private int at(Field<?> field) {
        return field.info.offsetIn(shape);
    }
}
