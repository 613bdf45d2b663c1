package dev.isotick.internal.server.config;

import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import org.apache.commons.text.similarity.LevenshteinDistance;
import picocli.CommandLine.Model.OptionSpec;

/** Finds the option that a name was meant for, however its words are joined: public-url, public_url or publicUrl. */
final class OptionNames {
    private OptionNames() {}

    /** A name that is a part of an option's, as "token" is, counts as nearer than one that only looks like it. */
    static OptionSpec nearest(String name) {
        return Collections.min(FlagOptions.ALL, Comparator.comparingDouble(option -> {
            int edits = edits(name, option);
            return edits > 0 && plain(key(option)).contains(plain(name)) ? 1 + edits / 100.0 : edits;
        }));
    }

    /** Returns how many letters must be added, dropped or changed. Picocli's own suggestions compare only the first two. */
    static int edits(String name, OptionSpec option) {
        return LevenshteinDistance.getDefaultInstance().apply(plain(name), plain(key(option)));
    }

    /** Returns an option's name without its dashes. */
    static String key(OptionSpec option) {
        return option.longestName().substring(2);
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }
}
