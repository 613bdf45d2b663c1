package dev.isotick.games.bluff.view;

import dev.isotick.games.bluff.Bluff;
import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.page.Graphics;
import dev.isotick.session.SessionListener;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;

/** Explains what no player chose: a move that the clock made, and a new deal after somebody left. */
final class Remarks implements SessionListener {
    private static final double SHOWN_SECONDS = 4;

    private final Bluff game;
    /** The last frame's, since the world has moved on by the time that either is noticed. */
    private final int[] lives;

    private Phase phase = Phase.LOBBY;
    private int deadline;
    private int turn;
    private String words = "";
    private double secondsLeft;

    Remarks(Bluff game) {
        this.game = game;
        lives = new int[game.seats()];
    }

    @Override
    public void left(int seat, String name) {
        if (phase == Phase.TURN && lives[seat] > 0) {
            remark(name + " left, so that deal is void");
        }
    }

    void draw(Graphics g, View view) {
        Values table = view.globals();
        int seconds = table.get(game.phase) == Phase.TURN ? table.get(game.turnSeconds) : Bluff.SHOWDOWN_SECONDS;
        if (phase == Phase.TURN
                && table.get(game.claimed) > 0
                && table.get(game.deadline) - seconds * Bluff.TICKS_PER_SECOND == deadline) {
            remark(Table.says(view, turn, "ran out of time", "ran out of time")
                    + (table.get(game.phase) == Phase.TURN ? ", so a card was laid" : ", and had to call"));
        }
        phase = table.get(game.phase);
        deadline = table.get(game.deadline);
        turn = table.get(game.turn);
        for (PlayerView player : view.players()) {
            lives[player.seat()] = player.get(game.livesLeft);
        }
        secondsLeft -= g.frameSeconds();
        if (secondsLeft > 0) {
            double width = Math.min(7.2, g.textWidth(words, 0.34)) + 0.6;
            g.alpha(3 * secondsLeft);
            g.fillRoundRect(-width / 2, 1.42, width, 0.62, 0.31, "#1d1430");
            Table.line(g, words, 1.75, 0.34, Table.GOLD);
        }
    }

    private void remark(String news) {
        words = news;
        secondsLeft = SHOWN_SECONDS;
    }
}
