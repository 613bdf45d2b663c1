package dev.isotick.page;

import dev.isotick.internal.browser.JsObject;
import dev.isotick.level.MapObject;
import org.teavm.jso.JSBody;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** Draws a map's text objects. */
final class MapTexts {
    private MapTexts() {}

    /** Draws a text in its box, whose top left corner is the origin. */
    static void draw(CanvasRenderingContext2D context, MapObject.Text text, double width, double height) {
        String font = (text.italic() ? "italic " : "") + (text.bold() ? "bold " : "") + text.sizePx() + "px ";
        context.setFillStyle(text.color());
        draw(
                context,
                JsObject.object()
                        .text("words", text.words())
                        .text("font", font)
                        .text("family", text.font())
                        .text("align", text.align())
                        .text("vertical", text.verticalAlign())
                        .flag("wraps", text.wraps())
                        .flag("under", text.underlined())
                        .flag("through", text.struckOut())
                        .number("size", text.sizePx()),
                width,
                height);
    }

    @JSBody(
            params = {"context", "text", "width", "height"},
            script = """
context.font = text.font + (/^(sans-serif|serif|monospace)$/.test(text.family) ? text.family : JSON.stringify(text.family) + ', sans-serif');
context.textAlign = 'left';
context.textBaseline = 'alphabetic';
var lines = [];
text.words.split('\\n').forEach(function (paragraph) {
  paragraph.split(' ').forEach(function (word, index) {
    var longer = lines[lines.length - 1] + ' ' + word;
    if (!index || text.wraps && context.measureText(longer).width > width) lines.push(word);
    else lines[lines.length - 1] = longer;
  });
});
var metrics = context.measureText(''), step = metrics.fontBoundingBoxAscent + metrics.fontBoundingBoxDescent;
var share = {center: 0.5, right: 1, bottom: 1}, spare = height - step * lines.length, thick = Math.max(1, text.size / 14);
context.beginPath();
context.rect(0, 0, width, height);
context.clip();
lines.forEach(function (line, index) {
  var length = context.measureText(line).width, x = (share[text.align] || 0) * (width - length);
  var y = (share[text.vertical] || 0) * spare + index * step + metrics.fontBoundingBoxAscent;
  context.fillText(line, x, y);
  if (text.under) context.fillRect(x, y + thick, length, thick);
  if (text.through) context.fillRect(x, y - 0.3 * text.size, length, thick);
});""")
    private static native void draw(CanvasRenderingContext2D context, JsObject text, double width, double height);
}
