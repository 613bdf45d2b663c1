package dev.isotick.games.ledges.view;

import dev.isotick.games.ledges.Ledges;
import dev.isotick.level.TileMap;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.page.Image;
import dev.isotick.page.Page;
import dev.isotick.page.Sheet;
import dev.isotick.page.Tiles;
import dev.isotick.session.SessionListener;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** Draws the map and what moves on it. The sprite sheet has a row for each team, and then one for the gem. */
final class Scenery implements SessionListener {
    private static final int COLUMNS = 8;
    private static final int IDLE = 0;
    private static final int RUN = 2;
    private static final int RISE = 6;
    private static final int FALL = 7;
    private static final int GEM = 3 * COLUMNS;
    private static final double UPRIGHT_COLUMNS = 17;
    private static final double BURST_TICKS = 24;

    private record Burst(double x, double y, int tick, String color) {}

    private final Ledges game;
    private final Tiles tiles;
    private final Sheet sprites;
    private final Image sky;
    private final List<Burst> bursts = new ArrayList<>();

    Scenery(Ledges game, Page page) {
        this.game = game;
        tiles = page.tiles(game.map);
        sprites = page.sheet("art/sprites.png", 16, 16);
        sky = page.image("art/sky.png");
    }

    @Override
    public void skipped() {
        bursts.clear();
    }

    void burst(EventView event, String color) {
        bursts.add(new Burst(event.x(game.pos), event.y(game.pos), event.tick(), color));
    }

    /** An upright screen is too narrow for the whole map, so there the camera follows the player. */
    void point(Camera camera, View view) {
        TileMap map = game.map.get();
        EntityView me = view.mine(game.runner);
        boolean follows = me != null && camera.screenHeight() > camera.screenWidth();
        camera.fit(follows ? UPRIGHT_COLUMNS : map.width(), map.height());
        double half = Math.min(map.width(), camera.screenWidth() / camera.scale()) / 2;
        double x = Math.max(half, Math.min(map.width() - half, me == null ? 0 : me.x(game.pos)));
        camera.lookAt(x, map.height() / 2.0);
    }

    void map(Graphics g, View view) {
        TileMap map = game.map.get();
        g.tile(sky, 0, 0, map.width(), map.height());
        g.fillRect(-100, map.height() - 1, 200, 100, Hud.ROCK);
        g.fillRect(-100, -100, 101, 200, Hud.ROCK);
        g.fillRect(map.width() - 1, -100, 100, 200, Hud.ROCK);
        tiles.draw(g);
    }

    void gem(Graphics g, EntityView gem) {
        double y = gem.y(game.pos) + 0.1 * Math.sin(4 * g.seconds());
        g.glow(gem.x(game.pos), y, 1.2, "#5dffb088");
        g.image(sprites.frame(GEM + (int) (8 * g.seconds()) % COLUMNS), gem.x(game.pos) - 0.5, y - 0.5, 1, 1);
    }

    void runners(Graphics g, View view) {
        for (EntityView runner : view.entities(game.runner)) {
            PlayerView player = runner.owner();
            if (player == null) {
                continue;
            }
            double x = runner.x(game.pos);
            double feet = runner.y(game.pos) + 7 / 16.0;
            Image frame = sprites.frame(player.get(game.team).ordinal() * COLUMNS + pose(runner, g.seconds()));
            g.alpha(view.tick() < runner.get(game.frozenUntil) ? 0.55 + 0.25 * Math.sin(20 * g.seconds()) : 1);
            g.image(frame.flipped(runner.get(game.facesLeft), false), x - 0.5, feet - 1, 1, 1);
            g.alpha(runner.mine() ? 1 : 0.6);
            g.text(
                    g.shorten(player.name(), 0.42, 3),
                    x,
                    feet - (runner.mine() ? 1.65 : 1.3),
                    0.42,
                    Align.CENTER,
                    Hud.INK);
            if (runner.mine()) {
                g.fillPolygon(new double[] {x - 0.18, feet - 1.35, x + 0.18, feet - 1.35, x, feet - 1.12}, Hud.INK);
            }
        }
    }

    void bursts(Graphics g, View view) {
        bursts.removeIf(burst -> view.tick() - burst.tick > BURST_TICKS);
        for (Burst burst : bursts) {
            double age = Math.max(0, view.tick() - burst.tick) / BURST_TICKS;
            for (int i = 0; i < 10; i++) {
                double reach = Math.sqrt(age) * (i % 2 == 0 ? 1.4 : 0.9);
                double x = burst.x + reach * Math.cos(i * Math.PI / 5);
                double y = burst.y + reach * Math.sin(i * Math.PI / 5);
                g.fillRect(x, y, 0.25 * (1 - age), 0.25 * (1 - age), burst.color);
            }
        }
    }

    private int pose(EntityView runner, double seconds) {
        if (runner.y(game.vel) != 0) {
            return runner.y(game.vel) < 0 ? RISE : FALL;
        }
        return runner.x(game.vel) != 0 ? RUN + (int) (14 * seconds) % 4 : IDLE + (int) (2 * seconds) % 2;
    }
}
