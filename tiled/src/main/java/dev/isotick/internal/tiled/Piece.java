package dev.isotick.internal.tiled;

import com.fasterxml.jackson.databind.JsonNode;
import dev.isotick.math.Fix;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of a file, in the form that Tiled's JSON has, with the words by which its author knows it. XML gives every value as a
 * text, so a text will do for any. A value that is wrong is noted as a problem, and reads as its default.
 */
record Piece(String file, String label, JsonNode json, Problems problems) {
    /** The most decimals that count. */
    private static final int DECIMALS = 9;

    Piece with(String newLabel, JsonNode part) {
        return new Piece(file, newLabel, part, problems);
    }

    Piece child(String key) {
        return with(label, json.path(key));
    }

    List<Piece> list(String key) {
        List<Piece> all = new ArrayList<>();
        json.path(key).forEach(each -> all.add(child(key).with(label, each)));
        if (has(key) && !json.get(key).isArray()) {
            wrong(key, "a list");
            return List.of();
        }
        return all;
    }

    void fault(String what) {
        problems.add(file + ": " + label + " " + what);
    }

    void warn(String what) {
        problems.warnings.add(file + ": " + label + " " + what);
    }

    boolean has(String key) {
        return json.hasNonNull(key);
    }

    String text(String key, String usual) {
        return has(key) ? json.get(key).asText() : usual;
    }

    boolean flag(String key, boolean usual) {
        String value = text(key, String.valueOf(usual));
        if (!value.matches("true|false|0|1")) {
            wrong(key, "true or false");
        }
        return value.equals("true") || value.equals("1");
    }

    /** Tiled 1.9 wrote an object's or a tile's class as "class"; releases before and since write "type". */
    String type() {
        return text("class", text("type", ""));
    }

    /** Returns a whole number that must be there. */
    int whole(String key, int least, int most) {
        if (!has(key)) {
            fault("has no '" + key + "': open it in Tiled, and save it again");
        }
        return (int) whole(key, least, most, least);
    }

    long whole(String key, long least, long most, long usual) {
        double value = number(key, (double) usual);
        if (value != Math.rint(value) || value < (double) least || value > (double) most) {
            wrong(key, "a whole number from " + least + " to " + most);
            return usual;
        }
        return (long) value;
    }

    int pixels(String key) {
        return (int) whole(key, -1_000_000, 1_000_000, 0);
    }

    double number(String key, double usual) {
        BigDecimal value = decimal(key);
        return value == null ? usual : value.doubleValue();
    }

    /** Returns a number over a divisor in fixed point, worked out from its digits. Halves round away from zero. */
    long fix(String key, int divisor, int usual) {
        BigDecimal value = decimal(key);
        if (value == null || Math.abs(value.doubleValue()) < 1e-9 || Math.abs(value.doubleValue()) > 1e12) {
            return value == null ? usual : Math.abs(value.doubleValue()) < 1 ? 0 : value.signum() * (1L << 60);
        }
        return value.setScale(DECIMALS, RoundingMode.DOWN)
                .multiply(BigDecimal.valueOf(Fix.ONE))
                .divide(BigDecimal.valueOf(divisor), 0, RoundingMode.HALF_UP)
                .longValue();
    }

    /** Returns a length in fixed point, if that can hold it. */
    int within(long fix) {
        if (fix != (int) fix) {
            fault("lies over 32,767 tiles away: move it nearer");
        }
        return fix == (int) fix ? (int) fix : 0;
    }

    /** Returns a colour as 0xAARRGGBB. */
    int color(String key, int usual) {
        String digits = text(key, "").replaceFirst("^#", "");
        if (!digits.matches("(\\p{XDigit}{2})?\\p{XDigit}{6}")) {
            if (!digits.isEmpty()) {
                warn("has the " + key + " '" + digits + "', which is no colour");
            }
            return usual;
        }
        return Integer.parseUnsignedInt(digits.length() == 6 ? "ff" + digits : digits, 16);
    }

    /** Tiled puts a colour's alpha first, and CSS last. */
    String css(String key, String usual) {
        int argb = color(key, 0);
        return argb == 0
                ? usual
                : String.format("#%06x", argb & 0xffffff)
                        + (argb >>> 24 == 255 ? "" : String.format("%02x", argb >>> 24));
    }

    private @Nullable BigDecimal decimal(String key) {
        String digits = text(key, "").strip();
        try {
            return digits.isEmpty() && !json.path(key).isContainerNode()
                    ? null
                    : new BigDecimal(digits.length() > 400 ? "" : digits);
        } catch (NumberFormatException e) {
            wrong(key, "a number");
            return null;
        }
    }

    private void wrong(String key, String expected) {
        String value = json.path(key).toString();
        fault("has " + value.substring(0, Math.min(40, value.length())) + " for '" + key + "': it must be " + expected);
    }
}
