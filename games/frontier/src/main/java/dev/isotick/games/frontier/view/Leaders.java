package dev.isotick.games.frontier.view;

import dev.isotick.games.frontier.Frontier;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;

/** The leaderboard: the brightest few, and the player's own place if it is below them. */
final class Leaders {
    private Leaders() {}

    static void draw(Graphics g, Frontier game, View view, boolean small) {
        List<EntityView> ranked = new ArrayList<>(view.entities(game.satchel));
        ranked.sort((a, b) -> b.get(game.glow) - a.get(game.glow));
        int top = Math.min(ranked.size(), small ? 5 : 8);
        int own = ranked.indexOf(view.mine(game.satchel));
        int rows = own < top ? top : top + 1;
        double width = small ? 140 : 200;
        double height = small ? 18 : 24;
        double size = small ? 11 : 14;
        Area spot = g.camera().freeSpot(g.width() - width - 10, 10, width, height * (rows + 1) + 10);
        double left = spot.left();
        g.fillRoundRect(left, spot.top(), width, spot.height(), 10, Hud.PANEL);
        g.text("BRIGHTEST", left + 10, spot.top() + 5 + height / 2, size - 3, Align.LEFT, Ground.GOLD);
        g.text(
                ranked.size() + " out tonight",
                left + width - 10,
                spot.top() + 5 + height / 2,
                size - 3,
                Align.RIGHT,
                Hud.FAINT);
        for (int row = 0; row < rows; row++) {
            int rank = row < top ? row : own;
            PlayerView player = ranked.get(rank).owner();
            if (player == null) {
                continue;
            }
            double y = spot.top() + 5 + height * (row + 1.5);
            if (player.mine()) {
                g.fillRoundRect(left + 4, y - height / 2, width - 8, height, 6, "#ffcf6b26");
            }
            g.text(String.valueOf(rank + 1), left + 1.6 * size, y, size - 2, Align.RIGHT, Hud.FAINT);
            g.fillCircle(left + 2.3 * size, y, 0.28 * size, player.color());
            g.text(
                    g.shorten(player.name(), size, width - 6.4 * size),
                    left + 3 * size,
                    y,
                    size,
                    Align.LEFT,
                    player.computer() ? Hud.FAINT : Hud.INK);
            g.text(String.valueOf(ranked.get(rank).get(game.glow)), left + width - 10, y, size, Align.RIGHT, Hud.INK);
        }
    }
}
