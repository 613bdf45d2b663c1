package dev.isotick.games.skirmish.view;

import dev.isotick.game.Pad;
import dev.isotick.games.skirmish.Skirmish;
import dev.isotick.math.Vec2;
import dev.isotick.page.Devices;
import dev.isotick.page.Graphics;
import dev.isotick.view.View;

/** Turns the mouse, a finger and keys into selections and orders. A drag selects, and a click or tap orders. */
final class Gestures {
    private static final double DRAG_PIXELS = 12;
    private static final double TAP_REACH = 5;

    private final Skirmish game;
    private final Armies armies;
    private final Board board;
    private final Selection selection;
    private final Buttons buttons;
    private final Effects effects;
    private final boolean[] keysDown = new boolean[Buttons.COUNT];
    private boolean down;
    private boolean rightDown;
    private boolean dragging;
    private boolean touch;
    private int ordersGiven;
    private double fromAcross;
    private double fromDown;
    private double toAcross;
    private double toDown;

    Gestures(Skirmish game, Armies armies, Board board, Selection selection, Buttons buttons, Effects effects) {
        this.game = game;
        this.armies = armies;
        this.board = board;
        this.selection = selection;
        this.buttons = buttons;
        this.effects = effects;
    }

    /** Returns what a new player should try next, or nothing once they have found their way. */
    String hint() {
        if (ordersGiven >= 3) {
            return "";
        }
        if (selection.size() == 0) {
            return touch ? "Drag a box round your troops, or tap All" : "Drag a box round your troops, or press Space";
        }
        return switch (ordersGiven) {
            case 0 -> (touch ? "Tap" : "Click") + " a flag to send them there";
            case 1 -> "Flags bring recruits and points. " + Skirmish.WINNING_SCORE + " wins";
            default -> "Riders beat bows, bows pikes, and pikes riders";
        };
    }

    void update(Devices devices, View view, Pad pad) {
        touch = devices.usingTouch();
        buttons.setTouch(touch);
        selection.prune(view);
        if (selection.size() == 0) {
            buttons.light(Buttons.NONE);
        }
        if (!armies.mayOrder(view)) {
            down = false;
            dragging = false;
            return;
        }
        keys(devices, view);
        toAcross = devices.pointerX();
        toDown = devices.pointerY();
        if (devices.mouseButton(1) && !rightDown) {
            order(pad);
        }
        rightDown = devices.mouseButton(1);
        if (devices.pointerDown() && !down) {
            fromAcross = toAcross;
            fromDown = toDown;
        }
        if (down) {
            dragging |= Math.abs(board.screenX(toAcross) - board.screenX(fromAcross)) > DRAG_PIXELS
                    || Math.abs(board.screenY(toDown) - board.screenY(fromDown)) > DRAG_PIXELS;
            if (dragging) {
                selection.selectBox(view, fromAcross, fromDown, toAcross, toDown);
                buttons.light(Buttons.NONE);
            }
            if (!devices.pointerDown()) {
                release(view, pad);
            }
        }
        down = devices.pointerDown();
    }

    void drawBox(Graphics g, View view) {
        if (dragging) {
            double left = Math.min(fromAcross, toAcross);
            double top = Math.min(fromDown, toDown);
            double width = Math.abs(toAcross - fromAcross);
            double height = Math.abs(toDown - fromDown);
            g.fillRect(left, top, width, height, "#ffffff30");
            g.strokeRect(left, top, width, height, 1.5 / g.camera().scale(), Palette.INK);
        }
    }

    private void keys(Devices devices, View view) {
        for (int i = 0; i < Buttons.COUNT; i++) {
            boolean pressed = devices.key(i == 0 ? "Space" : "Digit" + i);
            if (pressed && !keysDown[i]) {
                press(view, i);
            }
            keysDown[i] = pressed;
        }
    }

    private void release(View view, Pad pad) {
        int button = buttons.at(board.screenX(toAcross), board.screenY(toDown));
        if (dragging) {
            dragging = false;
            effects.selected(selection.size());
        } else if (button != Buttons.NONE) {
            press(view, button);
        } else if (selection.size() > 0) {
            order(pad);
        } else {
            selection.selectBox(
                    view, toAcross - TAP_REACH, toDown - TAP_REACH, toAcross + TAP_REACH, toDown + TAP_REACH);
            effects.selected(selection.size());
        }
    }

    private void press(View view, int button) {
        selection.selectKind(view, Buttons.kind(button));
        buttons.light(button);
        effects.selected(selection.size());
    }

    private void order(Pad pad) {
        Vec2 place = board.place(toAcross, toDown);
        if (selection.size() > 0
                && board.contains(toAcross, toDown)
                && pad.act(game.orderFor(selection.ids(), place))) {
            ordersGiven++;
            effects.ordered(place);
        }
    }
}
