package dev.isotick.games.ledges.view;

import dev.isotick.games.ledges.Ledges;
import dev.isotick.games.ledges.Ledges.Phase;
import dev.isotick.games.ledges.Ledges.Team;
import dev.isotick.level.MapObject;
import dev.isotick.math.Fix;
import dev.isotick.page.Area;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import java.util.List;

/** The score, and the words that lead from the lobby to the rematch. */
final class Hud {
    static final String INK = "#fff6e8";
    static final String ROCK = "#2b2038";

    private static final String PANEL = "#171129d0";

    private final Ledges game;
    private boolean touch;

    Hud(Ledges game) {
        this.game = game;
    }

    void setTouch(boolean usingTouch) {
        touch = usingTouch;
    }

    void camps(Graphics g, View view) {
        if (view.globals().get(game.phase) == Phase.LOBBY) {
            for (Team team : List.of(Team.EMBER, Team.TIDE)) {
                MapObject camp = game.level.get().camp(team);
                g.push(Fix.toDouble(camp.left()), Fix.toDouble(camp.top()), 0, 1);
                g.alpha(0.25 + 0.08 * Math.sin(4 * g.seconds()));
                g.fillRect(0, 0, Fix.toDouble(camp.width()), Fix.toDouble(camp.height()), color(team));
                g.alpha(1);
                g.text(
                        "Join " + name(team),
                        Fix.toDouble(camp.width()) / 2,
                        Fix.toDouble(camp.height()) + 0.9,
                        0.6,
                        Align.CENTER,
                        color(team));
                g.pop();
            }
        }
    }

    void draw(Graphics g, View view) {
        Values match = view.globals();
        Phase phase = match.get(game.phase);
        Team winner = match.get(game.winner);
        int seconds = (int) Math.ceil((match.get(game.phaseEnds) - view.tick()) / 60);

        double scale = Math.min(1.3, Math.min(g.width() / 400, g.height() / 480));
        Area spot = g.camera().freeSpot(g.width() / 2 - 190 * scale, 10, 380 * scale, 126 * scale);
        g.push(spot.x(), spot.top(), 0, scale);
        // A predicted win may yet be taken back, so the round seems to go on until the host has confirmed it.
        boolean unsure = phase == Phase.BREAK && view.confirmedTick() <= match.get(game.phaseEnds) - Ledges.BREAK_TICKS;
        if (phase != Phase.LOBBY) {
            score(g, match, Team.EMBER, -1, unsure);
            score(g, match, Team.TIDE, 1, unsure);
        }
        String goal = "First to " + match.get(game.goal) + ". Stomp on a rival to steal a gem.";
        switch (phase) {
            case LOBBY -> {
                if (match.get(game.phaseEnds) != 0) {
                    banner(g, 0, "Starting in " + Math.max(1, seconds), goal, INK);
                } else if (isReady(view)) {
                    banner(g, 0, "Waiting for the others", "Everyone must be at a flag, with a player at each", INK);
                } else {
                    banner(g, 0, "Run to a flag to pick your team", keys(view), INK);
                }
            }
            case ROUND -> {
                if (seconds > 0) {
                    banner(g, 60, "Round " + match.get(game.round), goal, INK);
                }
            }
            case BREAK -> {
                if (!unsure) {
                    banner(
                            g,
                            60,
                            name(winner) + " takes the round",
                            "Best of " + match.get(game.bestOf),
                            color(winner));
                }
            }
            case OVER -> banner(g, 60, name(winner) + " wins the match!", votes(view, seconds), color(winner));
        }
        g.pop();
    }

    private void score(Graphics g, Values match, Team team, int side, boolean unsure) {
        g.fillRoundRect(side * 64 - 60, 0, 120, 48, 10, PANEL);
        g.text(String.valueOf(match.get(game.gems(team))), side * 30, 25, 30, Align.CENTER, color(team));
        g.text(name(team), side * 86, 15, 14, Align.CENTER, INK);
        int needed = match.get(game.bestOf) / 2 + 1;
        for (int i = 0; i < needed; i++) {
            boolean won = i < match.get(game.wins(team)) - (unsure && team == match.get(game.winner) ? 1 : 0);
            g.fillCircle(side * 86 + 13 * (i - (needed - 1) / 2.0), 34, 5, won ? color(team) : "#ffffff30");
        }
    }

    private boolean isReady(View view) {
        for (PlayerView local : view.locals()) {
            if (local.get(game.team) == Team.NONE) {
                return false;
            }
        }
        return !view.locals().isEmpty();
    }

    private String keys(View view) {
        if (!view.takesInput()) {
            return "The match starts when everyone is at one";
        }
        if (view.locals().size() > 1) {
            return "One player has WASD, and the other the arrows";
        }
        return touch ? "Drag on the left to run, and down to drop" : "WASD or arrows: run, jump and drop";
    }

    private String votes(View view, int seconds) {
        if (seconds > Ledges.VOTE_SECONDS) {
            return view.globals().get(game.wins(Team.EMBER)) + " – "
                    + view.globals().get(game.wins(Team.TIDE));
        }
        int votes = 0;
        for (PlayerView player : view.players()) {
            votes += player.get(game.wantsRematch) ? 1 : 0;
        }
        return (votes == 0 ? "Jump for a rematch (" : votes + " for a rematch. Jump to agree (") + Math.max(0, seconds)
                + ")";
    }

    private static void banner(Graphics g, double top, String title, String detail, String color) {
        g.fillRoundRect(-190, top, 380, 66, 12, PANEL);
        g.text(title, 0, top + 23, 20, Align.CENTER, color);
        g.text(detail, 0, top + 49, 13, Align.CENTER, "#cfc4ee");
    }

    private static String name(Team team) {
        return team == Team.EMBER ? "Ember" : "Tide";
    }

    private static String color(Team team) {
        return team == Team.EMBER ? "#ff8a4c" : "#55ccff";
    }
}
