package dev.isotick.games.arena.view;

import dev.isotick.games.arena.Arena;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.session.SessionListener;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that is drawn over the world: the clock, the news, the map and the hints. */
final class Hud implements SessionListener {
    static final String PANEL = "#10152acc";
    static final String INK = "#eef2ff";
    static final String FAINT = "#9aa7cc";

    private static final int NEWS_TICKS = 5 * 60;
    private static final int NEWS_LINES = 4;
    private static final int HINT_SECONDS = 10;
    private static final double[] ARROW = {8, 0, -5, 6, -2, 0, -5, -6};

    private record News(String words, String color, int tick) {}

    private final Arena arena;
    private final List<News> news = new ArrayList<>();
    private @Nullable News cheer;
    private String wreckedBy = "";
    private boolean touch;
    private double secondsShown;

    Hud(Arena arena) {
        this.arena = arena;
    }

    void setTouch(boolean usingTouch) {
        touch = usingTouch;
    }

    void report(EventView wreck, View view) {
        PlayerView victim = view.player(wreck.get(arena.seat));
        PlayerView by = view.player(wreck.get(arena.bySeat));
        if (victim == null) {
            return;
        }
        int now = (int) view.tick();
        news.add(
                by == null
                        ? new News(victim.name() + " crashed", FAINT, now)
                        : new News(by.name() + " wrecked " + victim.name(), by.color(), now));
        if (news.size() > NEWS_LINES) {
            news.remove(0);
        }
        if (victim.mine()) {
            wreckedBy = by == null ? "You crashed" : "Wrecked by " + by.name();
        } else if (by != null && by.mine()) {
            cheer = new News(
                    wreck.get(arena.points) == 2 ? "+2  You wrecked the leader" : "+1  You wrecked " + victim.name(),
                    by.color(),
                    now);
        }
    }

    @Override
    public void skipped() {
        news.clear();
        cheer = null;
        wreckedBy = "";
    }

    void draw(Graphics g, View view) {
        secondsShown += g.frameSeconds();
        boolean small = Math.min(g.width(), g.height()) < 500;
        int secondsLeft = secondsUntil(view.globals().get(arena.phaseEnds), view);
        if (view.globals().get(arena.phase) == Arena.Phase.RESULTS) {
            Standings.results(g, arena, view, secondsLeft);
            return;
        }
        pointAtRivals(g, view);
        clock(g, secondsLeft);
        news(g, view, Standings.table(g, arena, view, small) + 14, small ? 11 : 13);
        if (!touch) {
            map(g, view, small ? 44 : 68);
        }
        announcements(g, view, small ? 18 : 26);
        if (view.me() != null) {
            if (view.takesInput()) {
                hints(g, small);
            }
        }
    }

    private static void clock(Graphics g, int seconds) {
        Area spot = g.camera().freeSpot(g.width() < 560 ? 10 : g.width() / 2 - 42, 10, 84, 36);
        double x = spot.x();
        double y = spot.top();
        g.fillRoundRect(x - 42, y, 84, 36, 10, PANEL);
        g.text(
                seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60,
                x,
                y + 19,
                22,
                Align.CENTER,
                seconds <= 10 ? "#ff5c7a" : INK);
    }

    private void news(Graphics g, View view, double top, double size) {
        for (int i = 0; i < news.size(); i++) {
            News item = news.get(news.size() - 1 - i);
            g.alpha((item.tick + NEWS_TICKS - view.tick()) / 30);
            g.text(
                    g.shorten(item.words, size, 20 * size),
                    g.width() - 14,
                    top + 1.5 * size * i,
                    size,
                    Align.RIGHT,
                    item.color);
        }
        g.alpha(1);
    }

    private void map(Graphics g, View view, double radius) {
        Area spot =
                g.camera().freeSpot(g.width() - 2 * radius - 14, g.height() - 2 * radius - 14, 2 * radius, 2 * radius);
        g.push(spot.x(), spot.y(), 0, radius / Arena.RADIUS);
        g.fillCircle(0, 0, Arena.RADIUS, PANEL);
        g.strokeCircle(0, 0, Arena.RADIUS, 0.6, "#ff4f9a99");
        for (EntityView pickup : view.entities(arena.pickup)) {
            g.fillRect(
                    pickup.x(arena.pos) - 0.7,
                    pickup.y(arena.pos) - 0.7,
                    1.4,
                    1.4,
                    Scenery.color(pickup.get(arena.boost)));
        }
        for (EntityView ship : view.entities(arena.ship)) {
            g.fillCircle(ship.x(arena.pos), ship.y(arena.pos), 1.7, ship.ownerColor());
            if (ship.mine()) {
                g.strokeCircle(ship.x(arena.pos), ship.y(arena.pos), 2.8, 0.6, "#fff");
            }
        }
        g.pop();
    }

    private void pointAtRivals(Graphics g, View view) {
        g.alpha(0.75);
        for (EntityView ship : view.entities(arena.ship)) {
            double dx = g.camera().screenX(ship.x(arena.pos)) - g.width() / 2;
            double dy = g.camera().screenY(ship.y(arena.pos)) - g.height() / 2;
            if (!ship.mine() && !g.camera().sees(ship.x(arena.pos), ship.y(arena.pos), 0.5)) {
                double beyond = Math.max(Math.abs(dx) / (g.width() / 2 - 14), Math.abs(dy) / (g.height() / 2 - 14));
                g.push(g.width() / 2 + dx / beyond, g.height() / 2 + dy / beyond, Math.atan2(dy, dx), 1);
                g.fillPolygon(ARROW, ship.ownerColor());
                g.pop();
            }
        }
        g.alpha(1);
    }

    private void announcements(Graphics g, View view, double size) {
        double x = g.width() / 2;
        // On a narrow screen the table and the news reach into the middle.
        double y = (g.width() < 560 ? 0.6 : 0.3) * g.height();
        PlayerView me = view.me();
        if (me != null && me.get(arena.respawnAt) != 0) {
            g.text(g.shorten(wreckedBy, size, g.width() - 20), x, y, size, Align.CENTER, "#ff5c7a");
            g.text(
                    "Back in " + secondsUntil(me.get(arena.respawnAt), view),
                    x,
                    y + 1.3 * size,
                    0.7 * size,
                    Align.CENTER,
                    INK);
            return;
        }
        wreckedBy = "";
        double roundAge = view.tick() - view.globals().get(arena.phaseEnds) + Arena.ROUND_TICKS;
        if (roundAge < 120) {
            g.alpha((120 - roundAge) / 30);
            g.text("Round " + view.globals().get(arena.round), x, y, 1.7 * size, Align.CENTER, INK);
        } else if (cheer != null) {
            double age = view.tick() - cheer.tick;
            g.alpha((110 - age) / 30);
            g.text(g.shorten(cheer.words, size, g.width() - 20), x, y - age / 6, size, Align.CENTER, cheer.color);
        }
        g.alpha(1);
    }

    private void hints(Graphics g, boolean small) {
        if (secondsShown < HINT_SECONDS) {
            String words = touch
                    ? "Shoot or shove rocks into your rivals"
                    : small
                            ? "WASD fly · Space fire · Shift shove"
                            : "WASD or arrows: fly  ·  Space or click: fire  ·  Shift or right click: shove";
            double size = small || g.width() < 900 ? 12 : 14;
            double width = g.textWidth(words, size) + 28;
            g.alpha(HINT_SECONDS - secondsShown);
            Area spot = g.camera().freeSpot((g.width() - width) / 2, g.height() - 36, width, 28);
            g.fillRoundRect(spot.left(), spot.top(), width, 28, 14, PANEL);
            g.text(words, spot.x(), spot.y() + 1, size, Align.CENTER, INK);
            g.alpha(1);
        }
    }

    private static int secondsUntil(int tick, View view) {
        return (int) Math.max(0, Math.ceil((tick - view.tick()) / 60));
    }
}
