package dev.isotick.internal.client.view;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.view.Values;
import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.Data;
import dev.isotick.world.EntityField;
import dev.isotick.world.EnumField;
import dev.isotick.world.Field;
import dev.isotick.world.FixField;
import dev.isotick.world.Float2Field;
import dev.isotick.world.Float3Field;
import dev.isotick.world.FloatField;
import dev.isotick.world.IntField;
import dev.isotick.world.ListField;
import dev.isotick.world.QuatField;
import dev.isotick.world.RadiansField;
import dev.isotick.world.RotationField;
import dev.isotick.world.TextField;
import dev.isotick.world.Vec2Field;
import dev.isotick.world.Vec3Field;
import dev.isotick.world.WorldAccess;

/** One row as doubles, {@linkplain FieldInfo#scaled scaled} as fixed point is. */
public class Row implements Values {
    public final RowShape shape;
    public final double[] values;

    Row(RowShape shape) {
        this.shape = shape;
        this.values = new double[shape.width];
    }

    public static Row of(Data data) {
        Row row = new Row(WorldAccess.shape(data));
        row.copy(WorldAccess.cells(data), 0);
        return row;
    }

    @Override
    public double get(FloatField field) {
        return units(field, 0);
    }

    @Override
    public double get(FixField field) {
        return units(field, 0);
    }

    @Override
    public int get(IntField field) {
        return whole(WorldAccess.info(field));
    }

    @Override
    public boolean get(BoolField field) {
        return whole(WorldAccess.info(field)) != 0;
    }

    @Override
    public <E extends Enum<E>> E get(EnumField<E> field) {
        return WorldAccess.constant(field, whole(WorldAccess.info(field)));
    }

    @Override
    public int get(EntityField field) {
        return whole(WorldAccess.info(field));
    }

    @Override
    public String get(TextField field) {
        return text(WorldAccess.info(field));
    }

    @Override
    public int[] get(ListField field) {
        return elements(WorldAccess.info(field));
    }

    @Override
    public double[] get(RotationField field) {
        return rotation(WorldAccess.info(field));
    }

    @Override
    public double[] get(QuatField field) {
        return rotation(WorldAccess.info(field));
    }

    @Override
    public double radians(RadiansField field) {
        return units(field, 0);
    }

    @Override
    public double radians(AngleField field) {
        return units(field, 0);
    }

    @Override
    public double x(Float2Field field) {
        return units(field, 0);
    }

    @Override
    public double x(Float3Field field) {
        return units(field, 0);
    }

    @Override
    public double x(Vec2Field field) {
        return units(field, 0);
    }

    @Override
    public double x(Vec3Field field) {
        return units(field, 0);
    }

    @Override
    public double y(Float2Field field) {
        return units(field, 1);
    }

    @Override
    public double y(Float3Field field) {
        return units(field, 1);
    }

    @Override
    public double y(Vec2Field field) {
        return units(field, 1);
    }

    @Override
    public double y(Vec3Field field) {
        return units(field, 1);
    }

    @Override
    public double z(Float3Field field) {
        return units(field, 2);
    }

    @Override
    public double z(Vec3Field field) {
        return units(field, 2);
    }

    final void copy(int[] cells, int at) {
        shape.scale(cells, at, values);
    }

    final int whole(FieldInfo field) {
        return (int) values[field.offsetIn(shape)];
    }

    /** Returns a rotation scaled back to length 1, which blending and rounding do not keep. */
    public final double[] rotation(FieldInfo field) {
        int at = field.offsetIn(shape);
        double[] parts = {values[at], values[at + 1], values[at + 2], values[at + 3]};
        double length =
                Math.sqrt(parts[0] * parts[0] + parts[1] * parts[1] + parts[2] * parts[2] + parts[3] * parts[3]);
        for (int i = 0; i < 4 && length > 0; i++) {
            parts[i] /= length;
        }
        return parts;
    }

    public final String text(FieldInfo field) {
        int[] points = elements(field);
        return CodePoints.text(points, 0, points.length);
    }

    private int[] elements(FieldInfo field) {
        int at = field.offsetIn(shape);
        int[] elements = new int[(int) values[at]];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = (int) values[at + 1 + i];
        }
        return elements;
    }

    private double units(Field<?> field, int lane) {
        return values[WorldAccess.info(field).offsetIn(shape) + lane]
                / WorldAccess.info(field).scale();
    }
}
