package dev.isotick.games.bluff.view;

import dev.isotick.game.Pad;
import dev.isotick.games.bluff.Bluff;
import dev.isotick.games.bluff.Bluff.Phase;
import dev.isotick.page.Controls;
import dev.isotick.page.Devices;
import dev.isotick.page.Graphics;
import dev.isotick.page.Graphics.Align;
import dev.isotick.page.Menu;
import dev.isotick.page.Page;
import dev.isotick.session.SessionListener;
import dev.isotick.view.PlayerView;
import dev.isotick.view.Values;
import dev.isotick.view.View;
import dev.isotick.world.Data;
import java.util.Arrays;

/** This player's cards and buttons. It checks only whose turn it is: the rules check the rest, and the page shows what they say. */
final class Hand implements SessionListener {
    private static final double CARD_WIDTH = 1.45;

    private final Bluff game;
    private final Cards cards;
    private final boolean[] wasDown = new boolean[Bluff.HAND];
    private int[] hand = {};
    private int picked;
    private boolean wasPressed;
    private boolean showsKeys;
    private double rowY;
    /** The deadline of the turn in which a move was sent. Until the host answers, a second click would be refused. */
    private int movedInTurn = -1;

    Hand(Bluff game, Cards cards, Page page) {
        this.game = game;
        this.cards = cards;
        Menu moves = page.menu("moves", Menu.Place.BOTTOM);
        moves.button("Ready", game.ready)
                .primary()
                .keys(Controls.key("Space"), Controls.gamepadButton(0))
                .when(view -> view.globals().get(game.phase) == Phase.LOBBY
                        && !view.locals().get(0).get(game.seated));
        moves.button("Liar!", view -> move(view, game.call.create()))
                .id("call")
                .keys(Controls.key("KeyL"))
                .when(this::isDealtIn)
                .enabledWhen(view -> mayMove(view) && view.globals().get(game.claimed) > 0);
        moves.button("Lay", view -> move(view, game.lay.create().set(game.places, picked)))
                .primary()
                .keys(Controls.key("Space"))
                .when(this::isDealtIn)
                .enabledWhen(this::mayMove);
    }

    @Override
    public void refused(String name, String reason) {
        movedInTurn = -1;
    }

    @Override
    public void playing() {
        movedInTurn = -1;
    }

    @Override
    public void resumed(boolean fromSnapshot) {
        movedInTurn = -1;
    }

    void control(Devices devices, View view, Pad pad) {
        showsKeys = !devices.usingTouch();
        for (int place = 0; place < Bluff.HAND; place++) {
            boolean down = devices.key("Digit" + (place + 1));
            boolean clicked = devices.pointerDown()
                    && !wasPressed
                    && Math.abs(devices.pointerX() - cardX(place)) < CARD_WIDTH / 2
                    && Math.abs(devices.pointerY() - cardY(place)) < CARD_WIDTH * Cards.TALL / 2;
            if (place < hand.length && (clicked || (down && !wasDown[place]))) {
                picked ^= 1 << place;
            }
            wasDown[place] = down;
        }
        wasPressed = devices.pointerDown();
    }

    void draw(Graphics g, View view) {
        PlayerView me = view.me();
        if (me == null) {
            return;
        }
        if (!Arrays.equals(hand, me.get(game.hand))) {
            hand = me.get(game.hand);
            picked = 0;
        }
        rowY = Table.isUpright(g.camera()) ? 4.95 : 3.9;
        for (int place = 0; place < hand.length; place++) {
            g.glow(cardX(place), cardY(place), isPicked(place) ? 1.7 : 0, Table.GOLD);
            cards.draw(g, hand[place], cardX(place), cardY(place), CARD_WIDTH, 0);
        }
        if (showsKeys && view.takesInput() && hand.length > 0) {
            g.text(
                    "1 to " + hand.length + " pick · Space lays · L calls a lie",
                    0,
                    rowY + 1.25,
                    0.28,
                    Align.CENTER,
                    Table.FAINT);
        }
    }

    private Data move(View view, Data move) {
        movedInTurn = view.globals().get(game.deadline);
        return move;
    }

    private boolean isDealtIn(View view) {
        return view.globals().get(game.phase) != Phase.LOBBY
                && view.globals().get(game.phase) != Phase.OVER
                && view.locals().get(0).get(game.livesLeft) > 0;
    }

    private boolean mayMove(View view) {
        Values table = view.globals();
        return table.get(game.phase) == Phase.TURN
                && table.get(game.turn) == view.locals().get(0).seat()
                && table.get(game.deadline) != movedInTurn;
    }

    private boolean isPicked(int place) {
        return ((picked >> place) & 1) != 0;
    }

    private double cardX(int place) {
        return (CARD_WIDTH + 0.1) * (place - (hand.length - 1) / 2.0);
    }

    private double cardY(int place) {
        return rowY - (isPicked(place) ? 0.4 : 0);
    }
}
