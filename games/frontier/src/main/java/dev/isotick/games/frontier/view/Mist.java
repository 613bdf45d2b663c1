package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Land;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.View;

/** Banks of fog that drift over everything beyond the lantern's light. */
final class Mist {
    private static final double ACROSS = 7;
    private static final double DOWN = 3.5;

    private final Eye eye;

    Mist(Eye eye) {
        this.eye = eye;
    }

    void draw(Graphics g, View view) {
        Camera camera = g.camera();
        for (int row = (int) Math.floor(camera.worldY(0) / DOWN) - 1;
                row * DOWN < camera.worldY(g.height()) + 1;
                row++) {
            double drift = g.seconds() * (0.25 + Land.noise(0, row, 10) % 30 / 100.0);
            int first = (int) Math.floor((camera.worldX(0) - drift) / ACROSS) - 1;
            for (int column = first; column * ACROSS + drift < camera.worldX(g.width()) + 4; column++) {
                int noise = Land.noise(column, row, 11);
                double x = column * ACROSS + drift + (noise & 255) / 64.0;
                double y = row * DOWN + (noise >> 8 & 255) / 100.0;
                double half = 1.6 + (noise >> 16 & 255) / 160.0;
                double thickness = Math.min(1, (eye.distance(x, y) - eye.range() + 2) / 5);
                if (thickness > 0) {
                    g.alpha(0.075 * thickness);
                    g.line(x - half, y, x + half, y, 1.1, "#9db8dd");
                    g.line(x - half / 3, y + 0.6, x + 1.5 * half, y + 0.6, 0.8, "#9db8dd");
                }
            }
        }
    }
}
