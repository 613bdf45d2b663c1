package dev.isotick.games.arena.view;

import dev.isotick.page.Graphics;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** Sparks, puffs and rings that fade. */
final class Particles {
    private static final int MOST = 600;

    private enum Kind {
        SPARK,
        PUFF,
        RING
    }

    private static final class Particle {
        Kind kind = Kind.PUFF;
        String color = "";
        double x;
        double y;
        double dx;
        double dy;
        double size;
        double seconds;
        double age;
    }

    private final List<Particle> live = new ArrayList<>();

    void sparks(double x, double y, int count, double speed, String color) {
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * Math.random();
            double pace = speed * (0.3 + Math.random());
            add(
                    Kind.SPARK,
                    x,
                    y,
                    pace * Math.cos(angle),
                    pace * Math.sin(angle),
                    0.1,
                    0.25 + 0.4 * Math.random(),
                    color);
        }
    }

    void puff(double x, double y, double dx, double dy, double size, double seconds, String color) {
        add(Kind.PUFF, x, y, dx, dy, size, seconds, color);
    }

    void ring(double x, double y, double radius, String color) {
        add(Kind.RING, x, y, 0, 0, radius, 0.45, color);
    }

    void draw(Graphics g, View view) {
        double seconds = g.frameSeconds();
        double drag = Math.exp(-3 * seconds);
        g.additive(true);
        for (int i = live.size() - 1; i >= 0; i--) {
            Particle p = live.get(i);
            double left = 1 - p.age / p.seconds;
            if (left <= 0) {
                live.set(i, live.get(live.size() - 1));
                live.remove(live.size() - 1);
                continue;
            }
            if (g.camera().sees(p.x, p.y, p.size + 1)) {
                g.alpha(left);
                switch (p.kind) {
                    case SPARK -> g.line(p.x, p.y, p.x - p.dx / 25, p.y - p.dy / 25, p.size, p.color);
                    case PUFF -> g.glow(p.x, p.y, 2 * p.size * (0.4 + left), p.color);
                    case RING -> g.strokeCircle(p.x, p.y, p.size * (1 - left * left), 0.3 * left, p.color);
                }
            }
            p.age += seconds;
            p.x += p.dx * seconds;
            p.y += p.dy * seconds;
            p.dx *= drag;
            p.dy *= drag;
        }
    }

    private void add(Kind kind, double x, double y, double dx, double dy, double size, double seconds, String color) {
        if (live.size() < MOST) {
            Particle p = new Particle();
            p.kind = kind;
            p.x = x;
            p.y = y;
            p.dx = dx;
            p.dy = dy;
            p.size = size;
            p.seconds = seconds;
            p.color = color;
            live.add(p);
        }
    }
}
