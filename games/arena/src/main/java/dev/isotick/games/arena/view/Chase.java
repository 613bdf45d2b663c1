package dev.isotick.games.arena.view;

import dev.isotick.games.arena.Arena;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;

/** The camera: it trails the player's ship, and shakes when something big happens nearby. */
final class Chase {
    private final Arena arena;
    private double x;
    private double y;
    private double shake;

    Chase(Arena arena) {
        this.arena = arena;
    }

    double x() {
        return x;
    }

    double y() {
        return y;
    }

    void shake(double strength) {
        shake = Math.max(shake, strength);
    }

    void point(Camera camera, View view) {
        camera.cover(900);
        camera.lookAt(x + shake * (Math.random() - 0.5), y + shake * (Math.random() - 0.5));
    }

    void advance(Graphics g, View view) {
        shake *= Math.exp(-9 * g.frameSeconds());
        // A spectator follows whoever is top of the table.
        PlayerView followed = view.me() != null || view.players().isEmpty()
                ? view.me()
                : Standings.ranked(arena, view).get(0);
        EntityView ship = null;
        for (EntityView each : view.entities(arena.ship)) {
            ship = followed != null && each.ownerSeat() == followed.seat() ? each : ship;
        }
        if (ship != null) {
            // Leaning toward the middle shows more of the fight, and less of the empty space outside.
            double ease = 1 - Math.exp(-7 * g.frameSeconds());
            x += (0.88 * ship.x(arena.pos) - x) * ease;
            y += (0.88 * ship.y(arena.pos) - y) * ease;
        }
    }
}
