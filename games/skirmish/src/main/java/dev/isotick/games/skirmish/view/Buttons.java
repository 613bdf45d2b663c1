package dev.isotick.games.skirmish.view;

import dev.isotick.games.skirmish.Kind;
import dev.isotick.page.Graphics;
import dev.isotick.view.View;
import org.jspecify.annotations.Nullable;

/** The buttons that select the whole army or one kind: down the right edge, or along the bottom of an upright screen. */
final class Buttons {
    static final int COUNT = 4;
    static final int NONE = -1;

    private static final String[] LABELS = {"All", "Riders", "Pikes", "Bows"};
    private static final String[] KEYS = {"Space", "1", "2", "3"};
    private static final double WIDTH = 60;
    private static final double GAP = 6;

    private final Board board;
    private final Armies armies;
    private int lit = NONE;
    private boolean touch;

    Buttons(Board board, Armies armies) {
        this.board = board;
        this.armies = armies;
    }

    /** Returns the kind that a button selects, or null for all. */
    static @Nullable Kind kind(int button) {
        return button == 0 ? null : Kind.values()[button - 1];
    }

    void light(int button) {
        lit = button;
    }

    void setTouch(boolean usingTouch) {
        touch = usingTouch;
    }

    /** Returns the button at a place on the screen, or {@link #NONE}. */
    int at(double x, double y) {
        for (int i = 0; i < COUNT; i++) {
            if (Math.abs(x - left(i) - WIDTH / 2) <= (WIDTH + GAP) / 2
                    && Math.abs(y - top(i) - height() / 2) <= (height() + GAP) / 2) {
                return i;
            }
        }
        return NONE;
    }

    void draw(Graphics g, View view) {
        if (!armies.mayOrder(view)) {
            return;
        }
        int side = armies.mySide(view);
        for (int i = 0; i < COUNT; i++) {
            double x = left(i) + WIDTH / 2;
            g.fillRoundRect(left(i), top(i), WIDTH, height(), 8, i == lit ? Palette.GOLD : Palette.PAPER);
            g.push(x, top(i) + 20, 0, 1);
            Emblems.draw(g, kind(i), side);
            g.pop();
            g.text(LABELS[i], x, top(i) + 43, 13, Graphics.Align.CENTER, Palette.INK);
            if (showsKeys()) {
                g.text(KEYS[i], x, top(i) + 59, 11, Graphics.Align.CENTER, "#7d6a48");
            }
        }
    }

    private boolean showsKeys() {
        return !touch && !board.upright() && board.screenHeight() > 400;
    }

    private double height() {
        return showsKeys() ? 70 : 54;
    }

    private double left(int button) {
        return board.upright()
                ? board.screenWidth() - 4 - (COUNT - button) * (WIDTH + GAP)
                : board.screenX(board.halfAcross()) + 14;
    }

    private double top(int button) {
        return board.upright()
                ? board.screenHeight() - height() - 10
                : board.screenY(0) + (button - COUNT / 2.0) * (height() + GAP) + GAP / 2;
    }
}
