package dev.isotick.benchmarks;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Draws a comparison as SVG: a panel for each figure, and in it a bar for each contender, from zero. */
final class BarChart {
    private static final int PANEL_WIDTH = 470;
    private static final int PANEL_HEIGHT = 164;
    private static final int MARGIN = 16;
    private static final int NAME_WIDTH = 156;
    private static final int LONGEST_BAR = 230;
    private static final int ROW_HEIGHT = 24;

    /** The pointer has {@code *} in place of the contender. */
    private record Panel(String title, String pointer) {}

    private static final List<Panel> PANELS = List.of(
            new Panel("Server CPU, ms a second for 100 clients", "/rooms/*/cpuMsPerSecPer100Clients"),
            new Panel("Clients held on two cores (more is better)", "/clientsHeld/*"),
            new Panel("Bytes a second down, 40 entities", "/rooms/*/downBytesPerClientSec"),
            new Panel("Bytes a second down, 1,016 entities", "/crowd/*/downBytesPerClientSec"),
            new Panel("Resident memory, MiB", "/rooms/*/rssMiB"),
            new Panel("Bytes a second up", "/rooms/*/upBytesPerClientSec"));

    private final StringBuilder svg = new StringBuilder();

    private BarChart() {}

    static String of(JsonNode comparison) {
        BarChart chart = new BarChart();
        chart.line(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='13'>",
                2 * PANEL_WIDTH, PANELS.size() / 2 * PANEL_HEIGHT + MARGIN);
        chart.line("<rect width='100%%' height='100%%' fill='white'/>");
        for (int i = 0; i < PANELS.size(); i++) {
            chart.draw(PANELS.get(i), comparison, MARGIN + i % 2 * PANEL_WIDTH, MARGIN + i / 2 * PANEL_HEIGHT);
        }
        chart.line("</svg>");
        return chart.svg.toString();
    }

    private void draw(Panel panel, JsonNode comparison, int left, int top) {
        ToDoubleFunction<Contender> value = contender ->
                comparison.at(panel.pointer.replace("*", contender.id())).asDouble();
        double most = Stream.of(Contender.values()).mapToDouble(value).reduce(1, Math::max);
        line("<text x='%d' y='%d' font-weight='bold'>%s</text>", left, top + 12, panel.title);
        for (Contender contender : Contender.values()) {
            int y = top + (1 + contender.ordinal()) * ROW_HEIGHT;
            double length = Math.max(1, LONGEST_BAR * value.applyAsDouble(contender) / most);
            line("<text x='%d' y='%d'>%s</text>", left, y + 13, contender.title);
            line(
                    "<rect x='%d' y='%d' width='%.1f' height='17' fill='%s'/>",
                    left + NAME_WIDTH, y, length, contender == Contender.COLYSEUS ? "#8b949e" : "#1f6feb");
            line(
                    "<text x='%.1f' y='%d'>%,.0f</text>",
                    left + NAME_WIDTH + length + 6, y + 13, value.applyAsDouble(contender));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only use of its library.
    private void line(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
