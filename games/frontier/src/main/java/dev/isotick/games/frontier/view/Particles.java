package dev.isotick.games.frontier.view;

import dev.isotick.page.Graphics;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** Brief things: sparks, flashes, tracers, rings and rising numbers. */
final class Particles {
    private static final int MOST = 400;

    /** Draws a particle that is so far through its life, from 0 to 1. */
    private interface Look {
        void draw(Graphics g, double t);
    }

    private static final class Particle {
        final Look look;
        final double seconds;
        double age;

        Particle(Look look, double seconds) {
            this.look = look;
            this.seconds = seconds;
        }
    }

    private final List<Particle> live = new ArrayList<>();

    void sparks(double x, double y, int count, double reach, String color) {
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * Math.random();
            double far = reach * (0.3 + Math.random());
            add(0.3 + 0.4 * Math.random(), (g, t) -> {
                double out = far * t * (2 - t);
                g.fillCircle(x + out * Math.cos(angle), y + out * Math.sin(angle) + 0.4 * t * t, 0.1, color);
            });
        }
    }

    void flash(double x, double y, double radius, String color) {
        add(0.16, (g, t) -> g.glow(x, y, radius, color));
    }

    void tracer(double fromX, double fromY, double toX, double toY) {
        add(
                0.22,
                (g, t) -> g.line(
                        fromX + t * t * (toX - fromX), fromY + t * t * (toY - fromY), toX, toY, 0.11, "#fff3c4"));
    }

    void ring(double x, double y, double radius, String color) {
        add(0.7, (g, t) -> g.strokeCircle(x, y, radius * t * (2 - t), 0.2, color));
    }

    void words(double x, double y, String words, String color) {
        add(1, (g, t) -> g.text(words, x, y - 0.5 - 1.2 * t, 0.65, Graphics.Align.CENTER, color));
    }

    void draw(Graphics g, View view) {
        for (Particle particle : live) {
            double t = particle.age / particle.seconds;
            g.alpha(1 - t * t);
            particle.look.draw(g, t);
            particle.age += g.frameSeconds();
        }
        live.removeIf(particle -> particle.age >= particle.seconds);
    }

    private void add(double seconds, Look look) {
        if (live.size() < MOST) {
            live.add(new Particle(look, seconds));
        }
    }
}
