package dev.isotick.internal.server.config;

import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;

/** Turns a setting's text into its value. A refusal's words follow the setting's name, as "must be 0 to 9" does. */
final class Converters {
    private static final Map<Class<?>, ITypeConverter<?>> BY_TYPE = Map.of(
            boolean.class,
            Converters::toggle,
            Boolean.class,
            Converters::toggle,
            Path.class,
            Path::of,
            URI.class,
            Addresses::web,
            InetAddress.class,
            Addresses::resolve,
            Network.class,
            Network::parse);

    private Converters() {}

    /** Returns the converter that an annotated field names, or else the one for its range or its type. */
    static ITypeConverter<?> of(OptionSpec field) {
        Range range = ((Field) field.userObject()).getAnnotation(Range.class);
        if (range != null) {
            return text -> number(text, range);
        }
        return field.converters().length > 0
                ? field.converters()[0]
                : Objects.requireNonNull(BY_TYPE.get(field.auxiliaryTypes()[0]));
    }

    static String oneOf(String text, String... choices) {
        String choice = text.toLowerCase(Locale.ROOT);
        if (!List.of(choices).contains(choice)) {
            throw new IllegalArgumentException("must be "
                    + String.join(", ", choices).replaceFirst(", (\\w+)$", " or $1") + ", not '" + text + "'");
        }
        return choice;
    }

    private static int number(String text, Range range) {
        if (!text.matches("-?[0-9]{1,18}")
                || Long.parseLong(text) < range.min()
                || Long.parseLong(text) > range.max()) {
            throw new IllegalArgumentException(
                    "must be a whole number from " + range.min() + " to " + range.max() + ", not '" + text + "'");
        }
        return Integer.parseInt(text);
    }

    private static boolean toggle(String text) {
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "true", "yes", "on", "1" -> true;
            case "false", "no", "off", "0" -> false;
            default -> throw new IllegalArgumentException("must be true or false, not '" + text + "'");
        };
    }
}
