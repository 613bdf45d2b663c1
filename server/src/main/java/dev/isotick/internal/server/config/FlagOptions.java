package dev.isotick.internal.server.config;

import java.util.List;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The annotated fields of a {@link Config} as picocli's options, with what they all have in common. */
public final class FlagOptions {
    /** For their names, help and converters. */
    static final List<OptionSpec> ALL = of(new Config()).options();

    private FlagOptions() {}

    /** Returns options that a command can mix in, to list them in its help and to check them. */
    public static CommandSpec mixin() {
        return of(new Config());
    }

    /** Returns options that set the fields of a config. */
    static CommandSpec of(Config config) {
        CommandSpec spec = CommandSpec.create();
        CommandSpec.forAnnotatedObject(config).options().forEach(field -> spec.addOption(option(field)));
        // A value is taken as it is typed, and the last one wins.
        spec.interpolateVariables(false).parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
        return spec;
    }

    /** Refuses a bad value from a variable or a file, in words that start with where it came from. */
    static void check(OptionSpec option, String origin, String text) {
        for (String value : option.isMultiValue() ? text.split(",") : new String[] {text}) {
            convert(option.converters()[0], origin + " ", value);
        }
    }

    private static OptionSpec option(OptionSpec field) {
        ITypeConverter<?> converter = Converters.of(field);
        boolean toggle = field.typeInfo().isBoolean();
        boolean list = field.isMultiValue();
        Object usual = field.getValue();
        return OptionSpec.builder(field.names())
                .getter(field.getter())
                .setter(field.setter())
                .hasInitialValue(false)
                // If picocli knew that it was a boolean, it would not take the "no" of "--record no".
                .type(list ? List.class : Object.class)
                .converters(text -> list && text.isBlank() ? null : convert(converter, "", text))
                .splitRegex(list ? "," : "")
                .hideParamSyntax(list)
                .arity(toggle ? "0..1" : "1")
                .fallbackValue("true")
                .paramLabel(toggle ? "true|false" : field.paramLabel().replaceFirst("<.*>", "N"))
                .description(field.description()[0]
                        + (usual == null || list
                                ? ""
                                : " Default: " + usual.toString().toLowerCase(Locale.ROOT) + "."))
                .build();
    }

    private static Object convert(ITypeConverter<?> converter, String origin, String text) {
        try {
            return converter.convert(text.strip());
        } catch (Exception e) {
            // It is not kept as the cause, since it may quote a password.
            throw new IllegalArgumentException(
                    origin + Redaction.of(String.valueOf(e.getMessage()), text.strip(), false));
        }
    }
}
