package dev.isotick.page;

import dev.isotick.internal.browser.JsObject;
import dev.isotick.level.Tile;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** A picture from the game's folder, or a part of one. Get one from {@link Page#image} or {@link Sheet#frame}. */
public final class Image {
    private static final int FLIP_X = 1;
    private static final int FLIP_Y = 2;
    private static final int FLIP_DIAGONAL = 4;

    /** It gives null for an image that is missing. */
    private final Supplier<@Nullable JSObject> file;

    private final int xPx;
    private final int yPx;

    /** 0 for the whole file, whose size is not known until it has loaded. */
    private final int widthPx;

    private final int heightPx;
    private final int flips;

    Image(Supplier<@Nullable JSObject> file, int xPx, int yPx, int widthPx, int heightPx, int flips) {
        this.file = file;
        this.xPx = xPx;
        this.yPx = yPx;
        this.widthPx = widthPx;
        this.heightPx = heightPx;
        this.flips = flips;
    }

    static Image of(Supplier<@Nullable JSObject> file, Tile tile, Tile.Picture picture) {
        int flips = (tile.flippedX() ? FLIP_X : 0)
                | (tile.flippedY() ? FLIP_Y : 0)
                | (tile.flippedDiagonally() ? FLIP_DIAGONAL : 0);
        return new Image(file, picture.xPx(), picture.yPx(), picture.widthPx(), picture.heightPx(), flips);
    }

    /** Returns its width in its own pixels, once the page has started. */
    public int widthPx() {
        return (flips & FLIP_DIAGONAL) == 0 ? sourceWidthPx() : sourceHeightPx();
    }

    /** Returns its height in its own pixels, once the page has started. */
    public int heightPx() {
        return (flips & FLIP_DIAGONAL) == 0 ? sourceHeightPx() : sourceWidthPx();
    }

    /** Returns it with left and right swapped if {@code x}, and top and bottom if {@code y}. */
    public Image flipped(boolean x, boolean y) {
        return new Image(file, xPx, yPx, widthPx, heightPx, flips ^ (x ? FLIP_X : 0) ^ (y ? FLIP_Y : 0));
    }

    /** @param snapped whether its edges go on the screen's own pixels, so that no seam shows between neighbours */
    void draw(CanvasRenderingContext2D context, double x, double y, double width, double height, boolean snapped) {
        JSObject source = file.get();
        if (source != null) {
            draw(context, source, xPx, yPx, sourceWidthPx(), sourceHeightPx(), x, y, width, height, flips, snapped);
        }
    }

    private int sourceWidthPx() {
        return widthPx != 0 ? widthPx : measure("width");
    }

    private int sourceHeightPx() {
        return heightPx != 0 ? heightPx : measure("height");
    }

    private int measure(String side) {
        JsObject source = (JsObject) file.get();
        return source == null ? 0 : (int) source.number(side);
    }

    @JSBody(
            params = {"context", "image", "sx", "sy", "sw", "sh", "x", "y", "w", "h", "flips", "snapped"},
            script = """
            var left = x, top = y, right = x + w, bottom = y + h, m = snapped && context.getTransform();
            if (m && m.a && m.d && !m.b && !m.c) {
              left = (Math.round(left * m.a + m.e) - m.e) / m.a;
              right = (Math.round(right * m.a + m.e) - m.e) / m.a;
              top = (Math.round(top * m.d + m.f) - m.f) / m.d;
              bottom = (Math.round(bottom * m.d + m.f) - m.f) / m.d;
            }
            if (flips) {
              var across = flips & 1 ? left - right : right - left, down = flips & 2 ? top - bottom : bottom - top;
              var fromX = flips & 1 ? right : left, fromY = flips & 2 ? bottom : top;
              context.save();
              if (flips & 4) context.transform(0, down, across, 0, fromX, fromY);
              else context.transform(across, 0, 0, down, fromX, fromY);
              context.drawImage(image, sx, sy, sw, sh, 0, 0, 1, 1);
              context.restore();
            } else {
              context.drawImage(image, sx, sy, sw, sh, left, top, right - left, bottom - top);
            }""")
    private static native void draw(
            CanvasRenderingContext2D context,
            JSObject image,
            int sx,
            int sy,
            int sw,
            int sh,
            double x,
            double y,
            double w,
            double h,
            int flips,
            boolean snapped);
}
