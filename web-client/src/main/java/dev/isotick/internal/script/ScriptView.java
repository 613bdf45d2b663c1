package dev.isotick.internal.script;

import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.client.view.Row;
import dev.isotick.internal.client.view.Stage;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.RowShape;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;

/** The view as plain objects. An entity keeps its object for as long as it is shown, so a script can key a map by it. */
final class ScriptView {
    private final Layout layout;
    private final JsObject byId = JsObject.object();
    private final JsObject globals = JsObject.object();
    private JsObject removed = JsObject.array();

    ScriptView(Layout layout) {
        this.layout = layout;
    }

    void remove(int id) {
        JsObject gone = byId.take(String.valueOf(id));
        if (gone != null) {
            removed.add(gone);
        }
    }

    /** Takes everything off, for a session that starts from nothing. */
    void clear() {
        for (String id : byId.keys()) {
            remove(Integer.parseInt(id));
        }
    }

    JsObject show(Stage stage) {
        JsObject added = JsObject.array();
        JsObject entities = JsObject.object();
        for (RowShape shape : layout.shapes) {
            if (shape.isPrefab()) {
                JsObject list = JsObject.array();
                for (EntityView entity : stage.entities(shape)) {
                    list.add(show(entity, shape, added));
                }
                entities.put(shape.name, list);
            }
        }
        JsObject view = JsObject.object()
                .number("tick", stage.tick())
                .put("globals", Fields.show((Row) stage.globals(), globals))
                .put("players", JsObject.array())
                .put("me", null)
                .put("entities", entities)
                .put("added", added)
                .put("removed", removed);
        removed = JsObject.array();
        for (PlayerView player : stage.players()) {
            JsObject shown = JsObject.object()
                    .number("seat", player.seat())
                    .text("name", player.name())
                    .text("color", player.color())
                    .flag("computer", player.computer())
                    .flag("mine", player.mine());
            view.get("players").add(Fields.show((Row) player, shown));
            if (player.equals(stage.me())) {
                view.put("me", shown);
            }
        }
        return view;
    }

    private JsObject show(EntityView entity, RowShape shape, JsObject added) {
        JsObject shown = byId.child(String.valueOf(entity.id()));
        if (shown.text("prefab").isEmpty()) {
            added.add(shown.text("prefab", shape.name).number("id", entity.id()));
        }
        return Fields.show(
                (Row) entity,
                shown.number("owner", entity.ownerSeat())
                        .text("ownerColor", entity.ownerColor())
                        .flag("mine", entity.mine()));
    }
}
