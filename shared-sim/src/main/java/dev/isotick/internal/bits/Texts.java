package dev.isotick.internal.bits;

import java.util.ArrayList;
import java.util.List;

/** What {@code String.split} does, without the regular expressions that it would bring into a page. */
public final class Texts {
    private Texts() {}

    /** Returns the parts between a mark. An empty text has none. */
    public static String[] split(String text, char mark) {
        List<String> parts = new ArrayList<>();
        for (int from = 0; from < text.length(); ) {
            int to = (text + mark).indexOf(mark, from);
            parts.add(text.substring(from, to));
            from = to + 1;
        }
        return parts.toArray(new String[0]);
    }
}
