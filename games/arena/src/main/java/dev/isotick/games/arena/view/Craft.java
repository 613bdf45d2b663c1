package dev.isotick.games.arena.view;

import dev.isotick.games.arena.Arena;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;

/** Ships and their bolts. */
final class Craft {
    static final double[] CROWN = {-0.5, 0.3, -0.6, -0.3, -0.25, 0, 0, -0.4, 0.25, 0, 0.6, -0.3, 0.5, 0.3};

    private static final double[] HULL = {1.05, 0, -0.2, 0.5, -0.7, 0.78, -0.42, 0, -0.7, -0.78, -0.2, -0.5};
    private static final double[] SHADE = {1.05, 0, -0.2, 0.5, -0.7, 0.78, -0.42, 0};
    private static final double[] CANOPY = {0.55, 0, 0.05, 0.17, -0.1, 0, 0.05, -0.17};

    private final Arena arena;
    private final Particles particles;

    Craft(Arena arena, Particles particles) {
        this.arena = arena;
        this.particles = particles;
    }

    void bolts(Graphics g, View view) {
        g.additive(true);
        for (EntityView bolt : view.entities(arena.bolt)) {
            double x = bolt.x(arena.pos);
            double y = bolt.y(arena.pos);
            double dx = bolt.x(arena.vel);
            double dy = bolt.y(arena.vel);
            g.glow(x, y, 0.9, bolt.ownerColor());
            g.line(x - 1.3 * dx, y - 1.3 * dy, x, y, 0.2, bolt.ownerColor());
            g.line(x - 0.5 * dx, y - 0.5 * dy, x, y, 0.12, "#fff");
        }
    }

    void ships(Graphics g, View view) {
        PlayerView leader = Standings.leader(arena, view);
        for (EntityView ship : view.entities(arena.ship)) {
            double x = ship.x(arena.pos);
            double y = ship.y(arena.pos);
            PlayerView pilot = ship.owner();
            if (pilot == null || !g.camera().sees(x, y, 4)) {
                continue;
            }
            exhaust(g, ship, x, y);
            hull(g, ship, x, y);
            g.push(x, y, 0, 1);
            gauges(g, ship);
            if (!ship.mine()) {
                g.text(g.shorten(pilot.name(), 0.56, 6), 0, -1.65, 0.56, Graphics.Align.CENTER, ship.ownerColor());
            }
            if (leader != null && leader.seat() == pilot.seat()) {
                g.push(0, ship.mine() ? -1.75 : -2.35, 0, 0.7);
                g.fillPolygon(CROWN, "#ffd23f");
                g.pop();
            }
            g.pop();
        }
    }

    private void exhaust(Graphics g, EntityView ship, double x, double y) {
        boolean dashing = ship.get(arena.dashReadyAt) - ship.tick() > Arena.DASH_COOLDOWN_TICKS - Arena.DASH_TICKS;
        if (dashing) {
            g.glow(x, y, 2.6, "#fff");
            particles.puff(x, y, 0, 0, 0.7, 0.3, ship.ownerColor());
        } else if (ship.get(arena.thrusting) && Math.random() < 50 * g.frameSeconds()) {
            double dx = ship.x(arena.vel);
            double dy = ship.y(arena.vel);
            particles.puff(
                    x - 3 * dx,
                    y - 3 * dy,
                    2 * Math.random() - 1,
                    2 * Math.random() - 1,
                    0.24,
                    0.45,
                    ship.ownerColor());
        }
    }

    private void hull(Graphics g, EntityView ship, double x, double y) {
        g.push(x, y, ship.radians(arena.facing), 1);
        g.alpha(0.45);
        g.glow(0, 0, 2.2, ship.ownerColor());
        g.alpha(1);
        if (ship.get(arena.thrusting)) {
            g.glow(-0.65, 0, 0.6 + 0.25 * Math.random(), "#ffe9b8");
        }
        g.fillPolygon(HULL, ship.ownerColor());
        g.fillPolygon(SHADE, "#0003");
        g.fillPolygon(CANOPY, "#0d1226");
        g.strokePolygon(HULL, 0.06, ship.mine() ? "#fff" : "#fff6");
        g.pop();
    }

    private void gauges(Graphics g, EntityView ship) {
        int hull = ship.get(arena.hull);
        for (int i = 0; i < Arena.MAX_HULL; i++) {
            String color = i >= hull ? "#ffffff26" : hull <= 2 ? "#ff5c7a" : "#e8f0ff";
            g.fillRect((i - Arena.MAX_HULL / 2.0) * 0.225, 1.3, 0.17, 0.16, color);
        }
        double charge = 1 - (ship.get(arena.dashReadyAt) - ship.tick()) / Arena.DASH_COOLDOWN_TICKS;
        if (ship.mine()) {
            g.fillRect(-0.9, 1.52, 1.74 * Math.min(1, charge), 0.07, charge < 1 ? "#ffffff55" : ship.ownerColor());
        }
        double shield = (ship.get(arena.shieldEnds) - ship.tick()) / 30;
        if (shield > 0) {
            g.alpha(Math.min(1, shield) * (0.6 + 0.25 * Math.sin(14 * g.seconds())));
            g.strokeCircle(0, 0, 1.2, 0.08, "#fff");
            g.alpha(1);
        }
    }
}
