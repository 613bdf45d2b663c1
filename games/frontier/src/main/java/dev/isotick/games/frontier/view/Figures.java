package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Land;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;

/** Rangers and beasts, seen from the side. Each is drawn about its position, which is what a shot is judged against. */
final class Figures {
    private static final double[] CLOAK = {-0.22, -0.45, 0.22, -0.45, 0.48, 0.42, 0, 0.5, -0.48, 0.42};
    private static final double[] HAT = {-0.26, -0.8, -0.17, -1.13, 0.17, -1.13, 0.26, -0.8};
    private static final double[] WOLF = {
        -1.3, -0.05, -1, -0.35, -0.6, -0.3, 0, -0.32, 0.35, -0.48, 0.45, -0.85, 0.62, -0.58, 0.74, -0.8, 0.82, -0.48,
        1.22, -0.3, 1.15, -0.14, 0.68, -0.06, 0.42, 0.26, -0.2, 0.14, -0.6, 0.2, -0.72, -0.08
    };
    private static final double[] WOLF_LEFT = Scenery.mirrored(WOLF);

    private final Frontier game;
    private final Eye eye;

    Figures(Frontier game, Eye eye) {
        this.game = game;
        this.eye = eye;
    }

    void ranger(Graphics g, EntityView ranger) {
        double angle = ranger.radians(game.facing);
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double side = cos < 0 ? -1 : 1;
        double stride = stride(g, ranger, 13);
        g.push(ranger.x(game.pos), ranger.y(game.pos), 0, 1.1);
        g.alpha(Land.inThicket(eye.place(ranger)) ? 0.55 : 1);
        g.line(-0.3, 0.72, 0.3, 0.72, 0.3, ranger.mine() ? "#fff6d866" : "#0004");
        g.line(-0.13, 0.3, -0.13 + 0.2 * stride, 0.68, 0.17, "#241a14");
        g.line(0.13, 0.3, 0.13 - 0.2 * stride, 0.68, 0.17, "#241a14");
        g.strokePolygon(CLOAK, 0.1, "#14100e");
        g.fillPolygon(CLOAK, ranger.ownerColor());
        g.fillCircle(0.03 * side, -0.6, 0.24, "#f5cfa0");
        g.fillCircle(0.14 * side, -0.6, 0.04, "#241a14");
        g.fillPolygon(HAT, "#6b4526");
        g.line(-0.44, -0.8, 0.44, -0.8, 0.11, "#4a2f1a");
        g.line(0, 0, 1.05 * cos, 1.05 * sin, 0.1, "#dfe3e6");
        g.line(-0.15 * cos, -0.15 * sin, 0.5 * cos, 0.5 * sin, 0.17, "#4a2f1a");
        double lampX = -0.58 * side + 0.06 * stride;
        g.glow(lampX, 0.15, 0.9, Ground.GOLD);
        g.fillRoundRect(lampX - 0.12, 0, 0.24, 0.32, 0.06, "#fff3c4");
        g.line(lampX - 0.09, -0.02, lampX + 0.09, -0.02, 0.08, "#241a14");
        g.pop();
    }

    void beast(Graphics g, EntityView beast) {
        double clarity = eye.clarity(beast);
        if (clarity == 0) {
            return;
        }
        double side = Math.cos(beast.radians(game.facing)) < 0 ? -1 : 1;
        double size = beast.get(game.radius);
        String eyes = beast.get(game.hunting) ? "#ff3b30" : "#ffe27a";
        g.push(beast.x(game.pos), beast.y(game.pos), 0, 1);
        g.alpha(clarity);
        g.line(-0.7 * size, 0.9 * size, 0.7 * size, 0.9 * size, 0.45 * size, "#0004");
        double stride = stride(g, beast, beast.get(game.hunting) ? 16 : 9);
        switch (beast.get(game.species)) {
            case HARE -> hare(g, side, -0.2 * Math.abs(stride));
            case WOLF -> wolf(g, side, stride, eyes);
            case BEAR -> bear(g, side, stride, eyes);
        }
        g.pop();
    }

    private double stride(Graphics g, EntityView body, double pace) {
        return body.get(game.walking) ? Math.sin(pace * g.seconds() + body.id() % 7) : 0;
    }

    private static void hare(Graphics g, double side, double hop) {
        g.fillCircle(-0.42 * side, 0.08 + hop, 0.12, "#fff");
        g.line(-0.12 * side, 0.13 + hop, 0.08 * side, 0.13 + hop, 0.52, "#d3bd9c");
        g.line(0.28 * side, hop - 0.2, 0.08 * side, hop - 0.62, 0.11, "#d3bd9c");
        g.line(0.34 * side, hop - 0.2, 0.3 * side, hop - 0.66, 0.11, "#ead8ba");
        g.fillCircle(0.33 * side, hop - 0.12, 0.2, "#ead8ba");
        g.fillCircle(0.4 * side, hop - 0.15, 0.04, "#241a14");
    }

    private static void wolf(Graphics g, double side, double stride, String eyes) {
        legs(g, 0.42, 0.58, 0.13, stride, "#667286");
        g.fillPolygon(side < 0 ? WOLF_LEFT : WOLF, "#98a5ba");
        g.glow(0.8 * side, -0.37, 0.4, eyes);
        g.fillCircle(0.8 * side, -0.37, 0.06, eyes);
    }

    private static void bear(Graphics g, double side, double stride, String eyes) {
        legs(g, 0.55, 0.8, 0.36, stride, "#5a3820");
        g.line(-0.45 * side, -0.05, 0.3 * side, -0.12, 1.35, "#7d4f2c");
        g.fillCircle(0.85 * side, -0.68, 0.16, "#5a3820");
        g.fillCircle(1.02 * side, -0.24, 0.46, "#946038");
        g.line(1.3 * side, -0.12, 1.48 * side, -0.1, 0.3, "#c99a68");
        g.fillCircle(1.58 * side, -0.15, 0.08, "#14100e");
        g.glow(1.18 * side, -0.36, 0.4, eyes);
        g.fillCircle(1.18 * side, -0.36, 0.06, eyes);
    }

    private static void legs(Graphics g, double apart, double length, double width, double stride, String color) {
        for (int leg = 0; leg < 4; leg++) {
            double hip = leg < 2 ? -apart : apart;
            g.line(hip, 0.1, hip + (leg % 2 == 0 ? -1 : 1) * (0.09 + 0.22 * stride), length, width, color);
        }
    }
}
