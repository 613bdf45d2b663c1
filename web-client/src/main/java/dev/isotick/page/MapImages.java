package dev.isotick.page;

import dev.isotick.game.Asset;
import dev.isotick.internal.files.Download;
import dev.isotick.internal.files.Downloads;
import dev.isotick.level.ImageLayer;
import dev.isotick.level.TileMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A map's images, and their copies with a colour made transparent or a tint applied. Each copy is made once, when it is first drawn. */
final class MapImages {
    private record Copy(String image, String transparentColor, int tint) {}

    private final Map<String, Download> files = new LinkedHashMap<>();
    private final Map<Copy, JSObject> copies = new HashMap<>();

    MapImages(Asset<TileMap> map, Downloads downloads) {
        String folder = map.name().substring(0, map.name().lastIndexOf('/') + 1);
        downloads.afterAssets(() -> {
            List<String> used = new ArrayList<>();
            map.get().tiles().forEach(tile -> tile.pictures().forEach(picture -> used.add(picture.image())));
            map.get()
                    .allLayers()
                    .forEach(layer -> used.add(layer instanceof ImageLayer picture ? picture.image() : ""));
            for (String image : used) {
                if (!image.isEmpty()) {
                    files.put(image, downloads.image(withoutDots(folder + image)));
                }
            }
        });
    }

    /** Returns null for an image that the map's build did not find. */
    @Nullable
    JSObject get(String image, String transparentColor, int tint) {
        Download file = files.get(image);
        if (file == null || (transparentColor.isEmpty() && tint == -1)) {
            return file == null ? null : file.content();
        }
        return copies.computeIfAbsent(
                new Copy(image, transparentColor, tint), unused -> recolored(file.content(), transparentColor, tint));
    }

    /** Tiled names an image from the map's own folder, as in {@code ../art/tiles.png}. */
    private static String withoutDots(String path) {
        String plain = path;
        for (int up = plain.indexOf("/../"); up > 0 && !plain.startsWith("../"); up = plain.indexOf("/../")) {
            plain = plain.substring(0, plain.lastIndexOf('/', up - 1) + 1) + plain.substring(up + 4);
        }
        return plain;
    }

    @JSBody(
            params = {"image", "transparent", "tint"},
            script = """
var copy = Object.assign(document.createElement('canvas'), {width: image.naturalWidth, height: image.naturalHeight});
var brush = copy.getContext('2d'), unseen = parseInt(transparent.slice(1, 7), 16);
brush.drawImage(image, 0, 0);
var all = brush.getImageData(0, 0, copy.width, copy.height), bytes = all.data, shifts = [16, 8, 0, 24];
for (var at = 0; at < bytes.length; at += 4) {
  if (bytes[at] * 65536 + bytes[at + 1] * 256 + bytes[at + 2] === unseen) bytes[at + 3] = 0;
  for (var i = 0; i < 4; i++) bytes[at + i] *= (tint >>> shifts[i] & 255) / 255;
}
brush.putImageData(all, 0, 0);
return copy;""")
    private static native HTMLCanvasElement recolored(JSObject image, String transparent, int tint);
}
