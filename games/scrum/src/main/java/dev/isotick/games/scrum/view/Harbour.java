package dev.isotick.games.scrum.view;

import static dev.isotick.games.scrum.Course.CROSSBAR;
import static dev.isotick.games.scrum.Course.FLOOR;
import static dev.isotick.games.scrum.Course.GOAL_DEPTH;
import static dev.isotick.games.scrum.Course.MIDDLE;
import static dev.isotick.games.scrum.Course.ROOF;
import static dev.isotick.games.scrum.Course.SEESAW_Y;
import static dev.isotick.games.scrum.Course.WIDTH;

import dev.isotick.games.scrum.Course;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Graphics;
import dev.isotick.page.Image;
import dev.isotick.page.Page;

/** Draws what does not move: the sky and the far shore, then the quay with its gantry and its goals. */
final class Harbour {
    private static final double HORIZON = 13;
    private static final double WATERLINE = 17.2;
    private static final String FAR = "#8a5386";
    private static final String NEAR = "#5b3d75";
    private static final String GIRDER = "#2b2752";

    private final Image sky;

    Harbour(Page page) {
        sky = page.image("art/sky.png");
    }

    void behind(Graphics g) {
        g.tile(sky, -40, -4, WIDTH + 80, HORIZON + 4);
        for (int i = 0; i < 60; i++) {
            g.alpha(0.45 + 0.3 * Math.sin(g.seconds() * 1.3 + i));
            g.fillCircle(scatter(i) * 44 - 6, scatter(i + 99) * 18 - 13, 0.03 + 0.03 * scatter(i + 7), Colors.CREAM);
        }
        g.alpha(1);
        g.glow(20.5, HORIZON - 0.6, 9, "#ffd9a0aa");
        g.fillCircle(20.5, HORIZON - 0.6, 2, "#fff0c4");
        for (int i = 0; i < 5; i++) {
            double x = (scatter(i + 40) * 60 + g.seconds() * (0.1 + 0.04 * i)) % 60 - 14;
            g.fillRoundRect(x, 3 + 1.3 * i, 6, 0.5, 1, "#ffd2c81c");
            g.fillRoundRect(x + 1.6, 2.65 + 1.3 * i, 3, 0.35, 1, "#ffd2c81c");
        }
        farShore(g);
        g.fillRect(-40, HORIZON, WIDTH + 80, FLOOR - HORIZON, "#6d4f8f");
        for (int i = 0; i < 7; i++) {
            double half = 1.9 - 0.18 * i + 0.3 * Math.sin(g.seconds() * 1.5 + 2 * i);
            g.fillRoundRect(20.5 - half, HORIZON + 0.1 + 0.27 * i, 2 * half, 0.09, 1, "#ffd9a0a0");
        }
        for (int side = -1; side <= 1; side += 2) {
            g.line(MIDDLE + 1.3 * side, FLOOR, MIDDLE, SEESAW_Y, 0.22, "#3d3468");
        }
        g.line(MIDDLE - 0.8, 13.7, MIDDLE + 0.8, 13.7, 0.14, "#3d3468");
        goal(g, Team.CORAL);
        goal(g, Team.TEAL);
    }

    void inFront(Graphics g) {
        g.fillRect(-40, WATERLINE, WIDTH + 80, 60, "#1c2558");
        for (int i = 0; i < 50; i++) {
            double x = scatter(i + 3) * 44 - 6 + 0.4 * Math.sin(g.seconds() + i);
            g.fillRoundRect(x, WATERLINE + 0.3 + 0.28 * i, 1 + 1.6 * scatter(i), 0.07, 1, "#6d7bd050");
        }
        g.fillRect(-40, FLOOR, WIDTH + 80, WATERLINE - FLOOR, "#332d5c");
        for (int x = -12; x < WIDTH + 12; x += 2) {
            g.fillRect(x, FLOOR + 0.5, 0.06, 0.85, GIRDER);
            g.fillRect(x + 1, FLOOR + 1.35, 0.06, 0.85, GIRDER);
        }
        g.fillRect(-40, FLOOR + 1.32, WIDTH + 80, 0.06, GIRDER);
        g.fillRect(-40, FLOOR, WIDTH + 80, 0.5, Colors.INK);
        for (int x = -12; x < WIDTH + 12; x++) {
            g.fillPolygon(
                    new double[] {x + 0.2, FLOOR + 0.12, x + 0.7, FLOOR + 0.12, x + 0.5, FLOOR + 0.42, x, FLOOR + 0.42},
                    "#d9a441");
        }
        g.fillRect(-40, FLOOR, WIDTH + 80, 0.1, "#c9b8d8");
        for (int x = 4; x < WIDTH; x += 8) {
            g.line(x, FLOOR + 0.5, x, FLOOR + 1, 0.07, "#8d7f9c");
            g.strokeCircle(x, FLOOR + 1.4, 0.36, 0.26, Colors.INK);
        }
        gantry(g);
    }

    private static void farShore(Graphics g) {
        for (int i = 0; i < 34; i++) {
            double x = 1.5 * i - 9;
            double height = x > 16.5 && x < 23.5 ? 0 : 0.5 + 1.7 * scatter(i + 11);
            g.fillRect(x, HORIZON - height, 1.52, height, FAR);
        }
        for (double x : new double[] {-3, 6, 11.5, 27, 36}) {
            double top = HORIZON - 3.6 - scatter((int) x + 20);
            g.line(x - 0.6, HORIZON, x - 0.3, top, 0.16, NEAR);
            g.line(x + 0.6, HORIZON, x + 0.3, top, 0.16, NEAR);
            g.line(x - 1.2, top, x + 2.8, top, 0.2, NEAR);
            g.strokePolygon(new double[] {x - 1.2, top, x, top - 1, x + 2.6, top}, 0.07, NEAR);
            g.line(x + 2, top, x + 2, top + 1.3, 0.04, NEAR);
            g.fillRect(x + 1.5, top + 1.3, 1, 0.45, NEAR);
        }
    }

    /** A goal is the open end of a container, under a sloping sheet. */
    private static void goal(Graphics g, Team team) {
        double back = Course.fromEnd(team, 0);
        double line = Course.fromEnd(team, GOAL_DEPTH);
        double left = Math.min(back, line);
        g.fillRect(left, CROSSBAR, GOAL_DEPTH, FLOOR - CROSSBAR, Colors.shadeOf(team));
        for (int i = 0; i < 5; i++) {
            g.fillRect(left + 0.14 + 0.48 * i, CROSSBAR, 0.2, FLOOR - CROSSBAR, "#1a173348");
        }
        g.glow((back + line) / 2, 13, 3.2, Colors.of(team) + "70");
        g.fillPolygon(new double[] {back, ROOF, line, CROSSBAR - 0.4, back, CROSSBAR - 0.4}, Colors.shadeOf(team));
        g.line(back, ROOF + 0.1, line - 0.1 * team.forward(), CROSSBAR - 0.36, 0.2, Colors.of(team));
        g.fillRect(left, CROSSBAR - 0.4, GOAL_DEPTH, 0.4, Colors.of(team));
        g.fillRect(line - 0.05, CROSSBAR, 0.1, FLOOR - CROSSBAR, "#fff4e060");
    }

    /** Its beam is the ceiling, and its legs the walls. */
    private static void gantry(Graphics g) {
        for (double x : new double[] {-0.9, WIDTH}) {
            g.strokeRect(x + 0.1, -0.8, 0.7, FLOOR + 0.7, 0.2, GIRDER);
            for (int y = 0; y < FLOOR; y++) {
                g.line(x + 0.1 + 0.7 * (y % 2), y, x + 0.8 - 0.7 * (y % 2), y + 0.9, 0.12, GIRDER);
            }
        }
        g.strokeRect(-0.8, -0.8, WIDTH + 1.6, 0.7, 0.2, "#4d4788");
        for (int x = 0; x < WIDTH; x++) {
            g.line(x, -0.1 - 0.7 * (x % 2), x + 1, -0.8 + 0.7 * (x % 2), 0.1, "#4d4788");
        }
        for (double x : new double[] {4, MIDDLE, WIDTH - 4}) {
            g.glow(x, 0.2, 2.4, "#ffe6a866");
            g.fillRoundRect(x - 0.35, 0, 0.7, 0.18, 0.09, "#fff0c4");
        }
    }

    /** Returns a number from 0 to 1 that looks random, and is the same on every frame. */
    static double scatter(int index) {
        double value = Math.sin(index * 12.9898 + 1) * 43_758.5453;
        return value - Math.floor(value);
    }
}
