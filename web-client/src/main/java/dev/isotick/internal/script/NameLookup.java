package dev.isotick.internal.script;

import java.util.List;
import java.util.function.Function;

/** Finds what a script named. With no compiler to catch a slip, the error lists what there is. */
final class NameLookup {
    private NameLookup() {}

    static <T> T named(String name, List<? extends T> all, Function<T, String> nameOf, String what) {
        StringBuilder names = new StringBuilder();
        for (T each : all) {
            if (nameOf.apply(each).equals(name)) {
                return each;
            }
            names.append(names.length() == 0 ? "there is " : ", ").append(nameOf.apply(each));
        }
        throw new IllegalArgumentException(
                "'" + name + "' is not " + what + ": " + (names.length() == 0 ? "there is none" : names));
    }
}
