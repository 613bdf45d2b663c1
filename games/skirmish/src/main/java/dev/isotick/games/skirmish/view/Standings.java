package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.View;
import java.util.Comparator;
import java.util.List;

/** Who is ahead: the strip above the map, and the card at the end of a battle. */
final class Standings {
    private static final double GAP = 6;

    private final Skirmish game;
    private final Armies armies;

    Standings(Skirmish game, Armies armies) {
        this.game = game;
        this.armies = armies;
    }

    /** Draws a plate for each army, against the right end of the room that it is given. */
    void strip(Graphics g, View view, double left, double right, double top) {
        List<EntityView> all = armies.bySide(view);
        double width = Math.min(230, (right - left + GAP) / all.size() - GAP);
        for (int i = 0; i < all.size(); i++) {
            plate(g, view, all.get(i), right + GAP - (all.size() - i) * (width + GAP), top, width);
        }
    }

    void results(Graphics g, View view, int secondsLeft) {
        int winner = view.globals().get(game.winner);
        List<EntityView> ranked = armies.bySide(view);
        ranked.sort(Comparator.comparingInt(
                army -> army.get(game.side) == winner ? Integer.MIN_VALUE : -army.get(game.score)));
        double height = 132 + 46 * ranked.size();
        g.fillRect(0, 0, g.width(), g.height(), "#241c1699");
        Area free = g.camera().freeArea();
        g.push(free.x(), free.y(), 0, Math.min(1.2, Math.min(free.width() / 370, free.height() / (height + 20))));
        double top = -height / 2;
        g.fillRoundRect(-170, top, 340, height, 10, Palette.CREAM);
        g.strokeRect(-163, top + 7, 326, height - 14, 1, Palette.FAINT);
        String verdict = winner == Skirmish.NOBODY
                ? "A draw"
                : winner == armies.mySide(view) ? "Victory!" : g.shorten(armies.name(view, winner), 28, 210) + " wins";
        g.text("BATTLE " + view.globals().get(game.battle), 0, top + 29, 12, Align.CENTER, "#7d6a48");
        g.text(verdict, 0, top + 59, 28, Align.CENTER, Palette.of(winner));
        for (int i = 0; i < ranked.size(); i++) {
            plate(g, view, ranked.get(i), -148, top + 88 + 46 * i, 296);
        }
        g.text("Next battle in " + secondsLeft, 0, top + height - 27, 14, Align.CENTER, "#7d6a48");
        g.pop();
    }

    private void plate(Graphics g, View view, EntityView army, double x, double y, double width) {
        int side = army.get(game.side);
        int score = army.get(game.score);
        boolean mine = side == armies.mySide(view);
        boolean narrow = width < 150;
        double size = narrow ? 12 : 14;
        g.fillRoundRect(x, y, width, 40, 8, mine ? Palette.GOLD : Palette.PANEL);
        g.fillRoundRect(x + 1.5, y + 1.5, width - 3, 37, 7, Palette.PANEL);
        g.fillRect(x + 8, y + 27, width - 16, 6, Palette.TABLE);
        g.fillRect(x + 8, y + 27, Math.max(2, (width - 16) * score / Skirmish.WINNING_SCORE), 6, Palette.light(side));
        String troops = width < 200 ? "" : army.get(game.strength) + " troops";
        String name = g.shorten(armies.name(view, side), size, width - (narrow ? 42 : troops.isEmpty() ? 52 : 130));
        g.text(name, x + 8, y + 15, size, Align.LEFT, Palette.light(side));
        g.text(troops, x + width - 46, y + 15.5, 11, Align.RIGHT, Palette.FAINT);
        g.text(String.valueOf(score), x + width - 8, y + 15, size, Align.RIGHT, Palette.CREAM);
    }
}
