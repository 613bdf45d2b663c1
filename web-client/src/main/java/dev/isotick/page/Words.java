package dev.isotick.page;

import dev.isotick.internal.browser.Translation;

/** A game's words in the player's language. They come from {@code words/LANGUAGE.json} in its folder, as the page's own do. */
public final class Words {
    private Words() {}

    /** Returns what the table has for an English text, or else that text. Each value goes where it has <code>{0}</code>, <code>{1}</code> and so on. */
    public static String say(String english, Object... values) {
        String words = Translation.say(english);
        StringBuilder filled = new StringBuilder();
        // In one pass, since a value may be a name with braces in it.
        for (int at = 0; at < words.length(); at++) {
            int index = words.charAt(at) == '{' && words.startsWith("}", at + 2) ? words.charAt(at + 1) - '0' : -1;
            if (index >= 0 && index < values.length) {
                filled.append(values[index]);
                at += 2;
            } else {
                filled.append(words.charAt(at));
            }
        }
        return filled.toString();
    }
}
