package dev.isotick.e2e;

import dev.isotick.math.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Writes the source of random methods that compute with all four types of number, for {@link Calculations} to run. */
final class RandomExpressions {
    private static final List<String> TYPES = List.of("int", "long", "float", "double");
    private static final String PARAMETERS = "int i, int j, long k, long l, float f, float g, double d, double e";
    private static final int METHODS_IN_A_CLASS = 100;

    private static final Map<String, List<String>> LEAVES = Map.of(
            "int", words("i j i j 0 1 -1 7 33 16777217 Integer.MAX_VALUE Integer.MIN_VALUE"),
            "long", words("k l k l 0L -1L 3L 9007199254740993L 0x4000004000000001L Long.MAX_VALUE Long.MIN_VALUE"),
            "float",
                    words(
                            "f g f g f g 0f -0f 0.1f -3f 0.5f 16777216f Float.NaN Float.MAX_VALUE Float.MIN_VALUE Float.NEGATIVE_INFINITY"),
            "double",
                    words(
                            "d e d e d e 0.0 -0.0 0.1 -3.0 1e300 0x1p63 Double.NaN Double.MIN_VALUE Double.MIN_NORMAL Double.POSITIVE_INFINITY"));

    /** In these, {@code #} is an operand of the result's type, and {@code #int} one of that type. */
    private static final List<String> OF_ANY = forms(
            "# + #; # + #; # - #; # - #; # * #; # * #; # / #; # / #; # % #; -#; Math.abs(#); Math.min(#, #); Math.max(#, #)");

    private static final List<String> OF_WHOLE =
            forms("# & #; # | #; # ^ #; ~#; # << #int; # >> #int; # >>> #int; Math.floorDiv(#, #);"
                    + " Math.floorMod(#, #); Math.addExact(#, #); Math.multiplyExact(#, #); Math.negateExact(#)");

    private static final List<String> OF_FLOATING = forms(
            "Math.signum(#); Math.ulp(#); Math.nextUp(#); Math.nextDown(#);"
                    + " Math.nextAfter(#, #double); Math.scalb(#, #int % 1200); Math.fma(#, #, #); Math.copySign(#, Calculations.signed(#float))");

    private static final Map<String, List<String>> OF_ONE = Map.of(
            "int",
                    forms(
                            "(byte) #float; (short) #double; (char) #float + 0; Math.round(#float); Math.getExponent(#float); Math.getExponent(#double);"
                                    + " Float.compare(#float, #float); Double.compare(#double, #double); Long.compare(#long, #long); Long.signum(#long);"
                                    + " Float.floatToIntBits(#float); Double.hashCode(#double); Integer.divideUnsigned(#, #); Integer.remainderUnsigned(#, #);"
                                    + " Integer.compareUnsigned(#, #); Math.toIntExact(#long); Double.valueOf(#double).intValue(); Long.numberOfLeadingZeros(#long)"),
            "long",
                    forms(
                            "Math.round(#double); StrictMath.round(#double); Math.multiplyHigh(#, #); Math.multiplyFull(#int, #int); Long.divideUnsigned(#, #);"
                                    + " Long.remainderUnsigned(#, #); Double.doubleToLongBits(#double); Float.valueOf(#float).longValue()"),
            "float",
                    forms(
                            "Float.intBitsToFloat(#int); Long.valueOf(#long).floatValue(); Double.valueOf(#double).floatValue(); Float.sum(#, #);"
                                    + " Integer.valueOf(#int).floatValue(); new float[] {#}[0]"),
            "double",
                    forms(
                            "Math.sqrt(#); Math.floor(#); Math.ceil(#); Math.rint(#); Math.toRadians(#); Math.toDegrees(#); Math.IEEEremainder(#, #);"
                                    + " StrictMath.rint(#); Double.longBitsToDouble(#long)"));

    private static final Pattern OPERAND = Pattern.compile("#(int|long|float|double)?");

    /** The body of each method. */
    final List<String> bodies = new ArrayList<>();

    private final Dice dice;
    private final StringBuilder statements = new StringBuilder();
    private int locals;

    RandomExpressions(int seed, int count) {
        dice = Dice.seeded(seed);
        while (bodies.size() < count) {
            statements.setLength(0);
            String type = TYPES.get(bodies.size() % TYPES.size());
            String result = expression(type, 1 + dice.below(3));
            // As a double, a float that was never rounded shows.
            bodies.add(statements + "return " + (isFloating(type) ? "Double.doubleToLongBits" + result : result) + ";");
        }
    }

    /** Returns the source of the class {@code Main}, whose {@code results()} runs all the calculations. */
    String source() {
        StringBuilder classes = new StringBuilder();
        StringBuilder cases = new StringBuilder();
        for (int first = 0; first < bodies.size(); first += METHODS_IN_A_CLASS) {
            StringBuilder calls = new StringBuilder();
            classes.append("static class From").append(first).append(" {\n");
            for (int n = first; n < Math.min(bodies.size(), first + METHODS_IN_A_CLASS); n++) {
                classes.append("static long m%d(%s) { %s }\n".formatted(n, PARAMETERS, bodies.get(n)));
                calls.append("case %d -> m%<d(i, j, k, l, f, g, d, e);\n".formatted(n));
            }
            classes.append(dispatch("n", calls)).append("}\n");
            cases.append(
                    "case %d -> From%d.run(n, i, j, k, l, f, g, d, e);\n".formatted(first / METHODS_IN_A_CLASS, first));
        }
        return "import dev.isotick.e2e.Calculations;\npublic class Main {\n"
                + "@org.teavm.jso.JSExport public static String results() { return Calculations.all(new dev.isotick.physics.Fairground(), Main::run, "
                + bodies.size() + "); }\n"
                + dispatch("n / " + METHODS_IN_A_CLASS, cases) + classes + "}";
    }

    private static String dispatch(String selector, StringBuilder cases) {
        return "static long run(int n, %s) { return switch (%s) {\n%sdefault -> 0; }; }\n"
                .formatted(PARAMETERS, selector, cases);
    }

    private String expression(String type, int depth) {
        String text = depth == 0 ? pick(LEAVES.get(type)) : operation(type, depth - 1);
        if (!dice.chance(1, 8)) {
            return "((" + type + ") (" + text + "))";
        }
        // What javac cannot fold through a variable, TeaVM's optimiser gets.
        String local = "v" + locals++;
        statements.append("%s %s = %s; ".formatted(type, local, text));
        if (dice.chance(1, 3)) {
            statements.append("%s %s= %s; ".formatted(local, pick(words("+ - * /")), pick(LEAVES.get(pick(TYPES)))));
        }
        return "(" + local + ")";
    }

    private String operation(String type, int depth) {
        String other = "#" + pick(TYPES);
        String form = switch (dice.below(10)) {
            case 0, 1 -> "(" + type + ") " + other;
            case 2 -> condition(other) + " ? # : #";
            case 3 -> pick(OF_ONE.get(type));
            case 4 -> pick(isFloating(type) ? OF_FLOATING : OF_WHOLE);
            default -> pick(OF_ANY);
        };
        return OPERAND.matcher(form)
                .replaceAll(operand -> expression(Objects.requireNonNullElse(operand.group(1), type), depth));
    }

    private String condition(String operand) {
        String comparison = operand + " " + pick(words("< <= == != >= >")) + " " + operand;
        return pick(List.of(
                comparison,
                "!(" + comparison + ")",
                comparison + " || !(" + comparison + ")",
                "Float.isFinite(#float) && " + comparison));
    }

    private String pick(List<String> choices) {
        return choices.get(dice.below(choices.size()));
    }

    private static boolean isFloating(String type) {
        return TYPES.indexOf(type) >= 2;
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    private static List<String> forms(String text) {
        return List.of(text.split("; ", -1));
    }
}
