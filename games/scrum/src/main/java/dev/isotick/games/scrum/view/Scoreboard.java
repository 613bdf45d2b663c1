package dev.isotick.games.scrum.view;

import dev.isotick.games.scrum.Scrum;
import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import java.util.List;

/** The score and the clock, the words that lead from the warm-up to the rematch, and a pointer to a ball that is out of sight. */
final class Scoreboard {
    private static final String PANEL = "#1a1733e0";

    private final Scrum game;
    private boolean touch;

    Scoreboard(Scrum game) {
        this.game = game;
    }

    void setTouch(boolean usingTouch) {
        touch = usingTouch;
    }

    void draw(Graphics g, View view) {
        pointAtBall(g, view);
        Values match = view.globals();
        Phase phase = match.get(game.phase);
        Team winner = match.get(game.winner);
        // On a narrow screen the top edge is taken by the page's buttons.
        g.push(g.width() / 2, g.width() < 640 ? 112 : 8, 0, Math.min(1.3, Math.min(g.width() / 390, g.height() / 480)));
        if (phase != Phase.WARM_UP) {
            score(g, match);
        }
        switch (phase) {
            case WARM_UP ->
                banner(g, isReady(view) ? "Waiting for the others" : "Shove to kick off", keys(view), "", Colors.CREAM);
            case KICK_OFF -> banner(g, "Get ready", attack(view), "", Colors.CREAM);
            case PLAY -> {}
            case GOAL -> banner(g, "Goal for " + name(winner) + "!", scorer(g, view), "", Colors.of(winner));
            case OVER ->
                banner(g, winner == Team.NONE ? "A draw" : name(winner) + " wins!", votes(view), "", Colors.of(winner));
        }
        g.pop();
    }

    private void score(Graphics g, Values match) {
        int ticks = match.get(game.ticksLeft);
        boolean extra = ticks <= 0 && match.get(game.phase) == Phase.PLAY;
        int seconds = Math.max(0, (ticks + (extra ? 60 * Scrum.EXTRA_SECONDS : 0) + 59) / 60);
        g.fillRoundRect(-104, 0, 208, 44, 12, PANEL);
        for (Team team : List.of(Team.CORAL, Team.TEAL)) {
            g.fillRoundRect(-74 * team.forward() - 26, 4, 52, 36, 9, Colors.of(team));
            g.text(String.valueOf(match.get(game.goals(team))), -74 * team.forward(), 23, 26, Align.CENTER, Colors.INK);
        }
        String clock = seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
        g.text(clock, 0, extra ? 17 : 23, 22, Align.CENTER, extra || seconds <= 10 ? Colors.GOLD : Colors.CREAM);
        if (extra) {
            g.text("Next goal wins", 0, 35, 10, Align.CENTER, Colors.GOLD);
        }
    }

    private void pointAtBall(Graphics g, View view) {
        for (EntityView ball : view.entities(game.ball)) {
            double x = g.camera().screenX(ball.x(game.pos));
            if (x < 0 || x > g.width()) {
                g.push(x < 0 ? 20 : g.width() - 20, g.camera().screenY(ball.y(game.pos)), x < 0 ? Math.PI : 0, 1);
                g.fillPolygon(new double[] {18, 0, 5, -9, 5, 9}, Colors.GOLD);
                g.fillCircle(0, 0, 10, Colors.INK);
                g.fillCircle(0, 0, 8, Colors.CREAM);
                g.pop();
            }
        }
    }

    private boolean isReady(View view) {
        for (PlayerView local : view.locals()) {
            if (!local.get(game.ready)) {
                return false;
            }
        }
        return true;
    }

    private String keys(View view) {
        if (!view.takesInput()) {
            return "The match starts when every player has shoved";
        }
        if (view.locals().size() > 1) {
            return "WASD and Space, or arrows and right Shift";
        }
        return touch ? "Drag on the left to run. You can jump twice" : "A and D run, W jumps (twice), Space shoves";
    }

    private String attack(View view) {
        PlayerView me = view.me();
        if (me == null || view.locals().size() > 1) {
            return "Coral attacks to the right, and Teal to the left";
        }
        return "You are " + name(me.get(game.team)) + ". Score on the "
                + (me.get(game.team).forward() > 0 ? "right" : "left");
    }

    private String scorer(Graphics g, View view) {
        PlayerView player = view.player(view.globals().get(game.lastTouch));
        if (player == null) {
            return "Nobody touched it";
        }
        boolean own = player.get(game.team) != view.globals().get(game.winner);
        return (own ? "It went in off " : "Scored by ") + g.shorten(player.name(), 13, 200);
    }

    private String votes(View view) {
        int seconds = (int) Math.ceil((view.globals().get(game.phaseEnds) - view.tick()) / 60);
        if (!view.takesInput()) {
            return "Full time";
        }
        return (isReady(view) ? "Waiting for the others (" : "Shove for a rematch (") + Math.max(0, seconds) + ")";
    }

    private static void banner(Graphics g, String title, String detail, String hint, String color) {
        g.fillRoundRect(-182, 52, 364, hint.isEmpty() ? 68 : 88, 14, PANEL);
        g.text(title, 0, 76, 24, Align.CENTER, color);
        g.text(detail, 0, 103, 13, Align.CENTER, Colors.CREAM);
        g.text(hint, 0, 123, 12, Align.CENTER, Colors.STEEL);
    }

    private static String name(Team team) {
        return team == Team.CORAL ? "Coral" : "Teal";
    }
}
