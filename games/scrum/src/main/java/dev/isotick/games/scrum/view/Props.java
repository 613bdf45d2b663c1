package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Course;
import dev.isotick.games.scrum.Scrum;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;

/** Draws the bodies that are not players. */
final class Props {
    private final Scrum game;

    Props(Scrum game) {
        this.game = game;
    }

    void lift(Graphics g, EntityView lift) {
        double half = Course.LIFT_WIDTH / 2;
        double y = lift.y(game.pos);
        g.push(lift.x(game.pos), y, 0, 1);
        g.strokePolygon(new double[] {0.15 - half, 0, 0, -2.4, half - 0.15, 0}, 0.04, "#2b275290");
        g.line(0, -2.4, 0, -y, 0.06, "#2b275290");
        g.fillCircle(0, -2.4, 0.11, "#2b2752");
        g.fillRoundRect(-half - 0.05, -0.05, 2 * half + 0.1, 0.42, 0.12, Colors.INK);
        g.fillRoundRect(-half, 0, 2 * half, 0.32, 0.08, Colors.GOLD);
        for (int i = -2; i <= 2; i++) {
            g.line(0.55 * i - 0.08, 0.24, 0.55 * i + 0.08, 0.08, 0.13, Colors.INK);
        }
        g.pop();
    }

    void seesaw(Graphics g, EntityView plank) {
        double half = Course.SEESAW_LENGTH / 2 - 0.18;
        enter(g, plank);
        g.line(-half, 0, half, 0, 0.46, Colors.INK);
        g.line(-half, 0, half, 0, 0.34, "#f2d3a0");
        g.line(-half, 0, 0.8 - half, 0, 0.34, Colors.of(Team.CORAL));
        g.line(half, 0, half - 0.8, 0, 0.34, Colors.of(Team.TEAL));
        g.fillCircle(0, 0, 0.27, Colors.INK);
        g.fillCircle(0, 0, 0.14, Colors.STEEL);
        g.pop();
    }

    void link(Graphics g, EntityView link) {
        double half = Course.LINK_LENGTH / 2;
        enter(g, link);
        g.line(0, 0.14 - half, 0, half - 0.14, 0.32, Colors.INK);
        g.line(0, 0.14 - half, 0, half - 0.14, 0.24, Colors.STEEL);
        g.line(0, 0.14 - half, 0, half - 0.14, 0.09, Colors.INK);
        g.line(0, -0.13 - half, 0, 0.13 - half, 0.09, "#e3e8ff");
        g.pop();
    }

    void buoy(Graphics g, EntityView buoy) {
        double radius = Course.BUOY_RADIUS - 0.19;
        enter(g, buoy);
        g.strokeCircle(0, 0, radius, 0.46, Colors.INK);
        g.strokeCircle(0, 0, radius, 0.34, "#ff8a3d");
        for (int i = 0; i < 4; i++) {
            g.push(0, 0, i * Math.PI / 2, 1);
            g.fillRect(-0.1, -radius - 0.16, 0.2, 0.32, Colors.CREAM);
            g.pop();
        }
        g.pop();
    }

    void crate(Graphics g, EntityView crate) {
        double half = Course.CRATE_SIZE / 2;
        double inner = half - 0.13;
        enter(g, crate);
        g.fillRoundRect(-half - 0.02, -half - 0.02, 2 * half + 0.04, 2 * half + 0.04, 0.08, Colors.INK);
        g.fillRect(-inner, -inner, 2 * inner, 2 * inner, "#a5663a");
        g.fillRect(-inner, -0.16, 2 * inner, 0.03, "#7a4528");
        g.fillRect(-inner, 0.13, 2 * inner, 0.03, "#7a4528");
        g.line(-inner, inner, inner, -inner, 0.16, "#d9995a");
        g.strokeRect(-inner, -inner, 2 * inner, 2 * inner, 0.17, "#e6ad6e");
        g.pop();
    }

    void ball(Graphics g, EntityView ball) {
        double x = ball.x(game.pos);
        double y = ball.y(game.pos);
        double radius = Course.BALL_RADIUS;
        double speedX = ball.x(game.physics.velocity);
        double speedY = ball.y(game.physics.velocity);
        shadow(g, x, y + radius, radius);
        g.alpha(Math.min(0.16, (Math.hypot(speedX, speedY) - 12) / 50));
        for (int i = 1; i <= 4; i++) {
            g.fillCircle(x - 0.018 * i * speedX, y - 0.018 * i * speedY, radius * (1 - 0.12 * i), Colors.CREAM);
        }
        g.alpha(1);
        g.glow(x, y, 1.7, "#fff4e050");
        enter(g, ball);
        g.fillCircle(0, 0, radius + 0.04, Colors.INK);
        g.fillCircle(0, 0, radius - 0.03, Colors.CREAM);
        for (int i = 0; i < 3; i++) {
            g.arc(0, 0, radius - 0.19, i * 2.094, i * 2.094 + 0.6, 0.3, "#7a5cff");
        }
        g.fillCircle(0, 0, 0.17, Colors.GOLD);
        g.pop();
    }

    /** It shrinks with the height above the quay, which shows where a thing will land. */
    static void shadow(Graphics g, double x, double bottom, double radius) {
        double half = radius * Math.max(0.3, 1 - (Course.FLOOR - bottom) / 12);
        g.fillRoundRect(x - half, Course.FLOOR - 0.1, 2 * half, 0.2, 0.1, "#1a173380");
    }

    private void enter(Graphics g, EntityView body) {
        g.push(body.x(game.pos), body.y(game.pos), body.radians(game.heading), 1);
    }
}
