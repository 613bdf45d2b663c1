package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Land;
import dev.isotick.math.Vec2;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;

/** All that lies flat: the pool of lantern light, the trails, the camp's clearing, and what there is to gather. */
final class Ground {
    static final String FOG = "#162234";
    static final String GOLD = "#ffcf6b";

    private static final String[] CAP_BY_ZONE = {"#6ff5dc", "#c79bff", "#ff8fb8"};
    private static final Shades TURF = new Shades(0x162234, 0x274538, 0x6b7040);
    private static final Shades TUFT = new Shades(0x162234, 0x376046, 0x93a056);
    private static final Shades DIRT = new Shades(0x182334, 0x434436, 0x857046);
    private static final Shades STONE = new Shades(0x2a3850, 0x566470, 0xb9ae94);

    private final Frontier game;
    private final Eye eye;

    Ground(Frontier game, Eye eye) {
        this.game = game;
        this.eye = eye;
    }

    static String capColor(Vec2 place) {
        return CAP_BY_ZONE[Land.zone(place)];
    }

    void draw(Graphics g, View view) {
        // Rings, where discs or a gradient would paint the same pixels many times or slowly.
        double width = eye.range() * (1 + 0.006 * Math.sin(7 * g.seconds())) / Shades.STEPS;
        for (int ring = Shades.STEPS - 1; ring > 0; ring--) {
            g.strokeCircle(
                    eye.x(), eye.y(), (ring + 0.4) * width, 1.2 * width, TURF.at(1 - (double) ring / Shades.STEPS));
        }
        g.fillCircle(eye.x(), eye.y(), width, TURF.at(1));
        trails(g);
        tufts(g);
        if (g.camera().sees(0, 0, 8)) {
            clearing(g);
        }
        for (EntityView ranger : view.entities(game.ranger)) {
            if (!ranger.mine()) {
                g.alpha(0.4 - 0.25 * eye.clarity(ranger));
                g.glow(ranger.x(game.pos), ranger.y(game.pos), 3.5, GOLD);
            }
        }
    }

    void lair(Graphics g, EntityView lair) {
        double x = lair.x(game.pos);
        double y = lair.y(game.pos);
        if (eye.clarity(lair) == 0) {
            return;
        }
        g.alpha(0.6 * eye.clarity(lair));
        g.line(x - 0.3, y - 0.05, x + 0.3, y - 0.05, 0.65, "#5a4a34");
        g.line(x - 0.2, y + 0.04, x + 0.2, y + 0.04, 0.4, "#0d0f10");
    }

    void glowcap(Graphics g, EntityView cap) {
        double x = cap.x(game.pos);
        double y = cap.y(game.pos);
        double clarity = eye.clarity(cap);
        // A state client is never sent a picked one, but offline the whole world is here.
        if (clarity > 0 && cap.tick() >= cap.get(game.readyAt) && g.camera().sees(x, y, 1)) {
            String color = capColor(eye.place(cap));
            g.alpha(clarity * (0.5 + 0.15 * Math.sin(2 * g.seconds() + 3 * x)));
            g.glow(x, y - 0.1, 1.1, color);
            g.alpha(clarity);
            g.line(x, y - 0.1, x, y + 0.2, 0.14, "#e6f5ea");
            g.arc(x, y + 0.1, 0.3, -2.3, -0.84, 0.26, color);
            g.fillCircle(x - 0.08, y - 0.23, 0.05, "#fff");
        }
    }

    void ember(Graphics g, EntityView ember) {
        double x = ember.x(game.pos);
        double y = ember.y(game.pos) + 0.12 * Math.sin(4 * g.seconds() + x);
        double size = Math.min(0.42, 0.16 + 0.035 * Math.sqrt(ember.get(game.worth)));
        g.alpha(eye.clarity(ember));
        g.glow(x, y, 5 * size, "#ff9d3c");
        g.fillCircle(x, y, size, GOLD);
        g.fillCircle(x, y, size / 2, "#fff");
    }

    private void trails(Graphics g) {
        for (int step = (int) (eye.x() - eye.range()); step < eye.x() + eye.range(); step++) {
            dirt(g, step, 0);
        }
        for (int step = (int) (eye.y() - eye.range()); step < eye.y() + eye.range(); step++) {
            dirt(g, 0, step);
        }
    }

    private void dirt(Graphics g, int x, int y) {
        double light = 1 - eye.distance(x, y) / eye.range();
        if (light > 0 && Math.abs(x + y) > Land.CAMP_RADIUS) {
            int noise = Land.noise(x, y, 12);

            g.fillCircle(
                    x + noise % 7 / 12.0 - 0.25, y + noise % 5 / 8.0 - 0.25, 1.1 + noise % 9 / 20.0, DIRT.at(light));
        }
    }

    private void tufts(Graphics g) {
        for (int row = (int) Math.floor((eye.y() - eye.range()) / 2); 2 * row < eye.y() + eye.range(); row++) {
            for (int column = (int) Math.floor((eye.x() - eye.range()) / 2);
                    2 * column < eye.x() + eye.range();
                    column++) {
                int noise = Land.noise(column, row, 7);
                double x = 2 * column + (noise & 255) / 128.0;
                double y = 2 * row + (noise >> 8 & 255) / 128.0;
                double light = 1 - eye.distance(x, y) / eye.range();
                if (light < 0.1 || (noise >> 16) % 3 == 0) {
                    continue;
                }
                if (Math.min(Math.abs(x), Math.abs(y)) < 1.6 || x * x + y * y < 30) {
                    g.line(x, y, x + 0.12, y, 0.13, STONE.at(0.7 * light));
                } else {
                    double[] blades = {
                        x - 0.15, y, x - 0.26, y - 0.28, x - 0.06, y - 0.1, x, y - 0.42, x + 0.07, y - 0.1, x + 0.26,
                        y - 0.3, x + 0.15, y
                    };
                    g.fillPolygon(blades, TUFT.at(light));
                }
            }
        }
    }

    private void clearing(Graphics g) {
        g.fillCircle(0, 0, Land.CAMP_RADIUS, "#8a623830");
        g.alpha(0.55 + 0.04 * Math.sin(11 * g.seconds()));
        g.glow(0, 0, 7, "#ff9d3c");
        g.alpha(1);
        for (int i = 0; i < 40; i++) {
            double x = Land.CAMP_RADIUS * Math.cos(i * Math.PI / 20);
            double y = Land.CAMP_RADIUS * Math.sin(i * Math.PI / 20);
            if (Math.min(Math.abs(x), Math.abs(y)) > 1.5) {
                double size = 0.28 + Land.noise(i, 0, 8) % 10 / 60.0;
                g.line(x - 0.1, y + 0.1, x + 0.1, y + 0.1, size, "#0005");
                g.line(x - 0.1, y, x + 0.1, y, size, STONE.at(Math.max(0.3, eye.light(x, y))));
            }
        }
    }
}
