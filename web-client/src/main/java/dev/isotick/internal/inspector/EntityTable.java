package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLButtonElement;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLInputElement;

/** The live table of one prefab's entities. The server filters and pages it, and the address keeps the choice. */
final class EntityTable {
    private static final int PAGE_ROWS = 20;

    final Poll poll;

    private final HTMLInputElement filter = Browser.input("entity-filter");
    private final Rows tabs = new Rows("prefabs", "button", each -> each.text("name"), this::tab);
    private final Rows rows = new Rows("entity-rows", "tr", this::key, this::row);

    /** Where each page so far began. The last is the one that is shown. */
    private final List<String> starts = new ArrayList<>();

    private List<JsObject> columns = new ArrayList<>();
    private String prefab = Objects.requireNonNullElse(Browser.parameter("prefab"), "");
    private String where = Objects.requireNonNullElse(Browser.parameter("where"), "");
    private String shownPrefab = "";
    private String next = "";

    EntityTable(Admin admin, String room) {
        poll = new Poll(
                admin,
                500,
                () -> Admin.roomRoute(room) + "/entities?limit=" + PAGE_ROWS + "&prefab=" + Admin.encoded(prefab)
                        + "&where=" + Admin.encoded(where) + "&from="
                        + (starts.isEmpty() ? "" : starts.get(starts.size() - 1)),
                this::update,
                this::failed);
    }

    void start() {
        filter.setValue(where);
        Browser.on(Browser.element("entity-search"), "submit", event -> event.preventDefault());
        Browser.on(filter, "change", event -> choose(prefab, filter.getValue()));
        Browser.on(filter, "input", event -> {
            if (filter.getValue().isEmpty()) {
                choose(prefab, "");
            }
        });
        Browser.on(Browser.element("earlier"), "click", event -> {
            if (!starts.isEmpty()) {
                starts.remove(starts.size() - 1);
                refresh();
            }
        });
        Browser.on(Browser.element("later"), "click", event -> {
            if (!next.isEmpty()) {
                starts.add(next);
                refresh();
            }
        });
        Browser.on(Browser.element("hold"), "change", event -> refresh());
        poll.now();
    }

    private void choose(String newPrefab, String newWhere) {
        prefab = newPrefab;
        where = newWhere;
        filter.setValue(where);
        Browser.setParameter("prefab", prefab);
        Browser.setParameter("where", where.isEmpty() ? null : where);
        starts.clear();
        refresh();
    }

    private void refresh() {
        next = "";
        poll.now();
    }

    private void update(JsObject page) {
        Formats.say("filter-problem", "");
        prefab = page.text("prefab");
        next = page.text("next");
        if (!prefab.equals(shownPrefab)) {
            shownPrefab = prefab;
            showColumns(Rows.list(page.get("columns")));
        }
        tabs.show(Rows.list(page.get("prefabs")));
        rows.show(Rows.list(page.get("entities")));
        Formats.say(
                "entities-note",
                page.get("entities").size() > 0 ? "" : where.isEmpty() ? "There are none." : "None matches.");
        Formats.set(
                Browser.element("page"),
                "Page " + (starts.size() + 1) + " · tick " + Formats.whole(page.number("tick")));
        ((HTMLButtonElement) Browser.element("earlier")).setDisabled(starts.isEmpty());
        ((HTMLButtonElement) Browser.element("later")).setDisabled(next.isEmpty());
        if (Browser.input("hold").isChecked()) {
            poll.stop();
        }
    }

    /** Rows that an earlier filter matched would pass for this one's. */
    private void failed(JsObject error) {
        boolean badFilter = error.text("error").equals("bad-request");
        Formats.say("filter-problem", badFilter ? error.text("message") : "");
        if (badFilter) {
            rows.show(new ArrayList<>());
            Formats.say("entities-note", "");
        }
    }

    private void showColumns(List<JsObject> newColumns) {
        columns = newColumns;
        HTMLElement head = Browser.element("entity-head");
        head.clear();
        Browser.append(head, "th", "number", "id");
        Browser.append(head, "th", "number", "owner");
        for (JsObject column : columns) {
            HTMLElement heading = Browser.append(head, "th", "number", "");
            boolean lone = column.text("component").equals(column.text("name"));
            Browser.append(heading, "small", "", lone ? "" : column.text("component"));
            Browser.append(heading, "span", "", column.text("name"));
            heading.setAttribute("title", column.text("kind"));
        }
    }

    private Consumer<JsObject> tab(HTMLElement button, JsObject first) {
        String name = first.text("name");
        Browser.append(button, "span", "", name);
        HTMLElement count = Browser.append(button, "small", "", "");
        Browser.on(button, "click", event -> choose(name, ""));
        return each -> {
            button.setAttribute("aria-pressed", String.valueOf(name.equals(prefab)));
            Formats.set(count, Formats.whole(each.number("count")));
        };
    }

    private String key(JsObject entity) {
        return shownPrefab + " " + entity.text("id");
    }

    private Consumer<JsObject> row(HTMLElement row, JsObject first) {
        Rows.cell(row, "number faint").setTextContent(first.text("id"));
        HTMLElement owner = Rows.cell(row, "number");
        List<HTMLElement> cells = new ArrayList<>();
        for (JsObject column : columns) {
            cells.add(Rows.cell(row, "number value " + column.text("kind")));
        }
        return entity -> {
            Formats.set(owner, entity.text("owner"));
            for (int i = 0; i < cells.size(); i++) {
                String name = columns.get(i).text("name");
                Formats.set(
                        cells.get(i),
                        Formats.value(
                                entity.get("fields"),
                                name,
                                places(columns.get(i).text("kind"))));
                cells.get(i).setAttribute("title", Formats.json(entity.get("fields"), name));
            }
        };
    }

    private static int places(String kind) {
        return switch (kind) {
            case "float", "radians", "float2", "float3", "rotation", "fixed", "vec2", "vec3", "quat" -> 2;
            case "angle" -> 1;
            default -> 0;
        };
    }
}
