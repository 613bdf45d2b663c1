package dev.isotick.e2e;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Several fingers on a tab's screen, as the browser gets them from a real one. */
final class Fingers {
    private final CDPSession screen;
    private final Map<Integer, String> down = new TreeMap<>();

    Fingers(Tab tab) {
        screen = tab.page.context().newCDPSession(tab.page);
    }

    Fingers put(int finger, double x, double y) {
        boolean isNew = down.put(finger, "{id: " + finger + ", x: " + x + ", y: " + y + "}") == null;
        return send(isNew ? "touchStart" : "touchMove", down.values());
    }

    Fingers lift(int finger) {
        return send("touchEnd", List.of(down.remove(finger)));
    }

    private Fingers send(String type, Collection<String> points) {
        screen.send(
                "Input.dispatchTouchEvent",
                JsonParser.parseString("{type: " + type + ", touchPoints: " + points + "}")
                        .getAsJsonObject());
        return this;
    }
}
