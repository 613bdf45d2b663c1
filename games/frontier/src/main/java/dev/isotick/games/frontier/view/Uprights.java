package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Land;
import dev.isotick.math.Fix;
import dev.isotick.math.Vec2;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** All that stands, drawn from the back to the front, and the names and bars above it. */
final class Uprights {
    private record Upright(double y, Runnable paint) {}

    private final Frontier game;
    private final Eye eye;
    private final Scenery scenery;
    private final Figures figures;

    Uprights(Frontier game, Eye eye) {
        this.game = game;
        this.eye = eye;
        scenery = new Scenery(eye);
        figures = new Figures(game, eye);
    }

    void draw(Graphics g, View view) {
        List<Upright> all = new ArrayList<>();
        Camera camera = g.camera();
        for (int row = plot(camera.worldY(0) - 1); row <= plot(camera.worldY(g.height()) + 5); row++) {
            for (int column = plot(camera.worldX(0) - 1); column <= plot(camera.worldX(g.width()) + 1); column++) {
                Vec2 centre = Land.centre(column, row);
                double x = Fix.toDouble(centre.x());
                double y = Fix.toDouble(centre.y());
                int noise = Land.noise(column, row, 9);
                Land.Growth growth = Land.growth(column, row);
                if (growth == Land.Growth.PINE) {
                    all.add(new Upright(
                            y + 0.4,
                            () -> scenery.pine(
                                    g,
                                    x,
                                    y,
                                    noise,
                                    covers(view.entities(game.ranger), x, y)
                                            || covers(view.entities(game.beast), x, y))));
                } else if (growth == Land.Growth.THICKET) {
                    all.add(new Upright(y - 2, () -> scenery.thicket(g, x, y, noise)));
                }
            }
        }
        if (camera.sees(0, 0, 10)) {
            all.add(new Upright(0, () -> scenery.fire(g)));
            all.add(new Upright(-3.6, () -> scenery.tent(g, -3.6, -3.2)));
            all.add(new Upright(-3.6, () -> scenery.tent(g, 3.7, -3.1)));
        }
        for (EntityView beast : view.entities(game.beast)) {
            all.add(new Upright(beast.y(game.pos), () -> figures.beast(g, beast)));
        }
        for (EntityView ranger : view.entities(game.ranger)) {
            all.add(new Upright(ranger.y(game.pos), () -> figures.ranger(g, ranger)));
        }
        all.sort((a, b) -> Double.compare(a.y, b.y));
        for (Upright upright : all) {
            g.alpha(1);
            upright.paint.run();
        }
    }

    void labels(Graphics g, View view) {
        for (EntityView ranger : view.entities(game.ranger)) {
            PlayerView owner = ranger.owner();
            if (owner != null) {
                String name = !ranger.mine()
                        ? g.shorten(owner.name(), 0.42, 5)
                        : Land.inThicket(eye.place(ranger)) ? "Hidden" : "";
                g.text(
                        name,
                        ranger.x(game.pos),
                        ranger.y(game.pos) - 1.6,
                        0.42,
                        Graphics.Align.CENTER,
                        ranger.mine() ? Hud.INK : owner.color());
            }
        }
        for (EntityView beast : view.entities(game.beast)) {
            if (beast.get(game.wounds) > 0) {
                double x = beast.x(game.pos) - 0.6;
                double y = beast.y(game.pos) - beast.get(game.radius) - 0.5;
                double left = 1 - (double) beast.get(game.wounds) / beast.get(game.species).health;
                g.alpha(eye.clarity(beast));
                g.line(x, y, x + 1.2, y, 0.2, "#000a");
                g.line(x, y, x + 1.2 * left, y, 0.11, Hud.BLOOD);
            }
        }
    }

    /** Returns whether the boughs of a pine are in front of a body that the player should see. */
    private boolean covers(List<EntityView> bodies, double x, double y) {
        for (EntityView body : bodies) {
            double behind = y - body.y(game.pos);
            if (behind > 0
                    && behind < 3.4
                    && Math.abs(body.x(game.pos) - x) < 1.6 - behind / 4
                    && (body.is(game.ranger) || eye.clarity(body) > 0.5)) {
                return true;
            }
        }
        return false;
    }

    private static int plot(double coordinate) {
        return (int) Math.floor(coordinate / Land.PLOT);
    }
}
