package dev.isotick.page;

import dev.isotick.internal.bits.CodePoints;
import dev.isotick.internal.browser.Browser;
import dev.isotick.internal.browser.JsObject;
import dev.isotick.internal.browser.SharpCanvas;
import dev.isotick.physics.Shape;
import java.util.LinkedHashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasGradient;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Draws on the page's canvas. Colours are CSS, and angles are radians. Each layer starts with a clean state. */
public final class Graphics {
    /** Which part of a text is at the point that it is drawn at. */
    public enum Align {
        /** Its start. */
        LEFT,
        /** Its middle. */
        CENTER,
        /** Its end. */
        RIGHT
    }

    /** Text is set at this size and scaled, since browsers round the tiny sizes that world units would need. */
    private static final int FONT_PX = 32;

    private static final int GLOW_PX = 64;

    private final Camera camera;
    private final boolean pixelArt;
    private final SharpCanvas canvas = new SharpCanvas("stage");
    final CanvasRenderingContext2D context = canvas.context;
    private final Map<String, HTMLCanvasElement> glows = new LinkedHashMap<>();
    private double seconds = Browser.nowMs() / 1000;
    private double frameSeconds;

    Graphics(Camera camera, boolean pixelArt) {
        this.pixelArt = pixelArt;
        this.camera = camera;
    }

    /** Returns the camera. */
    public Camera camera() {
        return camera;
    }

    /** Returns the screen's width in CSS pixels. */
    public double width() {
        return camera.screenWidth;
    }

    /** Returns the screen's height in CSS pixels. */
    public double height() {
        return camera.screenHeight;
    }

    /** Returns the time since the page was opened, for animation. */
    public double seconds() {
        return seconds;
    }

    /** Returns the time since the last frame, at most a tenth of a second. */
    public double frameSeconds() {
        return frameSeconds;
    }

    /** Sets how opaque what follows is, from 0 to 1. */
    public void alpha(double alpha) {
        context.setGlobalAlpha(Math.max(0, Math.min(1, alpha)));
    }

    /** Has what follows add its light to what is beneath, or cover it as usual. */
    public void additive(boolean on) {
        context.setGlobalCompositeOperation(on ? "lighter" : "source-over");
    }

    /** Moves the origin, then turns and scales about it, until the matching {@link #pop}. */
    public void push(double x, double y, double angle, double scale) {
        double cos = Math.cos(angle) * scale;
        double sin = Math.sin(angle) * scale;
        context.save();
        context.transform(cos, sin, -sin, cos, x, y);
    }

    /** Undoes the last {@link #push}, and any change of state since. */
    public void pop() {
        context.restore();
    }

    /** Fills a rectangle, given its top left corner. */
    public void fillRect(double x, double y, double width, double height, String color) {
        context.setFillStyle(color);
        context.fillRect(x, y, width, height);
    }

    /** Outlines a rectangle, given its top left corner. */
    public void strokeRect(double x, double y, double width, double height, double lineWidth, String color) {
        context.beginPath();
        context.rect(x, y, width, height);
        stroke(lineWidth, color);
    }

    /** Fills a rectangle with round corners. */
    public void fillRoundRect(double x, double y, double width, double height, double corner, String color) {
        double radius = Math.max(0, Math.min(corner, Math.min(width, height) / 2));
        context.beginPath();
        context.moveTo(x + radius, y);
        context.arcTo(x + width, y, x + width, y + height, radius);
        context.arcTo(x + width, y + height, x, y + height, radius);
        context.arcTo(x, y + height, x, y, radius);
        context.arcTo(x, y, x + width, y, radius);
        fill(color);
    }

    /** Fills a circle. */
    public void fillCircle(double x, double y, double radius, String color) {
        context.beginPath();
        context.arc(x, y, Math.max(0, radius), 0, 2 * Math.PI);
        fill(color);
    }

    /** Outlines a circle. */
    public void strokeCircle(double x, double y, double radius, double lineWidth, String color) {
        arc(x, y, radius, 0, 2 * Math.PI, lineWidth, color);
    }

    /** Draws part of a circle's outline, clockwise from one angle to another. */
    public void arc(double x, double y, double radius, double from, double to, double lineWidth, String color) {
        context.beginPath();
        context.arc(x, y, Math.max(0, radius), from, to);
        stroke(lineWidth, color);
    }

    /** Draws a line with round ends. */
    public void line(double x1, double y1, double x2, double y2, double lineWidth, String color) {
        context.beginPath();
        context.moveTo(x1, y1);
        context.lineTo(x2, y2);
        stroke(lineWidth, color);
    }

    /** Fills a polygon, given x and y of each corner in turn. */
    public void fillPolygon(double[] corners, String color) {
        trace(corners);
        fill(color);
    }

    /** Outlines a polygon, given x and y of each corner in turn. */
    public void strokePolygon(double[] corners, double lineWidth, String color) {
        trace(corners);
        stroke(lineWidth, color);
    }

    /** Fills the solid parts of a shape, about the origin that {@link #push} has set. An edge is drawn two pixels wide. */
    public void fillShape(Shape shape, String color) {
        shape.forEachPart((corners, radius, sensor) -> {
            if (!sensor) {
                trace(corners, radius);
                fill(color);
                stroke((corners.length == 4 && radius == 0 ? 2 : 0.5) / camera.scale(), color);
            }
        });
    }
    /** Draws a soft light that fades to nothing at a radius. Each colour is cached, so use few. */
    public void glow(double x, double y, double radius, String color) {
        HTMLCanvasElement glow = glows.get(color);
        if (glow == null) {
            glow = newGlow(color);
            glows.put(color, glow);
        }
        context.drawImage(glow, x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** Draws an image to fill a rectangle, given its top left corner. */
    public void image(Image image, double x, double y, double width, double height) {
        image.draw(context, x, y, width, height, false);
    }

    /** Draws an image with its edges on the screen's own pixels, so that no seam shows between it and the next. */
    public void tile(Image image, double x, double y, double width, double height) {
        image.draw(context, x, y, width, height, true);
    }

    /** Draws one line of text, with its middle at {@code y}. */
    public void text(String text, double x, double y, double size, Align align, String color) {
        push(x, y, 0, size / FONT_PX);
        context.setTextAlign(align == Align.LEFT ? "left" : align == Align.RIGHT ? "right" : "center");
        context.setFillStyle(color);
        context.fillText(text, 0, 0);
        pop();
    }

    /** Returns how wide a text would be. */
    public double textWidth(String text, double size) {
        return context.measureText(text).getWidth() * size / FONT_PX;
    }

    /** Returns a text, or as much of it as fits in a width with an ellipsis. */
    public String shorten(String text, double size, double width) {
        String shown = text;
        for (int keep = text.length() - 1; keep > 0 && textWidth(shown, size) > width; keep--) {
            shown = CodePoints.cut(text, keep) + "…";
        }
        return shown;
    }

    void beginFrame(String background) {
        double now = Browser.nowMs() / 1000;
        frameSeconds = Math.min(0.1, now - seconds);
        seconds = now;
        canvas.fit();
        camera.screenWidth = canvas.width();
        camera.screenHeight = canvas.height();

        usePixels();
        context.setFont("600 " + FONT_PX + "px system-ui, sans-serif");
        context.setTextBaseline("middle");
        context.setLineCap("round");
        context.setLineJoin("round");
        smooth(context, !pixelArt);
        fillRect(0, 0, width(), height(), background);
    }

    /** Returns the least rectangle, in the units that drawing has now, that holds all of the screen. */
    Area inSight() {
        JsObject box = sight(context);
        return new Area(box.number("left"), box.number("top"), box.number("right"), box.number("bottom"));
    }

    void fade(double share) {
        alpha(context.getGlobalAlpha() * share);
    }

    void usePixels() {
        canvas.usePixels();
        alpha(1);
        additive(false);
    }

    void useWorldUnits() {
        usePixels();
        context.transform(camera.scale(), 0, 0, camera.scale(), camera.screenX(0), camera.screenY(0));
    }

    void strokePart(double[] corners, double radius, double lineWidth, String color) {
        trace(corners, radius);
        stroke(lineWidth, color);
    }

    /** Only a circle or a capsule has a radius. */
    private void trace(double[] corners, double radius) {
        if (radius == 0) {
            trace(corners);
            return;
        }
        int last = corners.length - 2;
        double across = Math.atan2(corners[last + 1] - corners[1], corners[last] - corners[0]) + Math.PI / 2;
        context.beginPath();
        context.arc(corners[0], corners[1], radius, across, across + Math.PI);
        context.arc(corners[last], corners[last + 1], radius, across - Math.PI, across);
        context.closePath();
    }

    private void trace(double[] corners) {
        context.beginPath();
        for (int i = 0; i + 1 < corners.length; i += 2) {
            context.lineTo(corners[i], corners[i + 1]);
        }
        context.closePath();
    }

    private void fill(String color) {
        context.setFillStyle(color);
        context.fill();
    }

    private void stroke(double lineWidth, String color) {
        context.setLineWidth(lineWidth);
        context.setStrokeStyle(color);
        context.stroke();
    }

    @JSBody(
            params = {"context", "on"},
            script = "context.imageSmoothingEnabled = on;")
    private static native void smooth(CanvasRenderingContext2D context, boolean on);

    @JSBody(params = "context", script = """
var back = context.getTransform().inverse(), canvas = context.canvas;
var corners = [0, 1, 2, 3].map(function (i) { return back.transformPoint({x: i % 2 * canvas.width, y: (i >> 1) * canvas.height}); });
return new DOMQuad(corners[0], corners[1], corners[2], corners[3]).getBounds();""")
    private static native JsObject sight(CanvasRenderingContext2D context);

    private static HTMLCanvasElement newGlow(String color) {
        HTMLCanvasElement glow = (HTMLCanvasElement) Browser.create("canvas", "");
        glow.setWidth(2 * GLOW_PX);
        glow.setHeight(2 * GLOW_PX);
        CanvasRenderingContext2D brush = (CanvasRenderingContext2D) glow.getContext("2d");
        CanvasGradient fade = brush.createRadialGradient(GLOW_PX, GLOW_PX, 0, GLOW_PX, GLOW_PX, GLOW_PX);
        fade.addColorStop(0, "#000");
        fade.addColorStop(0.35, "#0006");
        fade.addColorStop(0.7, "#0001");
        fade.addColorStop(1, "#0000");
        brush.setFillStyle(fade);
        brush.fillRect(0, 0, 2 * GLOW_PX, 2 * GLOW_PX);
        brush.setGlobalCompositeOperation("source-in");
        brush.setFillStyle(color);
        brush.fillRect(0, 0, 2 * GLOW_PX, 2 * GLOW_PX);
        return glow;
    }
}
