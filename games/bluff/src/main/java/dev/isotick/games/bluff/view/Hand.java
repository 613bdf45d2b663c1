package dev.isotick.games.bluff.view;

import dev.isotick.game.Pad;
import dev.isotick.games.bluff.Bluff;
import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.page.Devices;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.session.SessionListener;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** This player's cards and buttons. It checks no move: the rules do, and it shows what they say. */
final class Hand implements SessionListener {
    private static final double CARD_WIDTH = 1.45;

    /** A place that was drawn on the last frame, and what a click or tap on it does. */
    private record Spot(double x, double y, double width, double height, Consumer<Pad> action) {}

    private final Bluff game;
    private final Cards cards;
    private final List<Spot> spots = new ArrayList<>();
    private int[] hand = {};
    private int picked;
    private boolean wasDown;
    private String refusal = "";
    private double refusalSeconds;

    Hand(Bluff game, Cards cards) {
        this.game = game;
        this.cards = cards;
    }

    @Override
    public void refused(String name, String reason) {
        refusal = reason;
        refusalSeconds = 3;
    }

    void control(Devices devices, View view, Pad pad) {
        for (Spot spot : spots) {
            if (devices.pointerDown()
                    && !wasDown
                    && Math.abs(devices.pointerX() - spot.x) < spot.width / 2
                    && Math.abs(devices.pointerY() - spot.y) < spot.height / 2) {
                refusalSeconds = 0;
                spot.action.accept(pad);
            }
        }
        wasDown = devices.pointerDown();
    }

    void draw(Graphics g, View view) {
        spots.clear();
        PlayerView me = view.me();
        if (me == null) {
            return;
        }
        if (!Arrays.equals(hand, me.get(game.hand))) {
            hand = me.get(game.hand);
            picked = 0;
        }
        boolean upright = Table.isUpright(g.camera());
        for (int place = 0; place < hand.length; place++) {
            int bit = 1 << place;
            double x = (CARD_WIDTH + 0.1) * (place - (hand.length - 1) / 2.0);
            double y = (upright ? 4.95 : 3.9) - ((picked & bit) == 0 ? 0 : 0.4);
            g.glow(x, y, (picked & bit) == 0 ? 0 : 1.7, Table.GOLD);
            cards.draw(g, hand[place], x, y, CARD_WIDTH, 0);
            spots.add(new Spot(x, y, CARD_WIDTH, CARD_WIDTH * Cards.TALL, pad -> picked ^= bit));
        }

        Values table = view.globals();
        if (table.get(game.phase) == Phase.LOBBY && !me.get(game.seated)) {
            button(g, "Ready", 0, upright ? 5.2 : 3.9, Table.GOLD, true, pad -> pad.act(game.ready));
        } else if (table.get(game.phase) == Phase.TURN && hand.length > 0) {
            boolean myTurn = table.get(game.turn) == me.seat();
            button(
                    g,
                    "Lay",
                    upright ? 1.6 : 5.7,
                    upright ? 6.7 : 3.35,
                    Table.GOLD,
                    myTurn && picked != 0,
                    pad -> pad.act(game.lay.create().set(game.places, picked)));
            button(
                    g,
                    "Liar!",
                    upright ? -1.6 : 5.7,
                    upright ? 6.7 : 4.5,
                    Table.RED,
                    myTurn && table.get(game.claimed) > 0,
                    pad -> pad.act(game.call));
        }

        refusalSeconds -= g.frameSeconds();
        if (refusalSeconds > 0) {
            double width = Math.min(7.2, g.textWidth(refusal, 0.36)) + 0.6;
            g.alpha(3 * refusalSeconds);
            g.fillRoundRect(-width / 2, 1.45, width, 0.66, 0.33, "#8f1f35");
            Table.line(g, refusal, 1.8, 0.36, Table.INK);
        }
    }

    private void button(Graphics g, String label, double x, double y, String color, boolean lit, Consumer<Pad> action) {
        g.fillRoundRect(x - 1.4, y - 0.42, 2.8, 1, 0.3, "#0007");
        g.fillRoundRect(x - 1.4, y - 0.5, 2.8, 1, 0.3, lit ? color : "#3a2f52");
        g.text(label, x, y + 0.02, 0.46, Align.CENTER, lit ? "#24121a" : "#a99fc2");
        spots.add(new Spot(x, y, 2.8, 1, action));
    }
}
