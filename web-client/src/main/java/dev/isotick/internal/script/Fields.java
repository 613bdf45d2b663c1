package dev.isotick.internal.script;

import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.client.view.Row;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.RowShape;
import dev.isotick.internal.store.Sequences;
import dev.isotick.world.Data;
import dev.isotick.world.WorldAccess;
import java.util.Arrays;

/** Fields as a script has them: numbers in whole units, angles in radians, vectors as objects and choices by name. */
final class Fields {
    private static final String[] AXES = {"x", "y", "z", "w"};

    private Fields() {}

    /** The engine's own fields start with a dollar, and what only the host holds reads as nothing anyway. */
    static boolean isScripted(FieldInfo field) {
        return !field.name.startsWith("$") && field.audience != FieldInfo.Audience.HOST;
    }

    /** Writes a row's fields into an object. Its vectors are changed in place, so a frame makes little garbage. */
    static JsObject show(Row row, JsObject object) {
        for (FieldInfo field : row.shape.fields) {
            if (isScripted(field)) {
                show(field, row, object);
            }
        }
        return object;
    }

    /** Returns the arguments of an action or a message. A field that is left out keeps its first value. */
    static Data read(RowShape shape, JsObject object) {
        Data data = WorldAccess.newData(shape);
        for (String key : object.keys()) {
            FieldInfo field = NameLookup.named(
                    key, Arrays.asList(shape.fields), each -> each.name, "a field of '" + shape.name + "'");
            read(field, object, WorldAccess.cells(data), field.offsetIn(shape));
        }
        return data;
    }

    static double number(JsObject object, String key, String what) {
        if (!object.isNumber(key)) {
            throw new IllegalArgumentException("'" + what + "' needs a number, not '" + object.text(key) + "'");
        }
        return object.number(key);
    }

    private static void show(FieldInfo field, Row row, JsObject object) {
        int at = field.offsetIn(row.shape);
        double value = row.values[at];
        switch (field.kind) {
            case FLOAT, RADIANS, FIXED, ANGLE -> object.number(field.name, value / field.scale());
            case INT, ENTITY -> object.number(field.name, (int) value);
            case BOOL -> object.flag(field.name, value != 0);
            case ENUM -> object.text(field.name, field.choices[(int) value].name());
            case TEXT -> object.text(field.name, row.text(field));
            case LIST -> {
                JsObject list = JsObject.array();
                for (int i = 1; i <= value; i++) {
                    list.addNumber(row.values[at + i]);
                }
                object.put(field.name, list);
            }
            case FLOAT2, FLOAT3, ROTATION, VEC2, VEC3, QUAT -> {
                double[] rotation = field.isRotation() ? row.rotation(field) : null;
                JsObject vector = object.child(field.name);
                for (int lane = 0; lane < field.lanes; lane++) {
                    vector.number(
                            AXES[lane], rotation != null ? rotation[lane] : row.values[at + lane] / field.scale());
                }
            }
        }
    }

    private static void read(FieldInfo field, JsObject object, int[] cells, int at) {
        String name = field.name;
        switch (field.kind) {
            case FLOAT, RADIANS, FIXED, ANGLE ->
                cells[at] = field.nearestCell(number(object, name, name) * field.scale());
            case INT, ENTITY -> cells[at] = field.nearestCell(number(object, name, name));
            case BOOL -> cells[at] = object.number(name) != 0 ? 1 : 0;
            case ENUM ->
                cells[at] = NameLookup.named(
                                object.text(name),
                                Arrays.asList(field.choices),
                                Enum::name,
                                "a choice for '" + name + "'")
                        .ordinal();
            case TEXT -> System.arraycopy(Sequences.cells(field, object.text(name)), 0, cells, at, field.lanes);
            case LIST -> {
                JsObject list = object.child(name);
                for (int i = 0; i < list.size(); i++) {
                    cells[Sequences.next(field, cells, at)] = field.nearestCell(number(list, String.valueOf(i), name));
                    cells[at]++;
                }
            }
            case FLOAT2, FLOAT3, ROTATION, VEC2, VEC3, QUAT -> {
                for (int lane = 0; lane < field.lanes; lane++) {
                    cells[at + lane] = field.nearestCell(
                            number(object.child(name), AXES[lane], name + "." + AXES[lane]) * field.scale());
                }
            }
        }
    }
}
