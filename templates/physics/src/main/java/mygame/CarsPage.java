package mygame;

import dev.isotick.page.Controls;
import dev.isotick.page.Page;

/** The keys and the drawing. They run only in the tab. F2 shows shapes, contacts and joints. */
public final class CarsPage {
    public static void main(String[] args) {
        Cars game = new Cars();
        Page.of(game, 32, 18)
                .bind(game.move, Controls.ARROWS, Controls.WASD, Controls.GAMEPAD, Controls.TOUCH_STICK)
                .draw(game.physics)
                .debug(game.physics)
                .start();
    }
}
