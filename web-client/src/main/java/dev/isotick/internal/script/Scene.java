package dev.isotick.internal.script;

import dev.isotick.internal.browser.Json;
import dev.isotick.internal.present.Row;
import dev.isotick.internal.present.Stage;
import dev.isotick.internal.store.Layout;
import dev.isotick.internal.store.Shape;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;

/** The view as plain objects. An entity keeps its object for as long as it is shown, so a script can key a map by it. */
final class Scene {
    private final Layout layout;
    private final Json byId = Json.object();
    private final Json globals = Json.object();
    private Json removed = Json.array();

    Scene(Layout layout) {
        this.layout = layout;
    }

    void remove(int id) {
        Json gone = byId.take(String.valueOf(id));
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

    Json show(Stage stage) {
        Json added = Json.array();
        Json entities = Json.object();
        for (Shape shape : layout.shapes) {
            if (shape.isPrefab()) {
                Json list = Json.array();
                for (EntityView entity : stage.entities(shape)) {
                    list.add(show(entity, shape, added));
                }
                entities.put(shape.name, list);
            }
        }
        Json view = Json.object()
                .number("tick", stage.tick())
                .put("globals", Fields.show((Row) stage.globals(), globals))
                .put("players", Json.array())
                .put("me", null)
                .put("entities", entities)
                .put("added", added)
                .put("removed", removed);
        removed = Json.array();
        for (PlayerView player : stage.players()) {
            Json shown = Json.object()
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

    private Json show(EntityView entity, Shape shape, Json added) {
        Json shown = byId.child(String.valueOf(entity.id()));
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
