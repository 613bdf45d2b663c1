package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.games.frontier.Land;
import dev.isotick.games.frontier.Lantern;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;

/** All that is drawn over the world: health and the lantern, the way home, announcements and hints. */
final class Hud {
    static final String PANEL = "#0a1114d9";
    static final String INK = "#f7f0dd";
    static final String FAINT = "#9fb0b0";
    static final String BLOOD = "#ff6a5c";

    private static final double HINT_SECONDS = 6;
    private static final String[] ZONES = {"Glades", "Deep Woods", "Wilds"};
    private static final double[] ARROW = {7, 0, -5, 5, -2, 0, -5, -5};

    private final Frontier game;
    private final Eye eye;
    private boolean touch;
    private double secondsShown;
    private int zone;
    private String headline = "";
    private String detail = "";
    private String headlineColor = INK;
    private double headlineEnds;

    Hud(Frontier game, Eye eye) {
        this.game = game;
        this.eye = eye;
    }

    void setTouch(boolean usingTouch) {
        touch = usingTouch;
    }

    void fell(EventView event, View view) {
        PlayerView victim = view.player(event.get(game.seat));
        PlayerView by = view.player(event.get(game.bySeat));
        int lost = event.get(game.worth);
        if (victim != null && victim.mine()) {
            announce(
                    by == null ? "The beasts got you" : "Shot by " + by.name(),
                    lost == 0 ? "Back at the camp in a moment" : lost + " glow lies where you fell",
                    BLOOD);
        } else if (victim != null && by != null && by.mine()) {
            announce("You shot " + victim.name(), "They dropped " + lost + " glow", by.color());
        }
    }

    void brightened(EventView event, View view) {
        PlayerView player = view.player(event.get(game.seat));
        if (player != null && player.mine()) {
            announce("Your lantern brightens", "Brighter rangers see further and hit harder", Ground.GOLD);
        }
    }

    void draw(Graphics g, View view) {
        EntityView satchel = view.mine(game.satchel);
        boolean small = Math.min(g.width(), g.height()) < 500;
        if (satchel == null) {
            Leaders.draw(g, game, view, small);
            if (view.me() == null) {
                explainWatching(g, view, small ? 12 : 15);
            }
            return;
        }
        secondsShown += g.frameSeconds();
        EntityView ranger = view.mine(game.ranger);
        if (ranger == null) {
            g.fillRect(0, 0, g.width(), g.height(), "#12060a80");
        } else if (Land.zone(eye.place(ranger)) != zone) {
            zone = Land.zone(eye.place(ranger));
            announce(
                    "The " + ZONES[zone],
                    "Each glowcap here is worth " + (zone + 1),
                    Ground.capColor(eye.place(ranger)));
        }
        Leaders.draw(g, game, view, small);
        double scale = small ? Math.min(0.8, (g.width() - 166) / 220) : 1;
        Area spot = g.camera().freeSpot(g.width() < 760 ? 10 : g.width() / 2 - 110, 10, 220 * scale, 76 * scale);
        g.push(spot.left(), spot.top(), 0, scale);
        vitals(g, satchel, ranger != null && Land.inCamp(eye.place(ranger)));
        g.pop();
        announcement(g, small ? 20 : 30);
        if (view.takesInput()) {
            hints(g, small);
        }
    }

    /** To follow a person would be a way to spy on them. */
    private void explainWatching(Graphics g, View view, double size) {
        PlayerView watched = view.player(view.globals().get(game.watched));
        String words = watched == null
                ? "Spectators follow only computer rangers, and none is out"
                : "You see only what " + g.shorten(watched.name(), size, 9 * size) + " sees";
        double fitted = size * Math.min(1, (g.width() - 44) / g.textWidth(words, size));
        double width = g.textWidth(words, fitted) + 28;
        Area spot = g.camera().freeSpot((g.width() - width) / 2, g.height() - 36, width, 28);
        g.fillRoundRect(spot.left(), spot.top(), width, 28, 14, PANEL);
        g.text(words, spot.x(), spot.y() + 1, fitted, Align.CENTER, INK);
    }

    private void announce(String newHeadline, String newDetail, String color) {
        headline = newHeadline;
        detail = newDetail;
        headlineColor = color;
        headlineEnds = secondsShown + 3.5;
    }

    private void vitals(Graphics g, EntityView satchel, boolean inCamp) {
        g.fillRoundRect(0, 0, 220, 76, 10, PANEL);
        for (int i = 0; i < Frontier.MAX_HEALTH; i++) {
            g.fillRoundRect(12 + 16.5 * i, 11, 14, 9, 3, i < satchel.get(game.health) ? BLOOD : "#ffffff1f");
        }
        int glow = satchel.get(game.glow);
        int level = Lantern.level(glow);
        boolean top = level == Lantern.TOP_LEVEL;
        int next = Lantern.glowFor(level + 1);
        double share = top ? 1 : (double) (glow - Lantern.glowFor(level)) / (next - Lantern.glowFor(level));
        g.text("Lantern " + (level + 1), 12, 34, 14, Align.LEFT, Ground.GOLD);
        g.text(glow + (top ? "" : " / " + next) + " glow", 208, 34, 13, Align.RIGHT, INK);
        g.fillRoundRect(12, 45, 196, 5, 3, "#ffffff1f");
        g.fillRoundRect(12, 45, 196 * share, 5, 3, Ground.GOLD);
        g.text(inCamp ? "Safe in the camp" : ZONES[zone], 12, 63, 12, Align.LEFT, FAINT);
        if (!inCamp) {
            g.text("Camp " + (int) eye.distance(0, 0) + " m", 190, 63, 12, Align.RIGHT, FAINT);
            g.push(201, 62, Math.atan2(-eye.y(), -eye.x()), 1);
            g.fillPolygon(ARROW, "#ff9d3c");
            g.pop();
        }
    }

    private void announcement(Graphics g, double size) {
        if (secondsShown < headlineEnds) {
            double y = Math.max(g.width() < 760 && g.height() > 500 ? 230 : 150, 0.2 * g.height());
            g.alpha(2 * (headlineEnds - secondsShown));
            String words = g.shorten(headline, size, g.width() - 40);
            double width = Math.max(g.textWidth(words, size), g.textWidth(detail, 6 + size / 3)) + 32;
            g.fillRoundRect((g.width() - width) / 2, y - 0.9 * size, width, 2.7 * size, 12, "#0a111470");
            g.text(words, g.width() / 2, y, size, Align.CENTER, headlineColor);
            g.text(detail, g.width() / 2, y + 1.1 * size, 6 + size / 3, Align.CENTER, INK);
            g.alpha(1);
        }
    }

    private void hints(Graphics g, boolean small) {
        String words = hint((int) (secondsShown / HINT_SECONDS), small);
        if (!words.isEmpty()) {
            double size = small ? 12 : 14;
            double width = g.textWidth(words, size) + 28;
            Area spot = g.camera().freeSpot((g.width() - width) / 2, g.height() - 36, width, 28);
            g.alpha(2 * (HINT_SECONDS - secondsShown % HINT_SECONDS));
            g.fillRoundRect(spot.left(), spot.top(), width, 28, 14, PANEL);
            g.text(words, spot.x(), spot.y() + 1, size, Align.CENTER, INK);
            g.alpha(1);
        }
    }

    private String hint(int number, boolean small) {
        return switch (number) {
            case 0 ->
                touch
                        ? "Drag to walk · Fire aims for you"
                        : small ? "WASD walk · Space fire" : "WASD or arrows: walk  ·  Space or click: fire";
            case 1 -> "Walk over glowcaps to feed your lantern";
            case 2 -> "Thickets hide you until you fire";
            case 3 -> "Further out, finds are richer and beasts fiercer";
            default -> "";
        };
    }
}
