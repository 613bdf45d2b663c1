package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The children of an element, kept in step with a list that keeps arriving. An item keeps its elements for as long as it
 * stays, so a click, the focus and a selection all survive the next poll.
 */
final class Rows {
    /** Fills a new element, and returns what brings it up to date. */
    interface Maker {
        Consumer<JsObject> make(HTMLElement row, JsObject first);
    }

    private record Row(HTMLElement element, Consumer<JsObject> update) {}

    private final HTMLElement parent;
    private final String tag;
    private final Function<JsObject, String> key;
    private final Maker maker;
    private Map<String, Row> shown = new HashMap<>();

    Rows(String parentId, String tag, Function<JsObject, String> key, Maker maker) {
        this.parent = Browser.element(parentId);
        this.tag = tag;
        this.key = key;
        this.maker = maker;
    }

    static List<JsObject> list(JsObject array) {
        List<JsObject> items = new ArrayList<>();
        for (int i = 0; i < array.size(); i++) {
            items.add(array.at(i));
        }
        return items;
    }

    static HTMLElement cell(HTMLElement row, String className) {
        return Browser.append(row, "td", className, "");
    }

    void show(List<JsObject> items) {
        Map<String, Row> kept = new LinkedHashMap<>();
        for (JsObject item : items) {
            String name = key.apply(item);
            Row row = shown.remove(name);
            if (row == null) {
                HTMLElement element = Browser.create(tag, "");
                row = new Row(element, maker.make(element, item));
            }
            row.update.accept(item);
            kept.put(name, row);
        }
        shown.values().forEach(gone -> gone.element.delete());
        shown = kept;
        int at = 0;
        for (Row row : kept.values()) {
            place(parent, row.element, at++);
        }
    }

    @JSBody(
            params = {"parent", "child", "index"},
            script = """
            if (parent.children[index] !== child) parent.insertBefore(child, parent.children[index] || null);""")
    private static native void place(HTMLElement parent, HTMLElement child, int index);
}
