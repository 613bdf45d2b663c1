package dev.isotick.internal.shell;

import dev.isotick.internal.browser.Translation;
import org.teavm.jso.canvas.CanvasRenderingContext2D;

/** One figure's recent samples, as a strip of bars that scales to its peak. */
final class Graph {
    private final String label;
    private final String unit;
    private final double leastScale;
    private final String color;
    private final double[] samples = new double[120];
    private int next;

    Graph(String label, String unit, double leastScale, String color) {
        this.label = Translation.say(label);
        this.unit = unit;
        this.leastScale = leastScale;
        this.color = color;
    }

    void add(double sample) {
        samples[next] = sample;
        next = (next + 1) % samples.length;
    }

    void draw(CanvasRenderingContext2D context, double top, double width, double height) {
        double scale = leastScale;
        for (double sample : samples) {
            scale = Math.max(scale, sample);
        }
        context.setFillStyle("#ffffff0d");
        context.fillRect(0, top, width, height);
        context.setFillStyle(color);
        double step = width / samples.length;
        for (int i = 0; i < samples.length; i++) {
            double bar = Math.max(0, samples[(next + i) % samples.length]) / scale * (height - 16);
            context.fillRect(i * step, top + height - bar, step, bar);
        }
        context.setFont("11px system-ui, sans-serif");
        context.setTextAlign("right");
        context.fillText(
                (int) Math.floor(samples[(next + samples.length - 1) % samples.length] + 0.5) + unit,
                width - 4,
                top + 12);
        context.setTextAlign("left");
        context.setFillStyle("#c9d2e8");
        context.fillText(label, 4, top + 12);
    }
}
