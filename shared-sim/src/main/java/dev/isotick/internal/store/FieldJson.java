package dev.isotick.internal.store;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.bits.Hash;

/** A field's value as JSON, in the author's units: a fixed-point number is a decimal, and a fixed-point angle is in degrees. */
public final class FieldJson {
    private FieldJson() {}

    public static String of(FieldInfo.Kind kind, int lanes, int[] cells, int at) {
        StringBuilder json = new StringBuilder();
        if (kind == FieldInfo.Kind.TEXT) {
            return quoted(CodePoints.text(cells, at + 1, cells[at]));
        }
        int first = kind == FieldInfo.Kind.LIST ? 1 : 0;
        int end = kind == FieldInfo.Kind.LIST ? 1 + cells[at] : lanes;
        for (int lane = first; lane < end; lane++) {
            append(json.append(lane == first ? "" : ","), kind, cells[at + lane]);
        }
        return lanes == 1 && first == 0 ? json.toString() : "[" + json + "]";
    }

    public static String of(FieldInfo field, int[] cells, int at) {
        return of(field.kind, field.lanes, cells, at);
    }

    public static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            json.append(c < ' ' || c == '"' || c == '\\' ? "\\u" + Hash.hex(c).substring(4) : String.valueOf(c));
        }
        return json.append('"').toString();
    }

    private static void append(StringBuilder json, FieldInfo.Kind kind, int value) {
        switch (kind) {
            case FIXED, VEC2, VEC3, QUAT -> decimal(json, value);
            case ANGLE -> decimal(json, (value & 0xffff) * 360);
            case FLOAT, RADIANS, FLOAT2, FLOAT3, ROTATION -> json.append(Numbers.toFloat(value));
            case BOOL -> json.append(value != 0);
            default -> json.append(value);
        }
    }

    /** Five places tell any two Q16.16 numbers apart. */
    private static void decimal(StringBuilder json, int value) {
        long scaled = (Math.abs((long) value) * 100_000 + 0x8000) >> 16;
        String places = String.valueOf(100_000 + scaled % 100_000);
        int end = places.length();
        while (end > 1 && places.charAt(end - 1) == '0') {
            end--;
        }
        json.append(value < 0 ? "-" : "")
                .append(scaled / 100_000)
                .append(end > 1 ? "." : "")
                .append(places, 1, end);
    }
}
