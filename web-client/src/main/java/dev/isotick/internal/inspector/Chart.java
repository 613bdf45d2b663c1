package dev.isotick.internal.inspector;

import dev.isotick.internal.browser.Browser;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** A figure and its recent past: the newest value in words, over a line that scales to its peak. */
final class Chart {
    private static final int SAMPLES = 60;
    private static final int HEIGHT = 100;

    private final double leastScale;
    private final HTMLElement figure;
    private final HTMLElement area;
    private final HTMLElement line;
    private final double[] samples = new double[SAMPLES];
    private int count;

    /** Adds itself to an element, whose CSS colour it takes. */
    Chart(HTMLElement parent, double leastScale) {
        this.leastScale = leastScale;
        figure = Browser.append(parent, "b", "figure", "");
        HTMLElement svg = draw(parent, "svg", "chart");
        svg.setAttribute("viewBox", "0 0 " + (SAMPLES - 1) + " " + HEIGHT);
        svg.setAttribute("preserveAspectRatio", "none");
        svg.setAttribute("aria-hidden", "true");
        area = draw(svg, "path", "area");
        line = draw(svg, "path", "line");
    }

    /** Makes one in a labelled tile of its own. */
    static Chart tile(String parentId, String label, String colour, double leastScale) {
        HTMLElement tile = Browser.append(Browser.element(parentId), "div", "tile " + colour, "");
        Browser.append(tile, "span", "", label);
        return new Chart(tile, leastScale);
    }

    void add(double sample, String words) {
        Formats.set(figure, words);
        System.arraycopy(samples, 1, samples, 0, SAMPLES - 1);
        samples[SAMPLES - 1] = Math.max(0, sample);
        count = Math.min(SAMPLES, count + 1);
        double scale = leastScale;
        for (double each : samples) {
            scale = Math.max(scale, 1.15 * each);
        }
        StringBuilder path = new StringBuilder();
        for (int x = SAMPLES - count; x < SAMPLES; x++) {
            path.append(path.length() == 0 ? 'M' : 'L')
                    .append(x)
                    .append(' ')
                    .append(HEIGHT - (int) (HEIGHT * samples[x] / scale));
        }
        line.setAttribute("d", path.toString());
        area.setAttribute("d", path + "V" + HEIGHT + "H" + (SAMPLES - count) + "Z");
    }

    @JSBody(
            params = {"parent", "tag", "className"},
            script = """
            var shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
            shape.setAttribute('class', className);
            return parent.appendChild(shape);""")
    private static native HTMLElement draw(HTMLElement parent, String tag, String className);
}
