package dev.isotick.level;

import dev.isotick.internal.json.Json;
import dev.isotick.math.Fix;

/** What a layer has after taking in the groups around it. Offsets are in tiles. */
record Group(String path, int x, int y, int opacity, boolean visible, MapProperties properties) {
    static final Group ROOT = new Group("", 0, 0, Fix.ONE, true, MapProperties.NONE);

    String pathOf(Json layer) {
        return (path.isEmpty() ? "" : path + "/") + layer.text("name", "");
    }

    Group enter(MapPart layer, MapReader map) {
        Json json = layer.json();
        return new Group(
                pathOf(json),
                MapReader.sum(layer, x, json.fix("offsetx", map.tileWidthPx)),
                MapReader.sum(layer, y, json.fix("offsety", map.tileHeightPx)),
                json.has("opacity") ? Fix.mul(opacity, json.fix("opacity", 1)) : opacity,
                visible && json.flag("visible", true),
                properties.under(MapProperties.of(layer)));
    }
}
