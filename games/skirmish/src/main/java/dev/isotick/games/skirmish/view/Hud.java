package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.EventView;
import dev.isotick.view.View;

/** The words round and over the map: the clock, the news and the hints. */
final class Hud {
    private static final double NEWS_SECONDS = 3;
    private static final double GREETING_SECONDS = 3.5;

    private final Skirmish game;
    private final Armies armies;
    private final Board board;
    private final Gestures gestures;
    private final Standings standings;
    private String news = "";
    private int newsSide;
    private double newsLeft;
    private double greetingLeft;
    private int greetedSide = Skirmish.NOBODY;
    private int greetedBattle = -1;

    Hud(Skirmish game, Armies armies, Board board, Gestures gestures) {
        this.game = game;
        this.armies = armies;
        this.board = board;
        this.gestures = gestures;
        standings = new Standings(game, armies);
    }

    void reportCapture(EventView event, View view) {
        int mine = armies.mySide(view);
        boolean lost = mine != Skirmish.NOBODY && event.get(game.lostBy) == mine;
        report(event, view, lost ? " took your flag" : " took a flag");
    }

    void reportLanding(EventView event, View view) {
        report(event, view, " joined the battle");
    }

    void draw(Graphics g, View view) {
        int seconds = (int)
                Math.max(0, Math.ceil((view.globals().get(game.phaseEnds) - view.tick()) / Skirmish.TICKS_PER_SECOND));
        if (!armies.fighting(view)) {
            newsLeft = 0;
            standings.results(g, view, seconds);
            return;
        }
        Area row = board.scoreRow();
        g.fillRoundRect(row.right() - 52, row.top(), 52, row.height(), 8, Palette.PANEL);
        String clock = seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
        g.text(clock, row.right() - 26, row.y() + 1, 17, Align.CENTER, seconds <= 15 ? Palette.GOLD : Palette.CREAM);
        standings.strip(g, view, row.left(), row.right() - 58, row.top());
        double size = Math.min(g.width(), g.height()) < 500 ? 12.5 : 15;
        newsLeft -= g.frameSeconds();
        g.alpha(3 * newsLeft);
        pill(g, newsLeft > 0 ? news : "", board.screenY(-board.halfDown()) + 22, size, Palette.of(newsSide));
        g.alpha(1);
        // Upright, the first army stands at the foot of the map, so the hint goes beneath it.
        pill(g, hint(view), board.screenY(board.halfDown()) + (board.upright() ? 18 : -22), size, "#241c16e0");
        greet(g, view, 1.7 * size);
    }

    private String hint(View view) {
        int mine = armies.mySide(view);
        for (EntityView army : view.entities(game.army)) {
            if (army.get(game.side) == mine && view.takesInput()) {
                boolean routed = game.isRouted(army.get(game.strength), army.get(game.flagsHeld));
                return routed ? "Your army is routed. You get a new one next battle" : gestures.hint();
            }
        }
        return "";
    }

    /** Says which army is the player's, whenever they get a new one. */
    private void greet(Graphics g, View view, double size) {
        int mine = armies.mySide(view);
        if (mine != greetedSide || view.globals().get(game.began) != greetedBattle) {
            greetedSide = mine;
            greetedBattle = view.globals().get(game.began);
            greetingLeft = GREETING_SECONDS;
        }
        greetingLeft -= g.frameSeconds();
        if (greetingLeft > 0) {
            g.alpha(3 * greetingLeft);
            String words = mine == Skirmish.NOBODY ? "You are watching" : "You lead " + Palette.name(mine);
            pill(g, words, board.screenY(-9), size, Palette.of(mine));
            g.alpha(1);
        }
    }

    /** A battle's last news may be confirmed only once it is over. */
    private void report(EventView event, View view, String deed) {
        if (!armies.fighting(view) || event.tick() < view.globals().get(game.began)) {
            return;
        }
        newsSide = event.get(game.side);
        news = (newsSide == armies.mySide(view) ? "You" : armies.name(view, newsSide)) + deed;
        newsLeft = NEWS_SECONDS;
    }

    private void pill(Graphics g, String words, double y, double size, String color) {
        if (!words.isEmpty()) {
            String shown = g.shorten(words, size, g.width() - 40);
            double width = g.textWidth(shown, size) + 1.6 * size;
            g.fillRoundRect(board.screenX(0) - width / 2, y - size, width, 2 * size, 8, color);
            g.text(shown, board.screenX(0), y + 1, size, Align.CENTER, Palette.CREAM);
        }
    }
}
