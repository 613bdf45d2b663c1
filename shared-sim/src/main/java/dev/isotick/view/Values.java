package dev.isotick.view;

import dev.isotick.world.AngleField;
import dev.isotick.world.BoolField;
import dev.isotick.world.EntityField;
import dev.isotick.world.EnumField;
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

/** The fields of one entity, player, world or event, ready to draw. */
public interface Values {
    /** Returns a number. */
    double get(FloatField field);

    /** Returns a fixed-point number, in whole units. */
    double get(FixField field);

    /** Returns a whole number. */
    int get(IntField field);

    /** Returns a flag. */
    boolean get(BoolField field);

    /** Returns an enum's constant. */
    <E extends Enum<E>> E get(EnumField<E> field);

    /** Returns an entity's id, to look up with {@link View#entity}. */
    int get(EntityField field);

    /** Returns a text. */
    String get(TextField field);

    /** Returns a list's elements, in a new array. */
    int[] get(ListField field);

    /** Returns a rotation's x, y, z and w, in a new array. */
    double[] get(RotationField field);

    /** Returns a rotation's x, y, z and w, in a new array. */
    double[] get(QuatField field);

    /** Returns an angle in radians. */
    double radians(RadiansField field);

    /** Returns an angle in radians. */
    double radians(AngleField field);

    /** Returns a vector's x. */
    double x(Float2Field field);

    /** Returns a vector's x. */
    double x(Float3Field field);

    /** Returns a vector's x. */
    double x(Vec2Field field);

    /** Returns a vector's x. */
    double x(Vec3Field field);

    /** Returns a vector's y. */
    double y(Float2Field field);

    /** Returns a vector's y. */
    double y(Float3Field field);

    /** Returns a vector's y. */
    double y(Vec2Field field);

    /** Returns a vector's y. */
    double y(Vec3Field field);

    /** Returns a vector's z. */
    double z(Float3Field field);

    /** Returns a vector's z. */
    double z(Vec3Field field);
}
