package dev.isotick.games.scrum.view;

import static dev.isotick.page.Words.say;

import dev.isotick.games.scrum.Scrum;
import dev.isotick.games.scrum.Scrum.Phase;
import dev.isotick.games.scrum.Scrum.Team;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.EntityView;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import java.util.List;

/** The score and the clock, a goal's banner, and a pointer to a ball that is out of sight. */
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
        // A predicted goal may yet be saved, so it counts only once the host has confirmed it.
        boolean unsure = phase == Phase.GOAL && view.confirmedTick() <= match.get(game.phaseEnds) - Scrum.CHEER_TICKS;
        double scale = Math.min(1.3, Math.min(g.width() / 380, g.height() / 420));
        double width = scale * (phase == Phase.WARM_UP ? 364 : 208);
        Area spot = g.camera().freeSpot((g.width() - width) / 2, 8, width, 68 * scale);
        g.push(spot.x(), spot.top(), 0, scale);
        if (phase == Phase.WARM_UP) {
            banner(g, 0, say("Warm-up"), keys(view), Colors.CREAM);
        } else {
            score(g, match, unsure ? winner : Team.NONE);
        }
        if (phase == Phase.KICK_OFF) {
            banner(g, 56, say("Get ready"), attack(view), Colors.CREAM);
        } else if (phase == Phase.GOAL && !unsure) {
            banner(g, 56, say("Goal for {0}!", name(winner)), scorer(g, view), Colors.of(winner));
        }
        g.pop();
    }

    static String name(Team team) {
        return say(team == Team.CORAL ? "Coral" : "Teal");
    }

    private void score(Graphics g, Values match, Team unconfirmed) {
        int ticks = match.get(game.ticksLeft);
        boolean extra = ticks <= 0 && match.get(game.phase) == Phase.PLAY;
        int seconds = Math.max(0, (ticks + (extra ? 60 * Scrum.EXTRA_SECONDS : 0) + 59) / 60);
        g.fillRoundRect(-104, 0, 208, 44, 12, PANEL);
        for (Team team : List.of(Team.CORAL, Team.TEAL)) {
            g.fillRoundRect(-74 * team.forward() - 26, 4, 52, 36, 9, Colors.of(team));
            g.text(
                    String.valueOf(match.get(game.goals(team)) - (team == unconfirmed ? 1 : 0)),
                    -74 * team.forward(),
                    23,
                    26,
                    Align.CENTER,
                    Colors.INK);
        }
        String clock = seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
        g.text(clock, 0, extra ? 17 : 23, 22, Align.CENTER, extra || seconds <= 10 ? Colors.GOLD : Colors.CREAM);
        if (extra) {
            g.text(say("Next goal wins"), 0, 35, 10, Align.CENTER, Colors.GOLD);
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

    private String keys(View view) {
        if (!view.takesInput()) {
            return say("The match starts when every player is ready");
        }
        if (view.locals().size() > 1) {
            return say("WASD and Space, or arrows and right Shift");
        }
        return touch
                ? say("Drag on the left to run. You can jump twice")
                : say("A and D run, W jumps (twice), Space shoves");
    }

    private String attack(View view) {
        PlayerView me = view.me();
        if (me == null || view.locals().size() > 1) {
            return say("Coral attacks to the right, and Teal to the left");
        }
        return me.get(game.team) == Team.CORAL
                ? say("You are Coral. Score on the right")
                : say("You are Teal. Score on the left");
    }

    private String scorer(Graphics g, View view) {
        PlayerView player = view.player(view.globals().get(game.lastTouch));
        if (player == null) {
            return say("Nobody touched it");
        }
        boolean own = player.get(game.team) != view.globals().get(game.winner);
        return say(own ? "It went in off {0}" : "Scored by {0}", g.shorten(player.name(), 13, 200));
    }

    private static void banner(Graphics g, double top, String title, String detail, String color) {
        g.fillRoundRect(-182, top, 364, 68, 14, PANEL);
        g.text(title, 0, top + 24, 24, Align.CENTER, color);
        g.text(detail, 0, top + 51, 13 * Math.min(1, 344 / g.textWidth(detail, 13)), Align.CENTER, Colors.CREAM);
    }
}
