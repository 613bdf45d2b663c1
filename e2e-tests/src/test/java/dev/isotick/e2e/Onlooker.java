package dev.isotick.e2e;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.regex.Pattern;

/** Reads the words that a game draws on its canvas, as a player would. It keeps them, so a brief one is not missed. */
record Onlooker(Tab tab) {
    private static final String SCRIPT = """
            window.words = new Map();
            const fillText = CanvasRenderingContext2D.prototype.fillText;
            CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
              const at = this.getTransform().transformPoint({x, y});
              words.set(text, {x: at.x / devicePixelRatio, y: at.y / devicePixelRatio});
              fillText.call(this, text, x, y);
            };""";

    static Onlooker open(Tab tab, String address) {
        tab.with(SCRIPT)
                .open(address)
                .waitUntil("a match", status -> status.get("state").asText().equals("playing"));
        return new Onlooker(tab);
    }

    boolean hasSeen(String pattern) {
        return words().stream().anyMatch(each -> each.matches(pattern));
    }

    void waitFor(String pattern) {
        Patience.until(() -> "'" + pattern + "' among " + words(), () -> hasSeen(pattern));
    }

    /** Waits for a label, and returns where it was drawn. */
    JsonNode find(String label) {
        waitFor(Pattern.quote(label));
        return tab.eval("words.get(" + Jar.JSON.valueToTree(label) + ")");
    }

    void forget() {
        tab.eval("words.clear()");
    }

    private List<String> words() {
        return List.of(Jar.JSON.convertValue(tab.eval("[...words.keys()]"), String[].class));
    }
}
