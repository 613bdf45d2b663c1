package dev.isotick.internal.browser;

import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** A canvas with one of its pixels for each of the screen's, at any size, zoom and pixel ratio. */
public final class SharpCanvas {
    public final CanvasRenderingContext2D context;

    private final HTMLCanvasElement canvas;
    private double width = 1;
    private double height = 1;

    public SharpCanvas(String id) {
        canvas = (HTMLCanvasElement) Browser.element(id);
        context = (CanvasRenderingContext2D) canvas.getContext("2d");
    }

    /** Follows the element's size. Call it before each frame: no one event reports every way in which it can change. */
    public void fit() {
        JsObject box = Browser.box(canvas);
        width = Math.max(1, box.number("width"));
        height = Math.max(1, box.number("height"));
        double ratio = Window.current().getDevicePixelRatio();
        int pixelsWide = (int) (width * ratio + 0.5);
        int pixelsHigh = (int) (height * ratio + 0.5);
        if (canvas.getWidth() != pixelsWide || canvas.getHeight() != pixelsHigh) {
            canvas.setWidth(pixelsWide);
            canvas.setHeight(pixelsHigh);
        }
    }

    /** Has drawing use CSS pixels. */
    public void usePixels() {
        context.setTransform(canvas.getWidth() / width, 0, 0, canvas.getHeight() / height, 0, 0);
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }
}
