package mygame;

import dev.isotick.page.Controls;
import dev.isotick.page.Page;

/** The keys and the drawing. They run only in the tab. */
public final class SquaresPage {
    public static void main(String[] args) {
        Squares game = new Squares();
        Page.of(game, 32, 18)
                .bind(game.move, Controls.ARROWS, Controls.WASD, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .draw(game.square, (g, e) -> g.fillRect(e.x(game.pos) - 0.5, e.y(game.pos) - 0.5, 1, 1, e.ownerColor()))
                .start();
    }
}
