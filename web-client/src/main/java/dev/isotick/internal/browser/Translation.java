package dev.isotick.internal.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;

/** The page's words in the player's language. A table goes from the English to what is shown. */
public final class Translation {
    private static @Nullable JsObject table;

    private Translation() {}

    /** Takes the table that the page came with. */
    public static void load() {
        table = tableOfPage();
    }

    public static void use(JsObject words) {
        table = words;
    }

    public static String say(String english) {
        return table == null ? english : lookUp(table, english);
    }

    /** Translates, and then puts a value where the words have <code>{0}</code>. */
    public static String say(String english, String value) {
        return say(english).replace("{0}", value);
    }

    /** A text that the table lacks is tried a sentence at a time, and with its numbers taken out. */
    @JSBody(
            params = {"table", "english"},
            script = """
var find = function (text) {
  if (Object.hasOwn(table, text)) return table[text];
  var numbers = [], pattern = text.replace(/\\d+/g, function (number) { var index = numbers.push(number) - 1; return '{' + index + '}'; });
  return Object.hasOwn(table, pattern) ? table[pattern].replace(/\\{(\\d)\\}/g, function (all, i) { return numbers[i] || all; }) : null;
};
var whole = find(english);
return whole !== null ? whole : english.replace(/\\S[^.\\u2026!?]*[.\\u2026!?]*/g, function (sentence) { return find(sentence) || sentence; });""")
    private static native String lookUp(JsObject table, String english);

    @JSBody(script = "var words = document.getElementById('words'); return words && JSON.parse(words.textContent);")
    private static native @Nullable JsObject tableOfPage();
}
