package dev.isotick.internal.server.admin;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.server.limits.Refusal;
import dev.isotick.internal.store.FieldInfo;
import dev.isotick.internal.store.Numbers;
import dev.isotick.internal.store.RowShape;
import dev.isotick.math.Angle;
import dev.isotick.math.Fix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The entity table's filter: conditions that must all hold, as in {@code health<10 pos.x>=4.5 owner=2}. Values are in
 * the author's units, and are turned into cells once, so that testing a row is a few comparisons of ints.
 */
final class RowFilter {
    private static final int MAX_CONDITIONS = 8;
    private static final Pattern CONDITION =
            Pattern.compile("\\G[\\s,]*+([\\w$.-]++)\\s*+(<=|>=|!=|[<>=])\\s*+(\"[^\"]*+\"|[^\\s,]++)[\\s,]*+");

    /** Compares a row with a condition's value: negative if the row's is less. */
    private interface Comparison {
        int of(int[] cells, int row);
    }

    private record Condition(Comparison comparison, boolean less, boolean equal, boolean greater) {}

    private final RowShape shape;
    private final List<Condition> conditions = new ArrayList<>();

    RowFilter(RowShape shape, String text) {
        this.shape = shape;
        Matcher parts = CONDITION.matcher(text);
        int end = 0;
        for (; parts.find(); end = parts.end()) {
            if (conditions.size() == MAX_CONDITIONS) {
                throw Refusal.badRequest("A filter has at most " + MAX_CONDITIONS + " conditions.");
            }
            String sign = parts.group(2);
            boolean not = sign.equals("!=");
            conditions.add(new Condition(
                    comparison(parts.group(1), parts.group(3).replace("\"", "")),
                    not || sign.contains("<"),
                    !not && sign.contains("="),
                    not || sign.contains(">")));
        }
        if (!text.substring(end).isBlank()) {
            throw Refusal.badRequest("'" + text.substring(end).strip()
                    + "' is not a condition. Write a field, one of = != < <= > >=, and a value.");
        }
    }

    /** Returns the fields that the table has. The key to the game's secret numbers stays off every screen. */
    static List<FieldInfo> columns(RowShape shape) {
        return Stream.of(shape.fields)
                .filter(field -> field != shape.layout.secret)
                .toList();
    }

    boolean matches(int[] cells, int row) {
        for (int i = 0; i < conditions.size(); i++) {
            Condition condition = conditions.get(i);
            int order = condition.comparison.of(cells, row);
            if (!(order < 0 ? condition.less : order == 0 ? condition.equal : condition.greater)) {
                return false;
            }
        }
        return true;
    }

    private Comparison comparison(String name, String value) {
        for (FieldInfo field : columns(shape)) {
            int at = field.offsetIn(shape);
            boolean vector = field.lanes > 1 && !field.isSequence();
            if (name.equals(field.name) && vector) {
                throw Refusal.badRequest("'" + name + "' has several parts: name one, as in " + name + ".x.");
            }
            if (name.equals(field.name) && field.kind == FieldInfo.Kind.TEXT) {
                int[] text = CodePoints.of(value);
                return (cells, row) ->
                        Arrays.compare(cells, row + at + 1, row + at + 1 + cells[row + at], text, 0, text.length);
            }
            for (int lane = 0; lane < (vector ? field.lanes : 1); lane++) {
                if (name.equals(vector ? field.name + "." + "xyzw".charAt(lane) : field.name)) {
                    return cell(at + lane, field.kind == FieldInfo.Kind.ANGLE ? 0xffff : -1, asCell(field, value));
                }
            }
        }
        return switch (name) {
            case "id" -> cell(RowShape.ID, -1, number(value));
            case "owner" -> cell(RowShape.OWNER, -1, number(value) + 1);
            default ->
                throw Refusal.badRequest("'" + shape.name + "' has no field '" + name + "'. It has id, owner"
                        + columns(shape).stream()
                                .map(field -> ", " + field.name)
                                .collect(Collectors.joining()) + ".");
        };
    }

    private static Comparison cell(int at, int mask, double value) {
        return (cells, row) -> (int) Math.signum((cells[row + at] & mask) - value);
    }

    /** A list's first cell is its length, so that is what a list compares by. */
    private static double asCell(FieldInfo field, String value) {
        return switch (field.kind) {
            case FIXED, VEC2, VEC3, QUAT -> Math.rint(number(value) * Fix.ONE);
            case FLOAT, RADIANS, FLOAT2, FLOAT3, ROTATION -> Numbers.FLOAT.cell(number(value));
            case ANGLE -> Math.rint(number(value) / 360 * Angle.TURN);
            case BOOL -> value.equals("true") ? 1 : value.equals("false") ? 0 : number(value);
            default -> number(value);
        };
    }

    private static double number(String text) {
        if (!text.matches("-?([0-9]{1,10}(\\.[0-9]{0,10})?|\\.[0-9]{1,10})")) {
            throw Refusal.badRequest("'" + text + "' is not a number.");
        }
        return Double.parseDouble(text);
    }
}
