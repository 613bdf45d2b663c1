package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Scrum;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.List;

/** Draws the players, who lean as they run, watch the ball, and throw a glove out when they shove. */
final class Figures {
    private static final String[] SKINS = {"#ffd7b0", "#c98c5c", "#8d5a3b", "#f2b98a"};

    private final Scrum game;

    Figures(Scrum game) {
        this.game = game;
    }

    void draw(Graphics g, View view) {
        List<EntityView> balls = view.entities(game.ball);
        for (EntityView docker : view.entities(game.docker)) {
            PlayerView player = docker.owner();
            if (player != null) {
                draw(g, docker, player, balls.isEmpty() ? docker : balls.get(0));
                label(g, docker, player);
            }
        }
    }

    private void draw(Graphics g, EntityView docker, PlayerView player, EntityView ball) {
        double x = docker.x(game.pos);
        double y = docker.y(game.pos);
        double speed = docker.x(game.physics.velocity);
        int facing = docker.get(game.facesLeft) ? -1 : 1;
        boolean dazed = docker.tick() < docker.get(game.dazedUntil);
        Team team = player.get(game.team);
        Props.shadow(g, x, y + 0.85, 0.6);
        g.push(x, y, dazed ? 0.35 * Math.sin(docker.tick() / 3) : 0.016 * speed, 1);
        double stride = Math.min(1, Math.abs(speed) / 5);
        for (int foot = -1; foot <= 1; foot += 2) {
            double footX = foot * (0.24 * (1 - stride) + 0.36 * stride * Math.sin(2.2 * x));
            double footY = 0.72 - 0.14 * stride * Math.max(0, foot * Math.cos(2.2 * x));
            g.line(footX - 0.06 * facing, footY, footX + 0.12 * facing, footY, 0.28, Colors.INK);
        }
        g.line(0, -0.25, 0, 0.1, 1.28, Colors.INK);
        g.line(0, -0.25, 0, 0.1, 1.16, Colors.of(team));
        g.line(-0.44, 0.3, 0.44, 0.3, 0.15, Colors.CREAM);
        g.line(0.12 * facing - 0.15, -0.2, 0.12 * facing + 0.15, -0.2, 0.56, SKINS[player.seat() % SKINS.length]);
        g.line(-0.46, -0.55, 0.46, -0.55, 0.2, Colors.shadeOf(team));
        g.fillCircle(-0.1 * facing, -0.9, 0.16, Colors.INK);
        g.fillCircle(-0.1 * facing, -0.9, 0.11, Colors.CREAM);
        eyes(g, 0.14 * facing, dazed, Math.atan2(ball.y(game.pos) - y, ball.x(game.pos) - x));
        glove(g, facing, docker.tick() - docker.get(game.shovedAt), team);
        g.pop();
        for (int i = 0; dazed && i < 3; i++) {
            double around = docker.tick() / 5 + 2.1 * i;
            g.fillCircle(x + 0.6 * Math.cos(around), y - 1.1 + 0.15 * Math.sin(around), 0.1, Colors.GOLD);
        }
    }

    private static void eyes(Graphics g, double middle, boolean dazed, double gaze) {
        for (int side = -1; side <= 1; side += 2) {
            double x = middle + 0.18 * side;
            if (dazed) {
                g.line(x - 0.08, -0.3, x + 0.08, -0.14, 0.06, Colors.INK);
                g.line(x - 0.08, -0.14, x + 0.08, -0.3, 0.06, Colors.INK);
            } else {
                g.fillCircle(x, -0.22, 0.15, "#fff");
                g.fillCircle(x + 0.06 * Math.cos(gaze), -0.22 + 0.06 * Math.sin(gaze), 0.08, Colors.INK);
            }
        }
    }

    /** It is gold when a shove is ready. */
    private static void glove(Graphics g, int facing, double ticksSince, Team team) {
        double out = ticksSince < 0 || ticksSince > 16 ? 0 : Math.min(ticksSince / 2, (16 - ticksSince) / 8);
        double x = facing * (0.52 + 0.7 * Math.min(1, out));
        double radius = 0.2 + 0.14 * Math.min(1, out);
        g.line(0.3 * facing, 0.2, x, 0.16, 0.26, Colors.INK);
        g.line(0.3 * facing, 0.2, x, 0.16, 0.15, Colors.shadeOf(team));
        g.fillCircle(x, 0.16, radius + 0.05, Colors.INK);
        g.fillCircle(x, 0.16, radius, out > 0 || ticksSince >= Scrum.SHOVE_REST_TICKS ? Colors.GOLD : "#8d7f9c");
    }

    private void label(Graphics g, EntityView docker, PlayerView player) {
        double x = docker.x(game.pos);
        double top = docker.y(game.pos) - 1.25;
        double size = Math.max(0.4, 10 / g.camera().scale());
        if (docker.mine()) {
            double[] arrow = {x - 0.24, top - 0.3, x + 0.24, top - 0.3, x, top};
            g.strokePolygon(arrow, 0.1, Colors.INK);
            g.fillPolygon(arrow, Colors.CREAM);
            top -= 0.4;
        }
        if (!player.computer()) {
            String name = g.shorten(player.name(), size, 8 * size);
            double half = g.textWidth(name, size) / 2 + 0.15;
            g.fillRoundRect(x - half, top - 1.3 * size, 2 * half, 1.3 * size, size, "#1a1733a0");
            g.text(name, x, top - 0.62 * size, size, Align.CENTER, Colors.CREAM);
        }
    }
}
