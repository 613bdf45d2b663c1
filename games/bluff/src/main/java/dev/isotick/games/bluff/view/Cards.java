package dev.isotick.games.bluff.view;

import dev.isotick.games.bluff.Card;
import dev.isotick.page.Graphics;
import dev.isotick.page.Page;
import dev.isotick.page.Sheet;

/** Draws cards from a sheet that has a frame for each {@link Card}, and then the back. */
final class Cards {
    static final int BACK = Card.values().length;

    /** A card's height, for a width of 1. */
    static final double TALL = 1.4;

    private final Sheet sheet;

    Cards(Page page) {
        sheet = page.sheet("cards.png", 240, 336);
    }

    void draw(Graphics g, int card, double x, double y, double width, double angle) {
        turn(g, card, x, y, width, angle, 1);
    }

    /** Draws a card that is being turned over: its back at 0, and its face at 1. */
    void turn(Graphics g, int card, double x, double y, double width, double angle, double turned) {
        double narrowed = Math.abs(Math.cos(Math.PI * turned));
        g.push(x, y, angle, width);
        g.fillRoundRect(0.03 - narrowed / 2, 0.05 - TALL / 2, narrowed, TALL, 0.1, "#0005");
        g.image(sheet.frame(turned < 0.5 ? BACK : card), -narrowed / 2, -TALL / 2, narrowed, TALL);
        g.pop();
    }
}
