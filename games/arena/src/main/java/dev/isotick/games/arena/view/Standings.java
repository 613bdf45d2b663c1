package dev.isotick.games.arena.view;

import dev.isotick.games.arena.Arena;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.PlayerView;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is ahead: the table in the corner, and the card at the end of a round. */
final class Standings {
    private Standings() {}

    /** Returns the players, best first. */
    static List<PlayerView> ranked(Arena arena, View view) {
        List<PlayerView> ranked = new ArrayList<>();
        for (PlayerView player : view.players()) {
            int at = 0;
            while (at < ranked.size() && ranked.get(at).get(arena.score) >= player.get(arena.score)) {
                at++;
            }
            ranked.add(at, player);
        }
        return ranked;
    }

    /** Returns the one player with the highest score, or null if it is shared or zero. */
    static @Nullable PlayerView leader(Arena arena, View view) {
        List<PlayerView> ranked = ranked(arena, view);
        int second = ranked.size() > 1 ? ranked.get(1).get(arena.score) : 0;
        return !ranked.isEmpty() && ranked.get(0).get(arena.score) > second ? ranked.get(0) : null;
    }

    /** Draws the table at the top right, and returns the y of its bottom. */
    static double table(Graphics g, Arena arena, View view, boolean small) {
        List<PlayerView> ranked = ranked(arena, view);
        double width = small ? 118 : 180;
        double row = small ? 17 : 24;
        Area spot = g.camera().freeSpot(g.width() - width - 10, 10, width, row * ranked.size() + 12);
        g.fillRoundRect(spot.left(), spot.top(), width, spot.height(), 10, Hud.PANEL);
        for (int i = 0; i < ranked.size(); i++) {
            row(g, arena, ranked.get(i), spot.left() + 4, spot.top() + 6 + row * i, width - 8, row, false);
        }
        return spot.bottom();
    }

    static void results(Graphics g, Arena arena, View view, int secondsLeft) {
        List<PlayerView> ranked = ranked(arena, view);
        double height = 128 + 30 * ranked.size();
        g.fillRect(0, 0, g.width(), g.height(), "#06081399");
        Area free = g.camera().freeArea();
        g.push(free.x(), free.y(), 0, Math.min(1.2, Math.min(free.width() / 370, free.height() / (height + 20))));
        double top = -height / 2;
        g.fillRoundRect(-170, top, 340, height, 16, "#141a30f2");
        PlayerView winner = leader(arena, view);
        String verdict =
                winner == null ? "A draw" : winner.mine() ? "You win!" : g.shorten(winner.name(), 28, 220) + " wins";
        g.text("ROUND " + view.globals().get(arena.round), 0, top + 24, 12, Align.CENTER, Hud.FAINT);
        g.text(verdict, 0, top + 54, 28, Align.CENTER, winner == null ? Hud.INK : winner.color());
        for (int i = 0; i < ranked.size(); i++) {
            row(g, arena, ranked.get(i), -154, top + 84 + 30 * i, 308, 30, true);
        }
        g.text("Next round in " + secondsLeft, 0, top + height - 22, 14, Align.CENTER, Hud.FAINT);
        g.pop();
    }

    private static void row(
            Graphics g,
            Arena arena,
            PlayerView player,
            double x,
            double y,
            double width,
            double height,
            boolean withWins) {
        double size = 0.45 * height + 3;
        double middle = y + height / 2;
        if (player.mine()) {
            g.fillRoundRect(x, y, width, height, 6, "#ffffff1c");
        }
        g.fillCircle(x + 0.45 * height, middle, 0.17 * height, player.color());
        String name = g.shorten(player.name(), size, width - height * (withWins ? 4.4 : 2));
        g.text(name, x + 0.85 * height, middle, size, Align.LEFT, player.computer() ? Hud.FAINT : Hud.INK);
        g.text(String.valueOf(player.get(arena.score)), x + width - 6, middle, size, Align.RIGHT, Hud.INK);
        if (withWins && player.get(arena.wins) > 0) {
            g.push(x + width - 88, middle, 0, 14);
            g.fillPolygon(Craft.CROWN, "#ffd23f");
            g.pop();
            g.text(String.valueOf(player.get(arena.wins)), x + width - 75, middle, 13, Align.LEFT, "#ffd23f");
        }
    }
}
