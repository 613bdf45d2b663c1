package dev.isotick.games.bluff.view;

import dev.isotick.games.bluff.Bluff;
import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.games.bluff.Card;
import dev.isotick.page.Area;
import dev.isotick.page.Camera;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.page.Image;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import org.jspecify.annotations.Nullable;

/** What everyone sees: the players round the table, the pile, and a line on what is happening. */
final class Table {
    static final String INK = "#fff6e0";
    static final String FAINT = "#b9d6c8";
    static final String GOLD = "#ffcf5c";
    static final String RED = "#ff6b7d";

    private final Bluff game;
    private final Cards cards;
    private final Image heart;
    private int lastDeadline;
    private @Nullable Area room;

    /** Seconds since the last move. At ten ticks a second, animation is better timed by the page. */
    private double age;

    Table(Bluff game, Cards cards, Image heart) {
        this.game = game;
        this.cards = cards;
        this.heart = heart;
    }

    static boolean isUpright(Camera camera) {
        return camera.screenHeight() > camera.screenWidth();
    }

    /** It glides into the room that chat, cards and buttons leave. */
    void frame(Camera camera, View view) {
        Area free = camera.freeArea();
        room = room == null
                ? free
                : new Area(
                        toward(room.left(), free.left()),
                        toward(room.top(), free.top()),
                        toward(room.right(), free.right()),
                        toward(room.bottom(), free.bottom()));
        camera.frame(0, 0.1, isUpright(camera) ? 8.4 : 14.4, isUpright(camera) ? 12.8 : 10.6, room);
    }

    void draw(Graphics g, View view) {
        Values table = view.globals();
        age = table.get(game.deadline) == lastDeadline ? age + g.frameSeconds() : 0;
        lastDeadline = table.get(game.deadline);

        double width = isUpright(g.camera()) ? 8 : 14;
        double height = isUpright(g.camera()) ? 9.4 : 7.2;
        double top = isUpright(g.camera()) ? -5.3 : -4.3;
        g.fillRoundRect(-width / 2, top + 0.15, width, height, 3.4, "#2b160f");
        g.fillRoundRect(-width / 2, top, width, height, 3.4, "#6b3d24");
        g.fillRoundRect(0.25 - width / 2, top + 0.25, width - 0.5, height - 0.5, 3.15, "#12493f");
        g.glow(0, -0.7, 3.7, "#2c9673");

        for (PlayerView player : view.players()) {
            player(g, view, player);
        }
        switch (table.get(game.phase)) {
            case LOBBY -> rules(g, view);
            case TURN, SHOWDOWN -> pile(g, view);
            case OVER -> {
                g.glow(0, -0.9, 3 + 0.2 * Math.sin(3 * age), "#b8862b");
                cards.turn(g, Card.MASK.ordinal(), 0, -1.2, 1.6, 0, Math.min(1, 2 * age));
                line(g, says(view, table.get(game.winner), "win!", "wins!"), 0.7, 0.7, GOLD);
            }
        }
    }

    private void rules(Graphics g, View view) {
        for (Card card : Card.values()) {
            double along = card.ordinal() - 1.5;
            cards.draw(g, card.ordinal(), 0.9 * along, -1.75 + 0.08 * along * along, 1.2, 0.16 * along);
        }
        line(g, "Lay 1 to 3 cards, and claim that they are", -0.1, 0.36, INK);
        line(g, "the kind that is asked. Masks always count.", 0.4, 0.36, INK);
        line(g, "Or call a lie: whoever is wrong loses a life.", 0.9, 0.36, INK);
        PlayerView me = view.me();
        if (me != null && me.get(game.seated)) {
            line(g, view.players().size() < 2 ? "Invite someone to play" : "Waiting for the others", 1.7, 0.45, GOLD);
        }
    }

    private void pile(Graphics g, View view) {
        Values table = view.globals();
        Card asked = table.get(game.asked);
        int claimant = table.get(game.claimant);
        int claimed = table.get(game.claimed);
        int[] shown = table.get(game.shown);

        cards.draw(g, asked.ordinal(), -1.75, -1.35, 1, -0.08);
        g.text("Asked", -1.7, -0.35, 0.3, Align.CENTER, FAINT);
        for (int i = 0; shown.length == 0 && i < table.get(game.buried); i++) {
            cards.draw(g, Cards.BACK, 0.75 + 0.2 * Math.sin(5 * i), -1.2, 1.05, 2.4 * i);
        }
        double far = shown.length > 0 ? 0 : Math.pow(Math.max(0, 1 - 2.5 * age), 3);
        for (int i = 0; i < claimed; i++) {
            double along = i - (claimed - 1) / 2.0;
            if (i < shown.length) {
                double turned = Math.max(0, Math.min(1, 3 * age - 0.6 * i));
                g.glow(0.75 + 1.15 * along, -1.2, 1.4 * turned, asked.isMetBy(shown[i]) ? GOLD : RED);
                cards.turn(g, shown[i], 0.75 + 1.15 * along, -1.2, 1.1, 0, turned);
            } else {
                double x = (0.75 + 0.6 * along) * (1 - far) + far * seatX(g, view, claimant);
                cards.draw(g, Cards.BACK, x, -1.2 * (1 - far) + far * seatY(g, view, claimant), 1.1, 0.12 * along);
            }
        }

        int turn = table.get(game.turn);
        int loser = table.get(game.loser);
        String claim = claimed + " " + asked.title + (claimed == 1 ? "" : "s");
        if (shown.length == 0) {
            line(
                    g,
                    claimed == 0 ? asked.title + "s are asked" : says(view, claimant, "claim ", "claims ") + claim,
                    0.45,
                    0.5,
                    INK);
            line(
                    g,
                    isMine(view, turn) ? "Your turn" : says(view, turn, "", "is thinking"),
                    1.1,
                    0.38,
                    isMine(view, turn) ? GOLD : FAINT);
        } else if (age < 1) {
            line(g, says(view, turn, "call it!", "calls it!"), 0.45, 0.6, GOLD);
        } else {
            line(g, loser == claimant ? "A lie!" : "The truth!", 0.45, 0.6, loser == claimant ? RED : GOLD);
            line(g, says(view, loser, "lose a life", "loses a life"), 1.1, 0.38, INK);
        }
    }

    private void player(Graphics g, View view, PlayerView player) {
        Values table = view.globals();
        boolean lobby = table.get(game.phase) == Phase.LOBBY;
        // A life is not seen to go until the cards have been turned.
        boolean doomed = age < 1 && table.get(game.shown).length > 0 && table.get(game.loser) == player.seat();
        int lives = player.get(game.livesLeft) + (doomed ? 1 : 0);
        g.push(seatX(g, view, player.seat()), seatY(g, view, player.seat()), 0, 1);
        g.alpha(lobby || lives > 0 ? 1 : 0.45);
        int held = player.mine() ? 0 : player.get(game.held);
        for (int i = 0; i < held; i++) {
            double angle = 0.3 * (i - (held - 1) / 2.0);
            cards.draw(g, Cards.BACK, 0.9 * Math.sin(angle), 0.15 - 0.75 * Math.cos(angle), 0.55, angle);
        }
        g.fillRoundRect(-1.15, -0.35, 2.3, 1.05, 0.3, "#1d1430");
        g.fillCircle(-0.85, -0.05, 0.12, player.color());
        g.text(g.shorten(player.name(), 0.32, 1.7), 0.15, -0.03, 0.32, Align.CENTER, INK);
        if (lobby || lives == 0) {
            boolean ready = lobby && player.get(game.seated);
            g.text(
                    ready ? "is ready" : lobby ? "is not ready" : "is out",
                    0,
                    0.4,
                    0.27,
                    Align.CENTER,
                    ready ? GOLD : FAINT);
        }
        for (int i = 0; i < lives; i++) {
            g.image(heart, 0.38 * (i - lives / 2.0) + 0.02, 0.22, 0.34, 0.34);
        }
        if (table.get(game.phase) == Phase.TURN && table.get(game.turn) == player.seat()) {
            double ticksLeft = Math.max(0, table.get(game.deadline) - view.tick());
            double share = Math.min(1, ticksLeft / Bluff.TICKS_PER_SECOND / table.get(game.turnSeconds));
            g.line(-1, 0.85, 1, 0.85, 0.14, "#0008");
            g.line(-1, 0.85, 2 * share - 1, 0.85, 0.14, share < 0.25 ? RED : GOLD);
        }
        g.pop();
    }

    /** This player sits at the bottom, and the turn goes clockwise from there. */
    private static int side(View view, int seat) {
        PlayerView me = view.me();
        return (seat - (me == null ? 0 : me.seat())) & 3;
    }

    private static double seatX(Graphics g, View view, int seat) {
        double[] sides = isUpright(g.camera()) ? new double[] {0, -2.85, 0, 2.85} : new double[] {-5.4, -5.6, 0, 5.6};
        return sides[side(view, seat)];
    }

    private static double seatY(Graphics g, View view, int seat) {
        double[] sides =
                isUpright(g.camera()) ? new double[] {2.55, -3.7, -5.1, -3.7} : new double[] {3.8, -0.9, -3.9, -0.9};
        return sides[side(view, seat)];
    }

    private static boolean isMine(View view, int seat) {
        PlayerView player = view.player(seat);
        return player != null && player.mine();
    }

    static String says(View view, int seat, String afterYou, String afterName) {
        PlayerView player = view.player(seat);
        return player == null
                ? "Nobody " + afterName
                : player.mine() ? "You " + afterYou : player.name() + " " + afterName;
    }

    /** Draws a line across the table, smaller if it would not fit. */
    static void line(Graphics g, String words, double y, double size, String color) {
        g.text(words, 0, y, size * Math.min(1, 7.2 / g.textWidth(words, size)), Align.CENTER, color);
    }

    private static double toward(double from, double to) {
        return Math.abs(to - from) < 1 ? to : from + 0.25 * (to - from);
    }
}
