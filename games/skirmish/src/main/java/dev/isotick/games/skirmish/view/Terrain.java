package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** The map, and the flags on it. The land is only a picture: nothing on it slows or hides a unit. */
final class Terrain {
    private static final int CORNERS = 28;
    private static final double[][] MEADOWS = {{-24, -9, 11}, {25, 10, 12}, {-42, 24, 5}, {41, -24, 5}};
    private static final double[][] HILLS = {{-27, 22, 6}, {27, -22, 6}, {11, -7, 5}, {-11, 8, 5}};
    private static final double[][] WOODS = {{-44, -26}, {-23, -26}, {44, 26}, {24, 26}, {-7, -12}, {7, 12}};
    private static final int TREES_PER_WOOD = 6;

    private final Skirmish game;
    private final Board board;
    private final List<double[]> meadows = new ArrayList<>();
    private final List<double[]> contours = new ArrayList<>();
    private final List<double[]> trees = new ArrayList<>();

    Terrain(Skirmish game, Board board) {
        this.game = game;
        this.board = board;
        for (double[] meadow : MEADOWS) {
            meadows.add(blob(meadow[0], meadow[1], meadow[2]));
        }
        for (double[] hill : HILLS) {
            for (int level = 3; level > 0; level--) {
                contours.add(blob(hill[0], hill[1], hill[2] * level / 3));
            }
        }
        for (double[] wood : WOODS) {
            for (int i = 0; i < TREES_PER_WOOD; i++) {
                double reach = 1.1 * Math.sqrt(i + 0.3);
                double angle = 2.4 * i + wood[0];
                trees.add(new double[] {wood[0] + reach * Math.cos(angle), wood[1] + reach * Math.sin(angle)});
            }
        }
    }

    void ground(Graphics g, View view) {
        double w = Skirmish.HALF_WIDTH;
        double h = Skirmish.HALF_HEIGHT;
        board.pushField(g);
        g.fillRect(-w - 0.5, -h - 0.5, 2 * w + 1, 2 * h + 1, Palette.PAPER);
        for (double[] meadow : meadows) {
            g.fillPolygon(meadow, "#dbd8a6");
        }
        for (int i = 0; i < contours.size(); i++) {
            g.fillPolygon(contours.get(i), i % 3 == 0 ? "#e3d2a6" : i % 3 == 1 ? "#dcc797" : "#d4bc89");
        }
        for (double x = -w + 12; x < w; x += 12) {
            g.fillRect(x, -h, 0.08, 2 * h, "#3b2c1c1c");
        }
        for (double y = -h + 12; y < h; y += 12) {
            g.fillRect(-w, y, 2 * w, 0.08, "#3b2c1c1c");
        }
        g.strokeRect(-w, -h, 2 * w, 2 * h, 0.14, "#8d7448");
        g.pop();
        for (double[] place : trees) {
            tree(g, board.across(place[0], place[1]), board.down(place[0], place[1]));
        }
        for (EntityView flag : view.entities(game.flag)) {
            double x = board.across(flag.x(game.pos), flag.y(game.pos));
            double y = board.down(flag.x(game.pos), flag.y(game.pos));
            g.alpha(0.17);
            g.fillCircle(x, y, Skirmish.FLAG_RADIUS, Palette.of(flag.get(game.side)));
            g.alpha(0.8);
            g.strokeCircle(x, y, Skirmish.FLAG_RADIUS, 0.16, Palette.of(flag.get(game.side)));
        }
    }

    void flags(Graphics g, View view) {
        for (EntityView flag : view.entities(game.flag)) {
            double x = board.across(flag.x(game.pos), flag.y(game.pos));
            double y = board.down(flag.x(game.pos), flag.y(game.pos));
            int claim = flag.get(game.claim);
            if (claim > 0) {
                double to = 2 * Math.PI * claim / Skirmish.CAPTURE_STEPS - Math.PI / 2;
                g.arc(x, y, Skirmish.FLAG_RADIUS, -Math.PI / 2, to, 0.9, Palette.CREAM);
                g.arc(x, y, Skirmish.FLAG_RADIUS, -Math.PI / 2, to, 0.55, Palette.of(flag.get(game.claimant)));
            }
            int side = flag.get(game.side);
            double wave = 0.2 * Math.sin(4 * g.seconds() + x);
            g.push(x, y, 0, 1);
            g.fillCircle(0, 0, 0.7, Palette.CREAM);
            g.line(0, 0, 0, -4, 0.55, Palette.CREAM);
            double[] corners = {0, -4, 3, -4 + wave, 2.2, -3.1 + wave, 3, -2.2 + wave, 0, -2.2};
            g.strokePolygon(corners, 0.4, side == Skirmish.NOBODY ? Palette.of(side) : Palette.CREAM);
            g.fillPolygon(corners, side == Skirmish.NOBODY ? Palette.CREAM : Palette.of(side));
            g.line(0, 0, 0, -4, 0.24, Palette.INK);
            g.fillCircle(0, 0, 0.4, Palette.INK);
            g.pop();
        }
    }

    private static void tree(Graphics g, double x, double y) {
        g.fillRect(x - 0.1, y + 0.4, 0.2, 0.45, "#a08a5e");
        g.fillPolygon(new double[] {x, y - 1.1, x + 0.7, y + 0.5, x - 0.7, y + 0.5}, "#a7b07c");
    }

    private static double[] blob(double x, double y, double radius) {
        double[] corners = new double[2 * CORNERS];
        for (int i = 0; i < CORNERS; i++) {
            double angle = 2 * Math.PI * i / CORNERS;
            double reach = radius * (0.88 + 0.12 * Math.sin(2 * angle + x) + 0.08 * Math.sin(3 * angle + y));
            corners[2 * i] = x + 1.1 * reach * Math.cos(angle);
            corners[2 * i + 1] = y + reach * Math.sin(angle);
        }
        return corners;
    }
}
