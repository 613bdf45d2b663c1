package dev.isotick.games.frontier.view;

import dev.isotick.page.Graphics;

/** Pines, thickets and the camp. In the fog they are bare outlines, which is also what is cheapest to draw. */
final class Scenery {
    private static final double[] PINE = {
        0, -4, 0.75, -2.6, 0.42, -2.65, 1.15, -1.45, 0.72, -1.52, 1.5, -0.35, 0, -0.15, -1.5, -0.35, -0.72, -1.52,
        -1.15, -1.45, -0.42, -2.65, -0.75, -2.6
    };
    private static final double[] RIGHT_SIDE = {
        0, -4, 0.75, -2.6, 0.42, -2.65, 1.15, -1.45, 0.72, -1.52, 1.5, -0.35, 0.25, -0.18, 0.4, -1.4, 0.05, -1.35, 0.25,
        -2.5, 0, -2.45
    };
    private static final double[] LEFT_SIDE = mirrored(RIGHT_SIDE);
    private static final double[] TENT = {-1.6, 0, -0.7, -1.8, 0.7, -1.8, 1.6, 0};
    private static final double[] TENT_FRONT = {-0.2, 0, 0.7, -1.8, 1.6, 0};
    private static final double[] TENT_DOOR = {0.35, 0, 0.7, -1.15, 1.05, 0};
    private static final Shades NEEDLES = new Shades(0x0d1624, 0x112a28, 0x1f4630);
    private static final Shades LIT_NEEDLES = new Shades(0x0d1624, 0x1b4038, 0x59843f);
    private static final Shades BARK = new Shades(0x0d1624, 0x26221f, 0x5c4028);
    private static final Shades LEAVES = new Shades(0x111b2b, 0x2b2538, 0x56343c);
    private static final Shades LIT_LEAVES = new Shades(0x131e2f, 0x3d3048, 0x8a5048);
    private static final Shades CANVAS = new Shades(0x3a3038, 0x6e5644, 0xa8794c);
    private static final Shades LIT_CANVAS = new Shades(0x54423e, 0x9c7c56, 0xe3b877);

    private final Eye eye;

    Scenery(Eye eye) {
        this.eye = eye;
    }

    static double[] mirrored(double[] corners) {
        double[] mirrored = new double[corners.length];
        for (int i = 0; i < corners.length; i++) {
            mirrored[i] = i % 2 == 0 ? -corners[i] : corners[i];
        }
        return mirrored;
    }

    /** Draws a pine, with boughs that can be seen through if somebody is behind them. */
    void pine(Graphics g, double x, double y, int noise, boolean covering) {
        double light = eye.light(x, y);
        g.push(x, y, 0, 0.75 + noise % 30 / 100.0);
        if (light > 0) {
            g.line(-0.6, 0.3, 0.6, 0.3, 0.5, "#0002");
        }
        g.fillRect(-0.2, -0.3, 0.4, 0.65, BARK.at(light));
        g.alpha(covering ? 0.5 : 1);
        g.fillPolygon(PINE, NEEDLES.at(light));
        if (light > 0) {
            g.fillPolygon(eye.x() > x ? RIGHT_SIDE : LEFT_SIDE, LIT_NEEDLES.at(light));
        }
        g.pop();
    }

    void thicket(Graphics g, double x, double y, int noise) {
        double light = eye.light(x, y);
        g.fillCircle(x, y, 1.1, LEAVES.at(light));
        for (int i = 0; i < 7; i++) {
            double angle = noise % 7 + i * 2 * Math.PI / 7;
            g.fillCircle(
                    x + 1.1 * Math.cos(angle),
                    y + Math.sin(angle),
                    0.5 + ((noise >> (2 * i)) & 3) / 16.0,
                    LEAVES.at(light));
        }
        for (int i = 0; light > 0 && i < 9; i++) {
            double out = 0.42 * Math.sqrt(i + 0.3);
            double angle = noise % 5 + 2.4 * i;
            g.arc(
                    x + out * Math.cos(angle),
                    y + 0.1 + 0.9 * out * Math.sin(angle),
                    0.3,
                    -2.7,
                    -0.44,
                    0.16,
                    LIT_LEAVES.at(light));
        }
    }

    void tent(Graphics g, double x, double y) {
        double light = eye.light(x, y);
        g.push(x, y, 0, 1);
        g.line(-1.5, 0, 1.5, 0, 0.4, "#0003");
        g.fillPolygon(TENT, CANVAS.at(light));
        g.fillPolygon(x < 0 ? TENT_FRONT : mirrored(TENT_FRONT), LIT_CANVAS.at(light));
        g.fillPolygon(x < 0 ? TENT_DOOR : mirrored(TENT_DOOR), "#2a1a14");
        g.pop();
    }

    void fire(Graphics g) {
        g.line(-0.7, 0.45, 0.7, 0.1, 0.28, "#4a2c18");
        g.line(-0.7, 0.1, 0.7, 0.45, 0.28, "#653c20");
        flame(g, 1, "#f2602a");
        flame(g, 0.7, "#ffab3c");
        flame(g, 0.4, "#fff0b8");
        for (int i = 0; i < 6; i++) {
            double age = (0.5 * g.seconds() + i / 6.0) % 1;
            g.alpha(1 - age);
            g.fillCircle(0.6 * age * Math.sin(5 * i + 4 * age), -0.8 - 2.4 * age, 0.06, Ground.GOLD);
        }
    }

    private static void flame(Graphics g, double size, String color) {
        double sway = 0.15 * Math.sin(9 * g.seconds() + 5 * size);
        double leap = 0.15 * Math.sin(13 * g.seconds() + 3 * size);
        g.push(0, 0.25, 0, size);
        g.fillPolygon(
                new double[] {
                    -0.35,
                    0,
                    -0.62,
                    -0.4,
                    sway - 0.45,
                    -1.1 - leap,
                    -0.22,
                    -0.85,
                    sway,
                    leap - 1.75,
                    0.28,
                    -0.9,
                    0.48 + sway,
                    -1.15 + leap,
                    0.62,
                    -0.4,
                    0.35,
                    0
                },
                color);
        g.pop();
    }
}
