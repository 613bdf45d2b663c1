package dev.isotick.games.frontier.view;

/** One surface's colours from fog to full light, made once, so that lighting costs a look-up. */
final class Shades {
    static final int STEPS = 28;

    private final String[] colors = new String[STEPS + 1];

    /** Takes the colours in the fog, half lit and fully lit, each as {@code 0xRRGGBB}. */
    Shades(int dark, int dim, int bright) {
        int half = STEPS / 2;
        for (int step = 0; step <= STEPS; step++) {
            int color = step <= half ? mix(dark, dim, step, half) : mix(dim, bright, step - half, half);
            colors[step] = "#" + Integer.toHexString(0x1000000 | color).substring(1);
        }
    }

    String at(double light) {
        return colors[(int) (Math.max(0, Math.min(1, light)) * STEPS + 0.5)];
    }

    private static int mix(int from, int to, int part, int whole) {
        int mixed = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            mixed |= (((from >> shift & 255) * (whole - part) + (to >> shift & 255) * part) / whole) << shift;
        }
        return mixed;
    }
}
